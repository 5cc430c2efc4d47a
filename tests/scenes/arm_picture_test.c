// What the arm's picture promises, in the pane that it has at 80x24.
#include "scenes/arm/model.h"
#include "support/pictures.h"
#include "support/suite.h"

#include <string.h>

enum { WIDTH = 39, HEIGHT = 19 };

static struct recording now, before;
static struct grid grid;

static void draw(double time, const char *overlay)
{
    if (!grid.cells)
        grid = grid_new(WIDTH, HEIGHT);
    picture_draw(grid,
                 &(struct picture){.now = &now.frames,
                                   .before = before.done ? &before.frames : NULL,
                                   .time = time,
                                   .overlays = overlay ? pictures_overlay(&now, overlay) : 0});
}

static void finish(void)
{
    recording_free(&now);
    recording_free(&before);
    grid_free(&grid);
}

static bool says(const char *words)
{
    struct buf text = {0};
    grid_print(grid, &text);
    bool found = strstr(buf_text(&text), words);
    buf_free(&text);
    return found;
}

// Clears the cells of the arm that touch this one, corner to corner too.
static void clear_piece(int x, int y)
{
    struct cell *cell = grid_at(grid, x, y);
    if (!cell || cell->glyph == ' ' ||
        (cell->role != ROLE_BODY && cell->role != ROLE_STRONG && cell->role != ROLE_TARGET))
        return;
    cell->glyph = ' ';
    for (int i = 0; i < 9; i++)
        clear_piece(x + i % 3 - 1, y + i / 3 - 1);
}

START_TEST(the_arm_is_one_piece_with_its_gripper_all_through_a_swing)
{
    pictures_record(&now, "arm", "gravity=0 kd=15 shoulder0=2.5 elbow0=-0.5");
    for (int step = 0; step < 150; step++) {
        draw(step / 50.0, NULL);
        struct extent links = pictures_extent(grid, ROLE_BODY, "#");
        ck_assert_int_ge(links.count, 6); // two upright links of 5 rows, less their ends
        for (int y = links.top; pictures_extent(grid, ROLE_BODY, "#").count == links.count; y++)
            if (grid_at(grid, links.left, y)->glyph == '#')
                clear_piece(links.left, y);
        ck_assert_msg(pictures_extent(grid, ROLE_BODY, "#=[]{}\"").count == 0, "broken at %g s",
                      step / 50.0);
    }
    finish();
}
END_TEST

// With d = l1 = l2 the triangle is equilateral: its height is sqrt(3)/2 of its base.
START_TEST(the_triangle_is_true_to_scale_with_nothing_over_it)
{
    pictures_record(&before, "arm", "gravity_comp=on target_x=1 target_y=0 shoulder0=1 elbow0=-2");
    pictures_record(&now, "arm", "gravity_comp=on target_x=1.5 target_y=0 shoulder0=1 elbow0=-2");
    draw(6, "offset");
    struct extent pins = pictures_extent(grid, ROLE_BODY, "O");
    double base = pictures_extent(grid, ROLE_TARGET, "+").left - pins.left;
    ck_assert_double_gt(base, WIDTH / 2.0);
    ck_assert_double_eq_tol(pins.right - pins.left, base / 2, 1);
    ck_assert_double_eq_tol(pins.bottom - pins.top, base * sqrt(3) / 2 / CELL_ASPECT, 1);
    ck_assert_int_eq(pictures_extent(grid, ROLE_BODY, "#").count, 0);
    ck_assert(says("p 0.75") && says("h 1.30"));
    finish();
}
END_TEST

START_TEST(the_sag_is_rows_deep_and_gone_once_the_weight_is_held)
{
    pictures_record(&now, "arm", "shoulder0=1.06 elbow0=-1.63");
    draw(6, "gap");
    int rows =
        pictures_extent(grid, ROLE_LENGTH, "v").top - pictures_extent(grid, ROLE_TARGET, "+").top;
    ck_assert_int_ge(rows, 2);
    ck_assert(says("sag 0.45 m"));
    recording_free(&now);
    pictures_record(&now, "arm", "shoulder0=1.06 elbow0=-1.63 gravity_comp=on");
    draw(6, "gap");
    ck_assert(!says("sag") && says("tip on target"));
    finish();
}
END_TEST

START_TEST(motors_leave_the_arm_on_its_own_side_of_the_wall)
{
    pictures_record(&now, "arm", "obstacle=wall target_x=2.5 target_y=1 gravity_comp=on");
    draw(6, NULL);
    struct extent wall = pictures_extent(grid, ROLE_SCENERY, "|");
    ck_assert_int_lt(pictures_extent(grid, ROLE_BODY, "#=[]").right, wall.left);
    ck_assert(says("stopped by the wall"));
    recording_free(&now);
    pictures_record(&now, "arm", "obstacle=wall target_x=2.5 target_y=1 drive=teleport");
    draw(6, NULL);
    wall = pictures_extent(grid, ROLE_SCENERY, "|");
    ck_assert_int_gt(pictures_extent(grid, ROLE_BODY, "#=[]").right, wall.right);
    ck_assert(says("through the wall"));
    finish();
}
END_TEST

START_TEST(a_shove_is_shown_when_it_comes_and_points_its_way)
{
    pictures_record(&now, "arm", _i ? "gravity_comp=on shove=20" : "gravity_comp=on shove=-20");
    draw(ARM_SHOVE_TIME - 0.1, NULL);
    ck_assert(!says("SHOVE"));
    draw(ARM_SHOVE_TIME + 0.1, NULL);
    ck_assert(says("SHOVE"));
    ck_assert_int_eq(pictures_extent(grid, ROLE_FORCE, _i ? "v" : "^").count, 1);
    finish();
}
END_TEST

START_TEST(a_hidden_crate_keeps_its_mass_to_itself)
{
    pictures_record(&before, "arm", "obstacle=crate crate_mass=17");
    pictures_record(&now, "arm", "obstacle=crate crate_mass=3");
    grid = grid_new(_i ? 160 : WIDTH, HEIGHT); // the wider has a lane for each
    draw(3, "labels");
    ck_assert(says(" 3 kg") && !says("17 kg"));
    finish();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_arm_is_one_piece_with_its_gripper_all_through_a_swing);
    tcase_add_test(cases, the_triangle_is_true_to_scale_with_nothing_over_it);
    tcase_add_test(cases, the_sag_is_rows_deep_and_gone_once_the_weight_is_held);
    tcase_add_test(cases, motors_leave_the_arm_on_its_own_side_of_the_wall);
    tcase_add_loop_test(cases, a_shove_is_shown_when_it_comes_and_points_its_way, 0, 2);
    tcase_add_loop_test(cases, a_hidden_crate_keeps_its_mass_to_itself, 0, 2);
}
