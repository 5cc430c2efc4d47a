#include "lesson/live.h"

#include "base/mem.h"
#include "lesson/sample.h"
#include "support/shell.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// At a made-up moment: t = 2 s, a spin of 3 rad/s, and the damping just changed.
static bool look_up(const struct lesson *lesson, const char *symbol, struct tex_value *found)
{
    const struct step *step = lesson->steps;
    const struct scene *scene = step->setup.scene;
    struct error error;
    struct outcome outcome = {0};
    double signals[SCENE_MAX_VALUES] = {0};
    signals[scene_index(scene, KIND_SIGNAL, "spin", &error)] = 3;
    struct live live = {step,      &step->setup,
                        &outcome,  signals,
                        .time = 2, .changed = scene_index(scene, KIND_PARAM, "damping", &error)};
    struct tex_symbols symbols = live_symbols(&live);
    return symbols.look_up(symbols.context, symbol, found);
}

static const struct {
    const char *symbol;
    struct tex_value is;
} meanings[] = {
    {"c", {4, "N m s", true, false}},    {"\\omega", {3, "rad/s", false, true}},
    {"t", {2, "s", false, true}},        {"E", {3, "rad/s", false, true}},
    {"v_x", {1.5, "m/s", false, true}},  {"H", {36, "W", false, true}},
    {"Q", {72, "", false, true}},        {"T", {8, "", true, false}},
    {"Y", {M_E * M_E, "", false, true}},
};

START_TEST(symbols_come_from_the_step_the_scene_and_the_equations)
{
    struct lesson *lesson = sample_lesson(
        "## A\n$$ Q = H t $$\n$$ H = c \\omega^2 $$\n$$ T = 2 c $$\n$$ c = 9 $$\n$$ Y = e^t "
        "$$\n" SIMULATION(
            "set: damping=4\nwhere: E = spin\nwhere: v_{x} = spin / 2\nunit: v_x = m/s\n"
            "unit: H = W\nwhere: T = none"));
    struct tex_value found;
    ck_assert(look_up(lesson, meanings[_i].symbol, &found));
    ck_assert_double_eq_tol(found.value, meanings[_i].is.value, 1e-12);
    ck_assert_str_eq(found.unit, meanings[_i].is.unit);
    ck_assert(found.changed == meanings[_i].is.changed);
    ck_assert(found.moving == meanings[_i].is.moving);
    lesson_free(lesson);
}
END_TEST

START_TEST(a_symbol_without_a_value_is_not_an_unknown_one)
{
    struct lesson *lesson =
        sample_lesson("## A\n$$ A = \\sqrt{-t} $$\n$$ B = Z $$\n$$ C = \\frac{d\\omega}{dt} $$");
    struct tex_value found;
    ck_assert(look_up(lesson, "A", &found));
    ck_assert_double_nan(found.value);
    ck_assert(!look_up(lesson, "B", &found));
    ck_assert(!look_up(lesson, "C", &found));
    lesson_free(lesson);
}
END_TEST

// Followed naively, this would be 4^29 look-ups, or endless when it closes in a circle.
START_TEST(chains_and_circles_of_definitions_end)
{
    struct buf text = {0};
    buf_addf(&text, "## A\n$$ A_0 = %s $$\n", _i ? "A_{29}" : "1");
    for (int i = 0; i < 29; i++)
        buf_addf(&text, "$$ A_{%d} = A_{%d} + A_{%d} + A_{%d} - A_{%d} $$\n", i + 1, i, i, i, i);
    struct lesson *lesson = sample_lesson(text.data);
    struct tex_value found;
    ck_assert(look_up(lesson, "A_{29}", &found) == !_i);
    ck_assert(_i || found.value == 1 << 29);
    lesson_free(lesson);
    buf_free(&text);
}
END_TEST

// Release 0.1.0 had no delay, so a lesson could take T_d for the derivative time, kd / kp.
START_TEST(a_step_without_real_motors_keeps_their_symbols_for_itself)
{
    static const struct {
        const char *lines;
        double value;
    } cases[] = {
        {"vary: kp", 0.25}, {"vary: all", 0.25}, {"vary: delay", 0}, {"set: delay=0.1", 0.1}};
    char *text = buf_format(
        "## A\n$$ T_d = k_d / k_p $$\n" SIMULATION("scene: missile\nset: kp=0.2 kd=0.05\n%s"),
        cases[_i].lines);
    struct lesson *lesson = sample_lesson(text);
    struct tex_value found;
    ck_assert(look_up(lesson, "T_d", &found));
    ck_assert_double_eq_tol(found.value, cases[_i].value, 1e-12);
    lesson_free(lesson);
    free(text);
}
END_TEST

// The step gives the limit's letters other meanings, which the limit must not take.
START_TEST(a_broken_limit_is_worked_out_with_the_scenes_own_symbols)
{
    shell_run("printf '%%s\\n' '## A' '```simulation' 'scene: snake' 'set: step_rate=60 "
              "lateral_drag=14167' 'where: k = 777' '```' > a.md");
    struct shell_result shown = shell_run("$MECHTUTOR show a.md --format %s", _i ? "html" : "text");
    ck_assert_msg(shown.status == 0, "%s", shown.err);
    const char *limit = strstr(shown.out, "stable run needs");
    ck_assert_ptr_nonnull(limit);
    ck_assert_ptr_nonnull(strstr(limit, "0.0167"));
    ck_assert_ptr_null(strstr(limit, _i ? ">777<" : "777"));
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_broken_limit_is_worked_out_with_the_scenes_own_symbols, 0, 2);
    tcase_add_loop_test(cases, symbols_come_from_the_step_the_scene_and_the_equations, 0,
                        COUNT(meanings));
    tcase_add_loop_test(cases, a_step_without_real_motors_keeps_their_symbols_for_itself, 0, 4);
    tcase_add_test(cases, a_symbol_without_a_value_is_not_an_unknown_one);
    tcase_add_loop_test(cases, chains_and_circles_of_definitions_end, 0, 2);
}
