#include "tutor/plots.h"

#include "base/mem.h"
#include "lesson/sample.h"
#include "scenes/catalog.h"
#include "support/runs.h"
#include "support/suite.h"
#include "tutor/sweeps.h"

#include <string.h>

static const double BAR_INERTIA = 1.6525; // kg m^2: 3 (1.5^2 + 0.2^2) / 12 + 3 * 0.6^2

static struct lesson *lesson;
static struct recording run;

// The first plot of a step with that simulation block.
static struct plot plot_of(const char *block)
{
    struct buf text = {0};
    buf_addf(&text, "## A\n" SIMULATION("%s"), block);
    lesson = sample_lesson(text.data);
    buf_free(&text);
    recording_start(&run, &lesson->steps->setup);
    recording_finish(&run);
    struct comparison runs = {.step = lesson->steps, .now = &run};
    return plots_of_runs(runs, lesson->steps->graphs[0], 0, false);
}

static void finish(struct plot *plot)
{
    plot_free(plot);
    recording_free(&run);
    lesson_free(lesson);
}

#define DAMPER "set: step_rate=3840 damping=2 "
#define NOSE "scene: missile\ntime: 2\nset: step_rate=3840 thrust=0 heading0=1 "
#define DROP "scene: archerfish\nset: step_rate=9600 aim=vacuum "

// The engine and the formulas share no code, so each checks the other.
static const char *const with_theory[] = {
    DAMPER "gravity=0 spin0=5\nplot: spin",
    DAMPER "gravity=0 spin0=5 base=free base_spin0=-2 air_drag=0.3\nplot: base_spin",
    DAMPER "gravity=0 spin0=5 base=free base_spin0=-2 air_drag=0.3\nplot: angle",
    DAMPER "gravity=0 spin0=5 damping=0\nplot: angle",
    DAMPER "angle0=-1.5 spin0=0.3\nplot: swing",
    DAMPER "angle0=-1.5 damping=30\nplot: swing",
    NOSE "kd=0.004\nplot: error",
    NOSE "kd=0.05\nplot: heading",
    NOSE "kd=0.004\nplot: spin against error",
    "scene: missile\nset: step_rate=3840 heading0=0 target_x=30 target_y=0\nplot: speed",
    DROP "air_drag=0\nplot: drop_y against drop_x",
    DROP "air_drag=1.5\nplot: drop_y",
    DROP "air_drag=1.5\nplot: drop_vx",
    DROP "air_drag=1.5\nplot: drop_vy",
};

START_TEST(theory_follows_a_finely_stepped_run)
{
    struct plot plot = plot_of(with_theory[_i]);
    const struct plot_series *theory = &plot.series[PLOT_THEORY], *now = &plot.series[PLOT_NOW];
    ck_assert_int_gt(theory->count, 20);
    double worst = 0, size = 0;
    for (int i = 0; i < now->count; i++) {
        double expected = run.frames.setup.scene->curves->theory(
            &run.frames, lesson->steps->graphs->signal, frames_time(&run.frames, i));
        worst = fmax(worst, fabs(plot_point(now, i).y - expected));
        size = fmax(size, fabs(expected));
    }
    ck_assert_double_lt(worst, 0.005 * size);
    ck_assert_double_eq_tol(theory->y[0], now->y[0], 1e-9);
    finish(&plot);
}
END_TEST

static const char *const without_theory[] = {
    "plot: swing", // a quarter of a turn is no small swing
    "set: angle0=-1.5 base=free\nplot: swing",
    "set: gravity=0 spin0=5\nplot: spin\ntheory: off",
    "scene: missile\nplot: error",
    (NOSE "target_speed=1\nplot: error"),
};

START_TEST(there_is_no_theory_where_none_holds)
{
    struct plot plot = plot_of(without_theory[_i]);
    ck_assert_int_eq(plot.series[PLOT_THEORY].count, 0);
    finish(&plot);
}
END_TEST

START_TEST(marks_stand_where_a_damped_spring_has_them)
{
    struct plot plot = plot_of(DAMPER "angle0=-1.5\nplot: swing\nmeasure: overshoot period\n"
                                      "measure: settling_time final_spin");
    double start = M_PI / 2 - 1.5, decay = 1 / BAR_INERTIA;
    double half = M_PI / sqrt(3 * 9.81 * 0.6 / BAR_INERTIA - decay * decay);
    ck_assert_int_eq(plot.mark_count, 3);
    ck_assert_str_eq(plot.marks[0].name, "overshoot");
    ck_assert_str_eq(plot.marks[0].value, "55.3%"); // exp(-decay half)
    ck_assert_double_eq_tol(plot.marks[0].to.x, half, 0.01);
    ck_assert_double_eq_tol(plot.marks[0].to.y, -start * exp(-decay * half), 1e-4);
    ck_assert_double_eq_tol(plot.marks[1].from.x, 0, 0.01);
    ck_assert_double_eq_tol(plot.marks[1].to.x, 2 * half, 0.01);
    ck_assert_double_eq_tol(plot.marks[2].to.y, 0.02 * start, 1e-9);
    ck_assert_double_eq_tol(plot.marks[2].to.x, log(50) / decay, half);
    finish(&plot);
}
END_TEST

START_TEST(a_lag_is_marked_between_two_peaks)
{
    struct plot plot = plot_of("scene: snake\nset: frequency=4 kp=15\nmeasure: lag\n"
                               "plot: joint_angle and joint_target");
    struct run same = {run.frames.setup, run.outcome};
    ck_assert_str_eq(plot.series[PLOT_SECOND].name, "target");
    ck_assert_double_eq_tol(plot.x_to, 2 * (2 * M_PI / 4), 0.03);
    ck_assert_double_eq_tol(4 * (plot.marks->to.x - plot.marks->from.x), runs_value(same, "lag"),
                            0.15);
    finish(&plot);
}
END_TEST

// Each step multiplies the spin by 1 - c dt / I.
START_TEST(the_three_parts_of_a_torque_share_a_plot)
{
    struct plot plot = plot_of(NOSE "ki=0.3\nplot: p_torque and i_torque and d_torque");
    ck_assert_str_eq(plot.title, "torque (N m)");
    static const char *const names[] = {"P", "I", "D"};
    int torque = scene_index(run.frames.setup.scene, KIND_SIGNAL, "torque", &(struct error){0});
    double sum = 0;
    for (int i = 0; i < COUNT(names); i++) {
        ck_assert_str_eq(plot.series[PLOT_NOW + i].name, names[i]);
        sum += plot_point(&plot.series[PLOT_NOW + i], 100).y;
    }
    ck_assert_double_eq_tol(sum, frames_signals(&run.frames, 100)[torque], 1e-12);
    finish(&plot);
}
END_TEST

// The nose turns clockwise, and a brake this strong never needs the other limit.
START_TEST(a_limit_is_drawn_on_the_side_that_the_torque_reaches)
{
    struct plot plot = plot_of(NOSE "kp=0.02 kd=0.1 target_y=0 torque_limit=0.01\nplot: torque");
    const struct plot_series *limit = &plot.series[PLOT_LIMIT];
    ck_assert_int_gt(limit->count, 1);
    for (int i = 0; i < limit->count; i++)
        ck_assert(plot_point(limit, i).y == -0.01 || isnan(plot_point(limit, i).y));
    ck_assert_double_eq(plot_point(limit, 1).x - plot_point(limit, 0).x, plot.x_to);
    finish(&plot);
    plot = plot_of(NOSE "torque_limit=5\nplot: torque");
    ck_assert_int_eq(plot.series[PLOT_LIMIT].count, 0);
    finish(&plot);
}
END_TEST

START_TEST(noise_is_not_taken_for_flipping)
{
    struct plot plot = plot_of("scene: missile\ntime: 1\nplot: torque\n"
                               "set: thrust=0 target_y=0 noise=0.001 step_rate=400");
    ck_assert_double_eq_tol(plot.x_to, 1, 1e-9);
    finish(&plot);
}
END_TEST

START_TEST(flipping_is_shown_a_few_steps_at_a_time)
{
    struct plot plot = plot_of("set: gravity=0 spin0=0.1 damping=440 step_rate=120\nplot: spin");
    double steps = plot.x_to * 120, growth = pow(440 / BAR_INERTIA / 120 - 1, steps);
    ck_assert(steps >= 4 && steps <= 14);
    ck_assert(growth > 4 && growth < 10);
    ck_assert_str_eq(plot.marks->name, "blows up");
    finish(&plot);
}
END_TEST

START_TEST(a_brief_motion_is_not_lost_in_a_long_run)
{
    struct plot plot = plot_of("set: gravity=0 spin0=5 damping=20\nplot: spin\ntime: 10");
    ck_assert_double_eq_tol(plot.x_to, 2 * log(100) * BAR_INERTIA / 20, 0.05);
    finish(&plot);
    plot = plot_of("set: gravity=0 spin0=5 damping=2\nplot: spin\ntime: 10");
    ck_assert_double_eq(plot.x_to, 10);
    finish(&plot);
}
END_TEST

START_TEST(what_a_scene_declares_exists)
{
    const struct scene *scene = scene_list[_i];
    const struct scene_curves *curves = scene->curves;
    struct error error;
    for (int i = 0; curves && i < curves->figure_count; i++)
        ck_assert_msg(scene_index(scene, KIND_METRIC, curves->figures[i].metric, &error) >= 0, "%s",
                      error.text);
    for (int i = 0; curves && i < curves->choice_count; i++) {
        struct graph graph = curves->choices[i].graph;
        if (graph.paired)
            ck_assert_str_eq(scene->signals[graph.signal].unit, scene->signals[graph.second].unit);
    }
}
END_TEST

static void sweep(struct sweeps *sweeps, const char *name, const char *settings)
{
    struct setup setup = runs_setup("damper", settings, 1);
    struct error error;
    struct sweep_def def =
        sweep_teaching(&setup, scene_index(setup.scene, KIND_PARAM, name, &error));
    ck_assert(sweeps_follow(sweeps, &setup, def, &error));
    sweep_advance(&sweeps->now, INFINITY);
}

START_TEST(a_sweep_keeps_the_last_of_its_parameter_as_a_ghost)
{
    struct sweeps sweeps = {0};
    sweep(&sweeps, "damping", "gravity=0 spin0=5");
    sweep(&sweeps, "damping", "gravity=0 spin0=5 damping=3");
    sweep(&sweeps, "air_drag", "gravity=0 spin0=5");
    sweep(&sweeps, "damping", "gravity=0 spin0=5");
    ck_assert_ptr_null(sweeps_ghost(&sweeps));
    sweep(&sweeps, "air_drag", "gravity=0 spin0=5 air_drag=2");
    sweep(&sweeps, "damping", "gravity=0 spin0=5 air_drag=2");
    struct plot plot = sweeps_plot(&sweeps, 0, 1, false); // the time constant
    vec2 before = plot_point(&plot.series[PLOT_BEFORE], 0), now = plot_point(plot.series, 0);
    ck_assert_str_eq(plot.series[PLOT_BEFORE].name, "before: air_drag = 0 /s");
    ck_assert_double_eq_tol(1 / before.y, before.x / BAR_INERTIA, 0.01);
    ck_assert_double_eq_tol(1 / now.y, now.x / BAR_INERTIA + 2, 0.01);
    plot_free(&plot);
    sweeps_free(&sweeps);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, theory_follows_a_finely_stepped_run, 0, COUNT(with_theory));
    tcase_add_loop_test(cases, there_is_no_theory_where_none_holds, 0, COUNT(without_theory));
    tcase_add_test(cases, marks_stand_where_a_damped_spring_has_them);
    tcase_add_test(cases, a_lag_is_marked_between_two_peaks);
    tcase_add_test(cases, the_three_parts_of_a_torque_share_a_plot);
    tcase_add_test(cases, a_limit_is_drawn_on_the_side_that_the_torque_reaches);
    tcase_add_test(cases, noise_is_not_taken_for_flipping);
    tcase_add_test(cases, flipping_is_shown_a_few_steps_at_a_time);
    tcase_add_test(cases, a_brief_motion_is_not_lost_in_a_long_run);
    tcase_add_loop_test(cases, what_a_scene_declares_exists, 0, runs_scene_count());
    tcase_add_test(cases, a_sweep_keeps_the_last_of_its_parameter_as_a_ghost);
}
