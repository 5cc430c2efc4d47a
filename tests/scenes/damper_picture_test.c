// What the damper's picture promises, in the panes that it has at 80x24.
#include "scenes/damper/model.h"
#include "support/pictures.h"
#include "support/suite.h"

enum { WIDTH = 39, HEIGHT = 13, SHORT = 7 };

static struct recording now, before;
static struct grid grid;

static void draw(int height, double time, unsigned overlays)
{
    if (!grid.cells)
        grid = grid_new(WIDTH, height);
    picture_draw(grid, &(struct picture){.now = &now.frames,
                                         .before = before.done ? &before.frames : NULL,
                                         .time = time,
                                         .overlays = overlays});
}

static void finish(void)
{
    recording_free(&now);
    recording_free(&before);
    grid_free(&grid);
}

static int count(enum role role, const char *glyphs)
{
    return pictures_extent(grid, role, glyphs).count;
}

// From the pin to the middle of those cells, in columns, with y up.
static vec2 from_pin(enum role role, char glyph)
{
    struct extent pin = pictures_extent(grid, ROLE_STRONG, "O");
    vec2 sum = {0, 0};
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            if (grid_at(grid, x, y)->role == role && grid_at(grid, x, y)->glyph == (uint32_t)glyph)
                sum = vec2_add(sum, (vec2){x - pin.left, 2 * (pin.top - y)});
    return sum;
}

START_TEST(the_bar_points_the_way_that_it_has_turned_and_is_clear_of_its_ghost)
{
    pictures_record(&before, "damper", "gravity=0 damping=0 spin0=-1");
    pictures_record(&now, "damper", "gravity=0 damping=0 spin0=1");
    for (int tenths = 0; tenths < 63; tenths++) {
        draw(HEIGHT, tenths / 10.0, 0);
        vec2 bar = from_pin(ROLE_BODY, '#');
        ck_assert_double_eq_tol(remainder(atan2(bar.y, bar.x) - tenths / 10.0, 2 * M_PI), 0, 0.25);
        ck_assert_int_lt(pictures_extent(grid, ROLE_BODY, "#").right,
                         pictures_extent(grid, ROLE_GHOST, "o").left);
    }
    finish();
}
END_TEST

START_TEST(the_torque_points_against_the_spin)
{
    pictures_record(&now, "damper",
                    _i ? "gravity=0 damping=3 angle0=-1.1 spin0=-1.5"
                       : "gravity=0 damping=3 angle0=-2 spin0=1.5");
    for (int tenths = 0; tenths < 15; tenths++) {
        draw(HEIGHT, tenths / 10.0,
             pictures_overlay(&now, "spin") | pictures_overlay(&now, "torque"));
        ck_assert_int_eq(count(ROLE_VELOCITY, _i ? "<" : ">"), 1);
        ck_assert_int_eq(count(ROLE_FORCE, _i ? ">" : "<"), 1);
    }
    finish();
}
END_TEST

START_TEST(a_free_base_has_its_own_glyphs_and_no_bolts)
{
    pictures_record(&now, "damper",
                    "gravity=0 base=free angle0=-90deg spin0=1 base_spin0=1 damping=1");
    for (int tenths = 0; tenths < 63; tenths++) {
        draw(HEIGHT, tenths / 10.0, pictures_overlay(&now, "torque"));
        ck_assert_int_ge(count(ROLE_SECOND, "="), 4);
        ck_assert_int_ge(count(ROLE_BODY, "#"), 4);
        ck_assert_int_eq(count(ROLE_SECOND, "x"), 0);
        ck_assert_int_eq(count(ROLE_FORCE, "<>^v"), 0); // they turn as one
    }
    finish();
}
END_TEST

// c dt / I is 1.8 and 2.4: the flips die away, and grow.
START_TEST(a_spin_that_flips_is_seen_to_flip)
{
    pictures_record(&now, "damper",
                    _i ? "gravity=0 angle0=-90deg spin0=1 step_rate=15 damping=60"
                       : "gravity=0 angle0=-90deg spin0=1 step_rate=15 damping=45");
    for (int step = 0; step < 5; step++) {
        draw(SHORT, (step + 0.5) / 15,
             pictures_overlay(&now, "spin") | pictures_overlay(&now, "steps"));
        struct grid above = grid_view(grid, 0, 0, WIDTH, SHORT - 1);
        struct grid tally = grid_view(grid, 0, SHORT - 1, WIDTH, 1);
        ck_assert_int_eq(pictures_extent(above, ROLE_VELOCITY, step % 2 ? "<" : ">").count, 1);
        ck_assert_int_eq(pictures_extent(tally, ROLE_VELOCITY, ">").count, step / 2 + 1);
        ck_assert_int_eq(pictures_extent(tally, ROLE_BAD, "<").count, (step + 1) / 2);
    }
    finish();
}
END_TEST

// The torque asked for is c dt / I times the limit, and I is 1.6525 kg m^2.
START_TEST(the_clamped_torque_ends_at_the_limit)
{
    pictures_record(&now, "damper", "gravity=0 spin0=3 step_rate=15 damping=45 clamp=exact");
    draw(HEIGHT, 0, pictures_overlay(&now, "limit"));
    struct extent heads = pictures_extent(grid, ROLE_FORCE, ">");
    int zero = pictures_extent(grid, ROLE_FORCE, "-").left;
    ck_assert_int_eq(heads.left + 1, pictures_extent(grid, ROLE_TARGET, "M").left);
    ck_assert_double_eq_tol(heads.left - zero, (heads.right - zero) / (45.0 / 15 / 1.6525), 1);
    finish();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_bar_points_the_way_that_it_has_turned_and_is_clear_of_its_ghost);
    tcase_add_loop_test(cases, the_torque_points_against_the_spin, 0, 2);
    tcase_add_test(cases, a_free_base_has_its_own_glyphs_and_no_bolts);
    tcase_add_loop_test(cases, a_spin_that_flips_is_seen_to_flip, 0, 2);
    tcase_add_test(cases, the_clamped_torque_ends_at_the_limit);
}
