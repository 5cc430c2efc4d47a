// A model's pictures and plots.
#include "model/written.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "tutor/plots.h"

enum { WIDTH = 38, HEIGHT = 10 }; // as at 80x24

#define CART "draw: ground at 0\ndraw: box at (x, 0.2) size (1, 0.4)\n"

static struct recording record(struct setup setup)
{
    struct recording run;
    recording_start(&run, &setup);
    recording_finish(&run);
    return run;
}

static struct extent find(struct picture picture, enum role role, const char *glyphs)
{
    struct grid grid = grid_new(WIDTH, HEIGHT);
    picture_draw(grid, &picture);
    struct extent extent = pictures_extent(grid, role, glyphs);
    grid_free(&grid);
    return extent;
}

static struct extent body_at(const struct recording *run, double time)
{
    return find((struct picture){.now = &run->frames, .time = time}, ROLE_BODY, "[#]O");
}

START_TEST(the_whole_run_fills_the_pane_and_a_box_keeps_its_size)
{
    struct recording run = record(written_setup(MODEL(OSCILLATOR CART), ""));
    for (int i = 0; i < 100; i++)
        ck_assert_int_eq(body_at(&run, i / 10.0).count, body_at(&run, 0).count);
    ck_assert_int_ge(body_at(&run, 0).right, WIDTH - 4);
    ck_assert_int_le(body_at(&run, M_PI / 2).left, 3);
    struct extent ground = find((struct picture){.now = &run.frames}, ROLE_SCENERY, "=");
    ck_assert_int_eq(ground.top, body_at(&run, 0).bottom + 1);
    ck_assert_int_eq(ground.count, WIDTH);
    recording_free(&run);
}
END_TEST

START_TEST(a_low_cart_stands_on_the_ground_at_any_scale)
{
    struct setup setup = written_setup(MODEL("parameter: speed = 1\nstate: x = 0\nrate: speed\n"
                                             "draw: ground at 0\n"
                                             "draw: box at (x, 0.05) size (1, 0.1)\n"
                                             "draw: rod from (x, 0.1) by (0, 1)"),
                                       (const char *[]){"speed=0", "speed=0.1", "speed=0.3"}[_i]);
    struct recording run = record(setup);
    struct extent ground = find((struct picture){.now = &run.frames}, ROLE_SCENERY, "=");
    ck_assert_int_eq(ground.count, WIDTH);
    ck_assert_int_eq(ground.top, body_at(&run, 0).bottom + 1);
    recording_free(&run);
}
END_TEST

START_TEST(a_ghost_in_the_same_panel_has_no_guide_lines)
{
    struct recording now =
        record(written_setup(MODEL("ghost: over\nparameter: at = 0\nstate: x = at\nrate: 0\n" CART
                                   "draw: line from (x, 0.4) by (0, 1) dashed"),
                             ""));
    struct setup moved = now.frames.setup;
    struct error error;
    ck_assert(setup_set(&moved, "at=2", &error));
    struct recording before = record(moved);
    struct picture picture = {.now = &now.frames, .before = &before.frames};
    ck_assert_int_gt(find(picture, ROLE_GHOST, ":").count, 0);
    ck_assert_int_gt(find(picture, ROLE_GUIDE, "|").count, 0);
    ck_assert_int_eq(find(picture, ROLE_GHOST, "|").count, 0);
    recording_free(&now);
    recording_free(&before);
}
END_TEST

START_TEST(a_cart_that_goes_far_is_followed)
{
    struct recording run = record(written_setup(
        _i ? MODEL("state: x = 0\nrate: 20\n" CART "draw: line from (3, 0) to (3, 0.3)")
           : MODEL("state: x = 0\nrate: 20\n" CART),
        ""));
    for (int i = 0; i < 100; i++) {
        struct extent cart = body_at(&run, i / 10.0);
        ck_assert(cart.left > 0 && cart.right < WIDTH - 1 && cart.right + 1 - cart.left >= 10);
    }
    recording_free(&run);
}
END_TEST

START_TEST(a_blow_up_does_not_shrink_the_start_to_a_point)
{
    struct recording run = record(
        written_setup(MODEL("state: x = 1\nrate: 3 * x\ndraw: disc at (x, 0) radius 0.01"), ""));
    ck_assert_int_gt(body_at(&run, 1).left, body_at(&run, 0).left + 2);
    recording_free(&run);
}
END_TEST

START_TEST(a_long_arrow_does_not_shrink_its_cart)
{
    struct recording run = record(
        written_setup(MODEL(OSCILLATOR CART "draw: arrow from (x, 0.2) by (100 * v, 0)"), ""));
    ck_assert_int_ge(body_at(&run, 0).right - body_at(&run, 0).left, WIDTH / 5);
    recording_free(&run);
}
END_TEST

// x = exp(30 t) is 30 times what it was at half the time by t = ln(30) / 15.
START_TEST(a_plot_shows_a_blow_up_begin)
{
    struct recording run = record(written_setup(MODEL("state: x = 1\nrate: 30 * x"), ""));
    struct step step = {.setup = run.frames.setup};
    struct plot plot = plots_of_runs((struct comparison){&step, &run, NULL, NULL, false},
                                     (struct graph)GRAPH_OF(0), 0, true);
    ck_assert(run.outcome.diverged);
    ck_assert_double_eq_tol(plot.x_to, log(30) / 15, 0.02);
    plot_free(&plot);
    recording_free(&run);
}
END_TEST

START_TEST(a_bulky_ghost_has_a_lane_and_a_thin_one_does_not)
{
    struct recording run = record(written_setup(_i ? "pendulum" : "spring", ""));
    struct picture picture = {.now = &run.frames, .before = &run.frames};
    struct extent ghost = find(picture, ROLE_GHOST, _i ? "(" : ":");
    struct extent now = find(picture, ROLE_BODY, _i ? "(" : "#");
    ck_assert_int_gt(now.count, 0);
    if (_i)
        ck_assert_int_eq(ghost.count, 0); // it is wholly under its twin
    else
        ck_assert(ghost.count > 0 && ghost.top > now.bottom && ghost.left == now.left);
    recording_free(&run);
}
END_TEST

START_TEST(a_shape_has_its_colour_condition_and_overlay)
{
    struct recording run =
        record(written_setup(MODEL(OSCILLATOR CART "draw: arrow from (0, 1) by (1, 0) label v\n"
                                                   "colour: velocity\nwhen: t < 1\noverlay: v"),
                             ""));
    for (unsigned i = 0; i < 4; i++) {
        struct picture picture = {.now = &run.frames, .time = i & 2, .overlays = i & 1};
        ck_assert_int_eq(find(picture, ROLE_VELOCITY, ">").count, i == 1);
    }
    struct symbol_roles roles = picture_symbols(&run.frames, 1);
    ck_assert_int_eq(symbol_roles_find(&roles, "v", ROLE_PLAIN), ROLE_VELOCITY);
    recording_free(&run);
}
END_TEST

// From 0 to a goal of 3, with zeta = 0.25 and w = 2.
START_TEST(marks_are_measured_from_the_goal)
{
    struct recording run = record(
        written_setup(MODEL("state: x = 0\nrate: v\nstate: v = 0\nrate: 4 * (3 - x) - v\n"
                            "metric: past = overshoot(x, 3)\nmetric: calm = settling_time(x, 3)"),
                      ""));
    struct step step = {.setup = run.frames.setup, .marks = {0, 1}, .mark_count = 2};
    struct plot plot = plots_of_runs((struct comparison){&step, &run, NULL, NULL, false},
                                     (struct graph)GRAPH_OF(0), 0, true);
    ck_assert_int_eq(plot.mark_count, 2);
    ck_assert_double_eq(plot.marks[0].from.y, 3);
    ck_assert_double_eq_tol(plot.marks[0].to.y, 3 + 3 * exp(-M_PI / sqrt(15)), 1e-3);
    ck_assert_double_eq_tol(plot.marks[1].from.y, 2.94, 1e-9);
    ck_assert_double_eq_tol(plot.marks[1].to.y, 3.06, 1e-9);
    plot_free(&plot);
    recording_free(&run);
}
END_TEST

START_TEST(a_signals_theory_is_a_curve)
{
    struct recording run = record(written_setup(MODEL(OSCILLATOR "theory: cos(2 * t)"), ""));
    const struct scene_curves *curves = run.frames.setup.scene->curves;
    ck_assert_double_eq_tol(curves->theory(&run.frames, 1, 0.7), cos(1.4), 1e-15);
    ck_assert_double_nan(curves->theory(&run.frames, 0, 0.7));
    recording_free(&run);
}
END_TEST

START_TEST(a_whole_trail_is_there_from_the_start)
{
    struct recording run =
        record(written_setup(MODEL("state: x = 0\nrate: 1\ndraw: trail at (x,0) whole"), ""));
    struct extent road = find((struct picture){.now = &run.frames}, ROLE_SCENERY, "-_");
    ck_assert_int_ge(road.count, WIDTH - 4);
    recording_free(&run);
}
END_TEST

// x = t exp(-t) gets as far as 1 / e.
START_TEST(a_knock_is_marked_with_its_own_band)
{
    struct recording run =
        record(written_setup(MODEL("state: x = 0\nrate: v\nstate: v = 1\nrate: -2 * v - x\nmetric: "
                                   "calm = settling_time(x, 0)"),
                             ""));
    struct step step = {.setup = run.frames.setup, .mark_count = 1};
    struct plot plot = plots_of_runs((struct comparison){&step, &run, NULL, NULL, false},
                                     (struct graph)GRAPH_OF(0), 0, true);
    ck_assert_double_eq_tol(plot.marks[0].to.y, 0.02 * exp(-1), 1e-6);
    plot_free(&plot);
    recording_free(&run);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_whole_run_fills_the_pane_and_a_box_keeps_its_size);
    tcase_add_loop_test(cases, a_low_cart_stands_on_the_ground_at_any_scale, 0, 3);
    tcase_add_test(cases, a_ghost_in_the_same_panel_has_no_guide_lines);
    tcase_add_loop_test(cases, a_cart_that_goes_far_is_followed, 0, 2);
    tcase_add_test(cases, a_whole_trail_is_there_from_the_start);
    tcase_add_test(cases, a_knock_is_marked_with_its_own_band);
    tcase_add_test(cases, a_blow_up_does_not_shrink_the_start_to_a_point);
    tcase_add_test(cases, a_long_arrow_does_not_shrink_its_cart);
    tcase_add_test(cases, a_plot_shows_a_blow_up_begin);
    tcase_add_loop_test(cases, a_bulky_ghost_has_a_lane_and_a_thin_one_does_not, 0, 2);
    tcase_add_test(cases, a_shape_has_its_colour_condition_and_overlay);
    tcase_add_test(cases, marks_are_measured_from_the_goal);
    tcase_add_test(cases, a_signals_theory_is_a_curve);
}
