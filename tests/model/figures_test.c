// Figures at the edges: a run that stops early, a sample on the goal, and scales far from 1.
#include "base/file.h"
#include "base/mem.h"
#include "lesson/measured_file.h"
#include "lesson/sample.h"
#include "model/written.h"
#include "render/drawing_svg.h"
#include "sim/narration.h"
#include "sim/picture.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define RAMP "state: x = 0\nrate: 1\nunit: m\n"

static struct measured *load(const char *model, const char *csv, struct error *error)
{
    ck_assert(file_replace("rig.csv", csv, strlen(csv), error));
    return measured_load("rig.csv", written_setup(model, "").scene, error);
}

static double misfit(const char *model, const char *csv)
{
    struct error error;
    struct measured *measured = load(model, csv, &error);
    ck_assert_msg(measured, "%s", error.text);
    struct setup setup = setup_default(&measured->scene);
    double found = outcome_run(&setup).metrics[measured_metric(measured, 0)];
    measured_free(measured);
    return found;
}

START_TEST(a_run_that_stops_is_held_against_the_later_rows)
{
    ck_assert_double_eq_tol(misfit(MODEL(RAMP "stop: x >= 1"), "t,x\n0,0\n1,1\n2,2\n3,3\n"),
                            sqrt(5.0 / 4), 1e-6);
    // The first row is within the step that the stop cuts short.
    ck_assert_double_eq_tol(
        misfit(MODEL("step_rate: 10\n" RAMP "stop: x >= 1.05"), "t,x\n1.04,1.04\n2,1.05\n"), 0,
        1e-6);
}
END_TEST

START_TEST(a_bare_in_is_not_inches)
{
    struct error error;
    ck_assert_ptr_null(load(MODEL(RAMP), "t,x_in\n0,0\n1,1\n", &error));
    sample_assert_has(error.text, "'x_in'");
    ck_assert_double_eq_tol(misfit(MODEL(RAMP), "t,x,x_in\n0,0,5\n1,1,5\n"), 0, 1e-9);
    ck_assert_double_eq_tol(misfit(MODEL(RAMP), "t,x (in)\n0,0\n2.54,100\n"), 0, 1e-9);
}
END_TEST

static const struct {
    const char *model;
    double value;
} figures[] = {
    {MODEL(RAMP "signal: y = min(t, 1.2)\nmetric: f = overshoot(y, 1)"), 20},
    {MODEL(RAMP "signal: y = min(t, 1) + clamp(t - 2, 0, 0.3)\nmetric: f = overshoot(y, 1)"), 30},
    {MODEL(RAMP "signal: y = abs(1 - min(t, 1.5))\nmetric: f = overshoot(y, 0)"), 0},
    {MODEL(RAMP "signal: y = 1e-12 * min(t, 1.2)\nmetric: f = overshoot(y, 1e-12)"), 20},
    {MODEL("state: q = 5e-10\nrate: -q\nmetric: f = settling_time(q, 0)"), 3.912023}, // ln 50
    {MODEL(RAMP "signal: y = 1e-11 * max(0, 1 - abs(t - 1))\nmetric: f = settling_time(y, 0)"),
     1.98},
    {MODEL(RAMP "signal: y = (x + 0.3) - x\nmetric: f = settling_time(y, 0.3)"), 0},
};

START_TEST(a_response_is_measured_at_any_scale)
{
    struct outcome run = written_run(figures[_i].model, "");
    ck_assert_double_eq_tol(written_metric(&run, "f"), figures[_i].value, 1e-4);
}
END_TEST

static struct recording record(const char *model)
{
    struct setup setup = written_setup(model, "");
    struct recording run;
    recording_start(&run, &setup);
    recording_finish(&run);
    return run;
}

START_TEST(words_give_a_peak_between_frames)
{
    struct recording run = record(
        MODEL("time: 60\nstep_rate: 1000\nstate: x = 0\nrate: 1000 * sign(30.01 - t) * (abs(t - "
              "30.01) < 0.005)\nsignal: y = max(0, 7 - 2000 * abs(t - 30.01))"));
    struct buf words = {0};
    run.frames.setup.scene->narration->tell_of(&words, &run, 1);
    sample_assert_has(words.data, "up as far as 7");
    buf_free(&words);
    recording_free(&run);
}
END_TEST

static const char *printed(const char *lesson, const char *command)
{
    struct error error;
    ck_assert(file_replace("m.md", lesson, strlen(lesson), &error));
    return shell_run("\"$MECHTUTOR\" %s", command).out;
}

#define WAVE(signal) MODEL("time: 60\nstep_rate: 10000\nstate: x = 0\nrate: y\nsignal: y = " signal)

START_TEST(a_wave_too_fast_for_the_frames_is_named)
{
    const char *open = "open m.md --plain </dev/null | tr '\\n' ' '";
    sample_assert_has(printed(WAVE("sin(100 * pi * t)"), open), "one step in 529");
    sample_assert_has(printed(WAVE("exp(-t) * sin(100 * pi * t)"), open), "one step in 529");
    ck_assert(!strstr(printed(WAVE("sign(sin(2 * pi * t))"), open), "one step in"));
}
END_TEST

START_TEST(a_tiny_figure_is_not_shown_as_zero)
{
    const char *lesson = "# T\n\n" MODEL(
        RAMP "parameter: G = 6.67e-11\nconstant: M = 2") "\n## S\n\n$$ F = G M $$\n\n$$ z = M "
                                                         "\\sin(\\pi) $$\n\n$$ w = 0.1 M + 0.1 - "
                                                         "0.3 $$\n\n"
                                                         "```simulation\nplot: x\n```\n";
    const char *out = printed(lesson, "open m.md --plain </dev/null");
    sample_assert_has(out, "M = 6.67e-11");
    sample_assert_has(out, "1.33e-10");
    ck_assert_msg(!strstr(out, "e-16") && !strstr(out, "e-17"), "%s", out);
}
END_TEST

static const struct {
    const char *stop;
    bool refused;
} stops[] = {
    {"height = 0", true},         {"x - 1 = 0", true},    {"t = 1.001", true},
    {"t > 1 and x = 2", true},    {"landed", true},       {"max(height, 0) = 0", false},
    {"sign(height) = -1", false}, {"height <= 0", false},
};

START_TEST(a_stop_that_can_be_stepped_over_is_refused)
{
    char *lesson =
        buf_format(MODEL(RAMP "signal: height = 1 - x\nsignal: landed = (height = 0)\nstop: %s"),
                   stops[_i].stop);
    const char *out = printed(lesson, "run m.md 2>&1; true");
    sample_assert_has(out, stops[_i].refused ? "may step over" : "final_x");
    free(lesson);
}
END_TEST

static const struct {
    const char *model;
    bool bar;
} pictures[] = {
    {MODEL(RAMP "draw: disc at (1 + x, 0) radius 1"), true},
    {MODEL(RAMP "draw: disc at (x * sin(t), x * cos(t)) radius 1"), true},
    {MODEL(RAMP "draw: disc at (x, 0) radius 1\ndraw: arrow from (x, 0) by (3 * x, 0)"), true},
    {MODEL(RAMP "draw: disc at (x, 1 + 3 * x) radius 1"), false},
    {MODEL(RAMP "signal: y = 3 * x\ndraw: disc at (x, y) radius 1"), false},
    {MODEL(RAMP "draw: disc at (cos(t), sin(t)) radius 1"), false},
};

START_TEST(only_a_picture_to_scale_has_a_scale_bar)
{
    struct recording run = record(pictures[_i].model);
    struct drawing drawing = picture_drawing(&(struct picture){.now = &run.frames}, 60, 20);
    bool bar = false;
    for (int i = 0; i < drawing.shape_count; i++)
        bar |= drawing.shapes[i].kind == SHAPE_SCALE_BAR;
    ck_assert_int_eq(bar, pictures[_i].bar);
    drawing_free(&drawing);
    recording_free(&run);
}
END_TEST

START_TEST(a_letter_stays_a_letter_in_a_handout)
{
    struct recording run = record(MODEL(RAMP "draw: label at (0, 0) O\ndraw: label at (2, 1) $o$\n"
                                             "draw: label at (4, 0) (O)"));
    struct drawing drawing = picture_drawing(&(struct picture){.now = &run.frames}, 60, 20);
    struct buf out = {0};
    struct svg svg = {&out, picture_palette(run.frames.setup.scene), {600, 400}};
    drawing_svg(&svg, &drawing);
    sample_assert_has(out.data, ">O<");
    sample_assert_has(out.data, ">o<");
    ck_assert(!strstr(out.data, "(O)"));
    buf_free(&out);
    drawing_free(&drawing);
    recording_free(&run);
}
END_TEST

START_TEST(a_model_has_sinh_and_cosh)
{
    struct outcome run =
        written_run(MODEL(RAMP "metric: s = sinh(ln(2))\nmetric: c = cosh(ln(2))"), "");
    ck_assert_double_eq_tol(written_metric(&run, "s"), 0.75, 1e-12);
    ck_assert_double_eq_tol(written_metric(&run, "c"), 1.25, 1e-12);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_run_that_stops_is_held_against_the_later_rows);
    tcase_add_test(cases, a_bare_in_is_not_inches);
    tcase_add_loop_test(cases, a_response_is_measured_at_any_scale, 0, COUNT(figures));
    tcase_add_test(cases, words_give_a_peak_between_frames);
    tcase_add_test(cases, a_wave_too_fast_for_the_frames_is_named);
    tcase_add_test(cases, a_tiny_figure_is_not_shown_as_zero);
    tcase_add_loop_test(cases, a_stop_that_can_be_stepped_over_is_refused, 0, COUNT(stops));
    tcase_add_loop_test(cases, only_a_picture_to_scale_has_a_scale_bar, 0, COUNT(pictures));
    tcase_add_test(cases, a_letter_stays_a_letter_in_a_handout);
    tcase_add_test(cases, a_model_has_sinh_and_cosh);
}
