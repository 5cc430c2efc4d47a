#include "lesson/expr.h"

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
    struct expr *expr = expr_parse(text, &(struct scope){.scene = scene}, error);
    if (!expr)
        return false;
    struct trial trial = {&setup, &outcome};
    *value = expr_value(expr, trial, trial);
    expr_free(expr);
    return true;
}

static const struct {
    const char *text;
    double value;
} sums[] = {
    {"1 + 2 * 3 - 8 / 4 / 2", 6},
    {"-2^2", -4},
    {"2^3^2", 512},
    {"2^-1 + 0,5 + .5 + 5e-1", 2},
    {"180deg / pi + 180 deg / pi + 180° / pi", 3},
    {"min(3, max(1; 2)) * abs(-2) * sqrt(9)", 12},
    {"ln(exp(2)) + sin(pi / 2) + cos(0)", 4},
    {"Damping * spin + time", -5},
    {"time_constant - theory.time_constant + signal.spin", -3.75},
    {"clamp = exact and not clamp == off and clamp != recipe", 1},
    {"1 or 0 and 0", 1},
    {"1 < 2 < 3", 1},
    {"1 < 5 < 3", 0},
    {"3 ≥ 3 and 0.1 + 0.2 = 0.3 and 0.1 + 0.2 <= 0.3", 1},
    {"diverged", 0},
    {"settling_time < 1 or settling_time >= 1 or settling_time != 1 or settling_time", 0},
    {"known(settling_time) or known(min(settling_time, 1)) or known(settling_time^0)", 0},
    {"known(1 / 0) or known(sqrt(-1)) or known(ln(0))", 0},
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
    {"sqr(4)", "the nearest is 'sqrt'"},
    {"clamp = exakt", "the nearest is 'exact'"},
    {"1,000 > spin", "ambiguous"},
    {"min(0,5)", "a comma and a space"},
    {"(1 + 2", "expected ')' at the end"},
    {"spin < 1 s", "expected an operator, not 's'"},
    {"spin <", "expected a number or a name"},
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

static const char *const nestings[] = {"(", "-", "not ", "2^", "abs("};

START_TEST(nesting_has_a_limit)
{
    struct buf text = {0};
    for (int i = 0; i <= EXPR_MAX_DEPTH; i++)
        buf_add(&text, nestings[_i]);
    double value;
    struct error error;
    ck_assert(!evaluate(text.data, &value, &error));
    sample_assert_has(error.text, "limit of 50 levels");
    buf_free(&text);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, expressions_have_their_values, 0, COUNT(sums));
    tcase_add_loop_test(cases, mistakes_are_named, 0, COUNT(mistakes));
    tcase_add_loop_test(cases, nesting_has_a_limit, 0, COUNT(nestings));
}
