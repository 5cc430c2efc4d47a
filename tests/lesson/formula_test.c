#include "lesson/formula.h"

#include "base/mem.h"
#include "lesson/sample.h"
#include "scenes/catalog.h"
#include "support/suite.h"

#include <math.h>

// Evaluates against a made-up run, in which settling_time has no value.
static bool evaluate(const char *text, double *value, struct error *error)
{
    const struct scene *scene = scene_find("damper", error);
    struct setup setup = setup_default(scene);
    ck_assert(setup_set_all(&setup, "damping=3 clamp=exact", error));
    struct outcome outcome = {.time = 7};
    int time_constant = scene_index(scene, KIND_METRIC, "time_constant", error);
    outcome.metrics[time_constant] = 1.5;
    outcome.theory[time_constant] = 1.25;
    outcome.metrics[scene_index(scene, KIND_METRIC, "settling_time", error)] = NAN;
    outcome.final[scene_index(scene, KIND_SIGNAL, "spin", error)] = -4;
    struct formula *formula = formula_parse(text, &(struct scope){.scene = scene}, error);
    if (!formula)
        return false;
    struct trial trial = {&setup, &outcome};
    *value = formula_value(formula, trial, trial);
    formula_free(formula);
    return true;
}

static const struct {
    const char *text;
    double value;
} sums[] = {
    {"cos(pi)", -1},
    {"Damping * spin + time", -5},
    {"time_constant - theory.time_constant + signal.spin", -3.75},
    {"clamp = exact and not clamp == off and clamp != recipe", 1},
    {"diverged", 0},
    {"settling_time < 1 or settling_time >= 1 or settling_time != 1 or settling_time", 0},
    {"known(settling_time) or known(min(settling_time, 1)) or known(settling_time^0)", 0},
    {"known(spin)", 1},
};

START_TEST(expressions_have_their_values)
{
    double value = NAN;
    struct error error = {""};
    ck_assert_msg(evaluate(sums[_i].text, &value, &error), "%s", error.text);
    ck_assert_double_eq_tol(value, sums[_i].value, 1e-12);
}
END_TEST

static const char *const mistakes[][2] = {
    {"setling_time < 1", "the nearest is 'settling_time'"},
    {"pie", "the nearest is 'pi'"},
    {"clamp = exakt", "the nearest is 'exact'"},
    {"now > 1", "unknown name 'now'"},
    {"before.spin", "only in 'when'"},
    {"mystery.damping", "needs a challenge"},
};

START_TEST(mistakes_are_named)
{
    double value;
    struct error error;
    ck_assert(!evaluate(mistakes[_i][0], &value, &error));
    sample_assert_has(error.text, mistakes[_i][1]);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, expressions_have_their_values, 0, COUNT(sums));
    tcase_add_loop_test(cases, mistakes_are_named, 0, COUNT(mistakes));
}
