// Reading a model block.
#include "base/mem.h"
#include "lesson/lesson.h"
#include "lesson/sample.h"
#include "model/written.h"
#include "sim/param.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define DECAY "state: x = 1\nrate: -x\n" // lines 3 and 4

static const char *const mistakes[][2] = {
    {MODEL("parameter: mass = 1\nstate: x = 1\nrate: x / mas"),
     "5: unknown name 'mas'; the nearest is 'mass'"},
    {MODEL(DECAY "signal: a = b + x\nsignal: b = c\nsignal: c = a"),
     "5: a circle of definitions: a needs b, which needs c, which needs a"},
    {MODEL(DECAY "constant: a = a"), "5: a circle of definitions: a needs itself"},
    {MODEL("state: x = 1"), "3: the state x has no rate"},
    {MODEL("signal: x = t"), "1: this block needs a 'state:' line"},
    {MODEL(DECAY "rate: 1"), "5: 'rate' was already given on line 4"},
    {MODEL(DECAY "signal: y = x\nrate: 1"), "6: 'rate' belongs under a state line, not under the"},
    {MODEL(DECAY "signal: y"), "5: expected 'signal: NAME = VALUE'"},
    {MODEL(DECAY "signal: x = 2"), "5: 'x' was already defined on line 3"},
    {MODEL(DECAY "parameter: X = 2"), "5: 'X' and 'x' are one name"},
    {MODEL(DECAY "parameter: T = 2"), "5: 'T' and 't' are one name"},
    {MODEL(DECAY "signal: pi = 3"), "5: 'pi' has a meaning of its own"},
    {MODEL(DECAY "parameter: step_rate = 3"), "5: every model has step_rate"},
    {MODEL(DECAY "parameter: a\"b = 3"), "5: 'a\"b' cannot be a name"},
    {MODEL(DECAY "parameter: k = 8 N"), "5: expected an operator, not 'N'; 'unit:' gives"},
    {MODEL(DECAY "parameter: k = 2 * x"), "5: 'x' is a state, and a parameter can use only"},
    {MODEL(DECAY "parameter: k = 2\nrange: 5 to 1"), "6: a range runs from low to high"},
    {MODEL(DECAY "parameter: k = 2\nrange: 1-5"), "6: a range is written 'LOW to HIGH'"},
    {MODEL(DECAY "parameter: k = 2\nrange: 0 to 5 log"), "6: a log range must start above 0"},
    {MODEL(DECAY "parameter: k = 2\nrange: 3 to 5"), "6: k starts at 2, which is not in its range"},
    {MODEL(DECAY "parameter: k = 2\nrange: 1 to 5 step 0"), "6: the step must be from"},
    {MODEL(DECAY "parameter: k = 2\nrange: 1 to 5\nvalid: 2 to 9"), "7: the valid values must"},
    {MODEL(DECAY "parameter: k = maybe\nchoices: off on"), "5: k cannot be 'maybe'"},
    {MODEL(DECAY "symbol: ab"), "5: 'ab' is not one symbol"},
    {MODEL(DECAY "symbol: q\nsignal: y = x\nsymbol: q"), "7: q is already the symbol of x"},
    {MODEL(DECAY "state: y = x\nrate: 0"), "5: 'x' is a state, and a state's first value can use"},
    {MODEL(DECAY "signal: y = largest(x)"), "5: largest(x) looks at the whole run"},
    {MODEL(DECAY "metric: y = overshoot(x)"), "5: overshoot takes a signal and its goal"},
    {MODEL(DECAY "metric: y = x\ndraw: disc at (y, 0) radius 1"), "6: 'y' is a metric"},
    {MODEL(DECAY "draw: sprung from (0, 0) to (x, 0)"), "5: unknown shape 'sprung'; the nearest"},
    {MODEL(DECAY "draw: trail at (x, 0)\ncolour: red"), "6: a colour is named for what it shows"},
    {MODEL(DECAY "signal: y = e^x"), "5: unknown name 'e'; write exp(x)"},
    {MODEL("state: x = 1\nrate: -sqrt(x)"), "1: The run diverged: the rate of x"},
    {MODEL("state: x = 0\nrate: sin(2000 * t)"), "1: The figures are rough"},
    {MODEL(DECAY "stop: x = 0.5"), "5: x may step over that value"},
    {MODEL(DECAY "metric: half = time_when(0.5 = x)"), "5: x may step over that value"},
    {MODEL(DECAY "unit: m\nmetric: y = largest(abs(x))\nunit: mm"),
     "6: y comes out in m, and a unit converts nothing; for mm, multiply by 1000"},
    {MODEL(DECAY "unit: rad\nsignal: y = x\nunit: deg"), "6: y comes out in rad"},
    {MODEL(DECAY "parameter: a = 30\nunit: deg\nsignal: y = sin(t - a)"),
     "7: sin takes radians, and a is in degrees"},
    {MODEL(DECAY "parameter: a = 30deg\nunit: deg"), "5: an angle written with 'deg' is kept in"},
    {MODEL(DECAY "constant: a = -30deg\nunit: degrees"), "5: an angle written with 'deg' is kept"},
    {MODEL(DECAY "integrator: verlet"), "5: integrator cannot be 'verlet'"},
    {MODEL("state: x = 0\nrate: 1 / x"), "1: this model cannot take its first step: the rate of x"},
    {MODEL("state: x = ln(0)\nrate: 1"),
     "1: this model cannot take its first step: x has no first"},
    {MODEL(DECAY) MODEL(DECAY), "7: the model on line 1 is already named 'm'"},
    {"## Step\n" MODEL(DECAY), "2: a model block belongs above the first step"},
    {"```modle\nname: m\n" DECAY "```\n", "1: unknown block 'modle'; the nearest is 'model'"},
    {MODEL(DECAY) "## Step\n" SIMULATION("scene: n"), "9: unknown scene 'n'; the nearest is 'm'"},
    {MODEL(DECAY) "## Step\n" SIMULATION("code: program"), "9: the m scene has no Matter.js"},
    {MODEL("state: x = 1\nrate: y") "## Step\n" SIMULATION("plot: x"), "4: unknown name 'y'"},
};

START_TEST(a_mistake_gets_one_message_with_its_line_and_cause)
{
    const char *found = sample_lint(mistakes[_i][0], false);
    ck_assert_msg(strncmp(found, mistakes[_i][1], strlen(mistakes[_i][1])) == 0, "%s", found);
    ck_assert_msg(strchr(found, '\n') == strrchr(found, '\n'), "%s", found);
}
END_TEST

START_TEST(limits_are_reached_and_then_named)
{
    static const struct {
        const char *before, *after, *message; // a number goes between the first two
        int most;
    } limits[] = {
        {"parameter: p", " = 1\n", "a limit of 64 parameters, with step_rate and", 62},
        {"state: s", " = 1\nrate: x\n", "a limit of 64 states and signals", 63},
        {"metric: m", " = largest(x)\n", "a limit of 64 metrics", 64},
        {"draw: trail at (x, ", ")\n", "a limit of 200 shapes", 200},
        {"draw: trail at (x, 0)\noverlay: o", "\n", "a limit of 32 overlays", 32},
        {"stop: x + x * sin(cos(1", ".5)) > x\n", "a limit of 5000 operations", 832},
    };
    struct buf text = {0};
    buf_add(&text, "```model\nname: m\n" DECAY);
    for (int i = 0; i <= limits[_i].most; i++) {
        char *before = buf_format("%s```\n", text.data);
        buf_addf(&text, "%s%d%s", limits[_i].before, i, limits[_i].after);
        if (i == limits[_i].most)
            ck_assert_str_eq(sample_lint(before, false), "");
        free(before);
    }
    buf_add(&text, "```\n");
    sample_assert_has(sample_lint(text.data, false), limits[_i].message);
    buf_free(&text);
}
END_TEST

START_TEST(names_may_be_used_before_they_are_defined)
{
    struct outcome run = written_run(MODEL("metric: top = half * 2\nmetric: half = x / 2\n"
                                           "state: x = start\nrate: if(mode = up, slope, 0)\n"
                                           "signal: slope = 2 * lift\nsignal: lift = k * t\n"
                                           "constant: start = k^2\nparameter: k = 1\n"
                                           "parameter: mode = level\nchoices: level up"),
                                     "k=3 mode=up");
    ck_assert_double_eq_tol(written_metric(&run, "top"), 9 + 3 * 100, 1e-9);
}
END_TEST

START_TEST(the_arrow_keys_follow_the_range)
{
    static const struct {
        const char *text;
        double next;
    } cases[] = {
        {MODEL(DECAY "parameter: k = 8\nrange: 0 to 40"), 10},
        {MODEL(DECAY "parameter: k = 2\nrange: 1 to 100 log"), 3},
        {MODEL(DECAY "parameter: k = 2\nrange: 1 to 5, whole"), 3},
        {MODEL(DECAY "parameter: k = 0\nrange: -90deg to 90deg step 15deg"), M_PI / 12},
        {MODEL(DECAY "parameter: k = 2e-12"), 3e-12},
    };
    struct setup setup = written_setup(cases[_i].text, "");
    const struct param *param = &setup.scene->params[setup.scene->main_param];
    ck_assert_double_eq_tol(param_nudge(param, param->initial, 1) / cases[_i].next, 1, 1e-8);
}
END_TEST

START_TEST(a_name_that_is_spelled_like_a_symbol_has_it)
{
    const struct scene *scene =
        written_setup(MODEL(DECAY "signal: theta_1 = x\nsignal: speed = x\nsignal: v = x\n"
                                  "signal: other = x\nsymbol: $v$\nsignal: sum = x"),
                      "")
            .scene;
    const char *symbols[] = {"x", "\\theta_1", "", "", "v", ""};
    for (int i = 0; i < COUNT(symbols); i++)
        ck_assert_str_eq(scene->signals[i].symbol, symbols[i]);
}
END_TEST

START_TEST(a_simple_metric_needs_no_unit)
{
    const struct scene *scene =
        written_setup(MODEL(DECAY
                            "unit: V\nmetric: a = x\nmetric: b = mean(x)\nmetric: c = period(x)\n"
                            "metric: d = overshoot(x, 0)\nmetric: e = mean(x^2)"),
                      "")
            .scene;
    const char *units[] = {"V", "V", "s", "%", ""};
    for (int i = 0; i < COUNT(units); i++)
        ck_assert_str_eq(scene->metrics[i].unit, units[i]);
}
END_TEST

START_TEST(a_lesson_mixes_models_and_built_in_scenes)
{
    struct lesson *lesson = sample_lesson(
        MODEL(DECAY) "```model\nname: n\n" DECAY "parameter: k = 1,5\n```\n"
                     "## A\n## B\n" SIMULATION("scene: arm") "## C\n" SIMULATION("scene: n"));
    const char *names[] = {"m", "arm", "n"};
    for (int i = 0; i < COUNT(names); i++)
        ck_assert_str_eq(lesson->steps[i].setup.scene->name, names[i]);
    ck_assert_double_eq(lesson->steps[2].setup.params[lesson->steps[2].vary[0]], 1.5);
    lesson_free(lesson);
}
END_TEST

START_TEST(lint_holds_the_text_to_the_model)
{
    ck_assert_str_eq(sample_lint(MODEL(DECAY "signal: y = 2 * x") "## A\n$$ y = 2 x $$", false),
                     "");
    sample_assert_has(sample_lint(MODEL(DECAY "signal: y = 2 * x") "## A\n$$ y = 3 x $$", false),
                      "8: ");
}
END_TEST

START_TEST(a_block_named_code_is_still_only_shown)
{
    ck_assert_str_eq(sample_lint("## A\n```code\nx = 1\n```\n```node\ny\n```\n", false), "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_mistake_gets_one_message_with_its_line_and_cause, 0,
                        COUNT(mistakes));
    tcase_add_loop_test(cases, limits_are_reached_and_then_named, 0, 6);
    tcase_add_test(cases, names_may_be_used_before_they_are_defined);
    tcase_add_loop_test(cases, the_arrow_keys_follow_the_range, 0, 5);
    tcase_add_test(cases, a_name_that_is_spelled_like_a_symbol_has_it);
    tcase_add_test(cases, a_simple_metric_needs_no_unit);
    tcase_add_test(cases, a_lesson_mixes_models_and_built_in_scenes);
    tcase_add_test(cases, lint_holds_the_text_to_the_model);
    tcase_add_test(cases, a_block_named_code_is_still_only_shown);
}
