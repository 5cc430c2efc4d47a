#include "scenes/catalog.h"
#include "sim/param.h"
#include "sim/recording.h"
#include "support/random.h"
#include "support/runs.h"
#include "support/suite.h"
#include "typeset/tex/tex.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 400, STEPS = 120 };

static double draw(uint64_t *seed, const struct param *param)
{
    struct range span = param_span(param), valid = param->choices ? span : param->valid;
    double tiny = valid.high * pow(10, -random_between(seed, 0, 12));
    double values[] = {valid.low,
                       valid.high,
                       fmax(valid.low, 0),
                       fmax(valid.low, tiny),
                       random_between(seed, valid.low, valid.high),
                       random_between(seed, span.low, span.high),
                       param->initial};
    double value = values[random_below(seed, 7)];
    return param->whole || param->choices ? round(value) : value;
}

static void assert_finite(const struct recording *recording)
{
    const struct frames *frames = &recording->frames;
    for (size_t i = 0; i < (size_t)frames->count * frames->width; i++)
        if (!isfinite(frames->values[i])) {
            struct buf command = {0};
            setup_add_command(&command, &frames->setup);
            ck_abort_msg("column %zu is not finite: %s", i % frames->width, command.data);
        }
}

START_TEST(no_valid_value_breaks_a_scene)
{
    const struct scene *scene = scene_list[_i];
    uint64_t seed = 7;
    int survived = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct setup setup = setup_default(scene);
        // Every other trial changes only a few, or nearly all would blow up in their first step.
        for (int i = 0; i < scene->param_count; i++)
            if (trial % 2 || random_below(&seed, 5) == 0)
                setup.params[i] = draw(&seed, &scene->params[i]);
        setup.duration = STEPS / setup.params[STEP_RATE];
        struct recording recording;
        recording_start(&recording, &setup);
        recording_finish(&recording);
        assert_finite(&recording);
        survived += !recording.outcome.diverged;
        recording_free(&recording);
    }
    ck_assert_int_gt(survived, TRIALS / 10);
    ck_assert_int_lt(survived, TRIALS);
}
END_TEST

START_TEST(the_arrow_keys_cross_each_teaching_range_in_valid_steps)
{
    const struct scene *scene = scene_list[_i];
    for (const struct param *param = scene->params; param < scene->params + scene->param_count;
         param++) {
        struct range span = param_span(param);
        int presses = 0;
        for (double value = span.low; value < span.high; presses++) {
            double next = param_nudge(param, value, 1), read = NAN;
            struct error error;
            ck_assert_msg(next > value, "%s sticks at %g", param->is.name, value);
            ck_assert_double_eq_tol(param_nudge(param, next, -1), value, 1e-12);
            ck_assert(param_parse(param, param_exact(param, next).text, &read, &error));
            ck_assert(read == next);
            value = next;
        }
        ck_assert_int_le(presses, 60);
    }
}
END_TEST

static bool look_up(void *context, const char *symbol, struct tex_value *found)
{
    const struct run *run = context;
    const struct scene *scene = run->setup.scene;
    for (int i = 0; i < scene->param_count + scene->constant_count; i++) {
        int constant = i - scene->param_count;
        if (strcmp(symbol, constant < 0 ? scene->params[i].is.symbol
                                        : scene->constants[constant].symbol) != 0)
            continue;
        *found = (struct tex_value){.value = constant < 0 ? run->setup.params[i]
                                                          : run->outcome.constants[constant]};
        return true;
    }
    return false;
}

static void assert_says(const char *inequality, struct run *run, double load)
{
    struct error error;
    double left = NAN;
    struct tex *tex = tex_parse(inequality, &error);
    ck_assert_msg(tex &&
                      tex_evaluate(tex, &(struct tex_symbols){look_up, run, NULL}, &left, &error),
                  "%s: %s", inequality, error.text);
    ck_assert_double_eq_tol(left / strtod(strchr(inequality, '<') + 1, NULL), load, 1e-12);
    tex_free(tex);
}

START_TEST(each_limit_is_shown_as_it_is_computed)
{
    for (int air = 0; air <= 1; air++) {
        struct run run = runs_do(scene_list[_i]->name, air ? "air_drag=7" : "air_drag=0", 0);
        for (int i = 0; i < scene_list[_i]->limit_count; i++) {
            const struct limit *limit = &scene_list[_i]->limits[i];
            assert_says(!air && limit->without_air ? limit->without_air : limit->inequality, &run,
                        limit->load(&run.setup, run.outcome.constants));
        }
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, no_valid_value_breaks_a_scene, 0, runs_scene_count());
    tcase_add_loop_test(cases, the_arrow_keys_cross_each_teaching_range_in_valid_steps, 0,
                        runs_scene_count());
    tcase_add_loop_test(cases, each_limit_is_shown_as_it_is_computed, 0, runs_scene_count());
}
