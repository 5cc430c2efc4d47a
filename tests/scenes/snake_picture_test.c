// What the snake's picture promises, in the pane that it has at 80x24.
#include "scenes/snake/model.h"
#include "support/pictures.h"
#include "support/suite.h"

#include <string.h>

enum { WIDTH = 39, HEIGHT = 19 };

static struct recording now, before;
static struct grid grid;

static void draw(double time, unsigned overlays)
{
    if (!grid.cells)
        grid = grid_new(WIDTH, HEIGHT);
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

static struct extent body(void)
{
    return pictures_extent(grid, ROLE_BODY, "O@");
}

// Clears the cells of the body that touch this one, corner to corner too.
static void clear_piece(int x, int y)
{
    struct cell *cell = grid_at(grid, x, y);
    if (!cell || cell->role != ROLE_BODY || !strchr("O@(:>~", (int)cell->glyph))
        return;
    cell->glyph = ' ';
    for (int i = 0; i < 9; i++)
        clear_piece(x + i % 3 - 1, y + i / 3 - 1);
}

START_TEST(the_snake_is_one_piece_and_clear_of_its_ghost)
{
    pictures_record(&before, "snake", "kp=40 amplitude=0.7 frequency=3");
    pictures_record(&now, "snake", "kp=40 amplitude=0.7 frequency=4");
    for (int tenths = 20; tenths < 120; tenths++) {
        draw(tenths / 10.0, 0);
        struct extent snake = body();
        ck_assert_int_gt(snake.right - snake.left, WIDTH / 2);
        ck_assert_int_lt(snake.bottom, pictures_extent(grid, ROLE_GHOST, "o").top);
        for (int y = snake.top; y <= snake.bottom; y++)
            if (body().count == snake.count)
                clear_piece(snake.left, y);
        ck_assert_int_eq(body().count, 0);
    }
    finish();
}
END_TEST

START_TEST(the_bars_are_in_the_ratio_of_the_distances)
{
    pictures_record(&before, "snake", "kp=5");
    pictures_record(&now, "snake", "kp=10");
    draw(12, 0);
    double ahead = now.outcome.final[SNAKE_X], behind = before.outcome.final[SNAKE_X];
    ck_assert_double_lt(behind, 0.6 * ahead);
    ck_assert_double_eq_tol(pictures_extent(grid, ROLE_GHOST, ".").top,
                            pictures_extent(grid, ROLE_BODY, "=").top + 2, 0.1);
    int row = pictures_extent(grid, ROLE_GHOST, ".").top;
    int slow = pictures_extent(grid_view(grid, 0, row, WIDTH, 1), ROLE_GHOST, ">").left;
    int fast = pictures_extent(grid_view(grid, 0, row - 2, WIDTH, 1), ROLE_BODY, ">").left;
    ck_assert_double_eq_tol(slow, fast * behind / ahead, 1);
    finish();
}
END_TEST

START_TEST(a_gentle_wave_is_not_one_flat_row)
{
    pictures_record(&now, "snake", "amplitude=0.2");
    for (int time = 4; time < 12; time++) {
        draw(time, 0);
        ck_assert_int_ge(body().bottom - body().top, 2);
    }
    finish();
}
END_TEST

START_TEST(a_blow_up_does_not_shrink_the_snake)
{
    pictures_record(&now, "snake", "lateral_drag=14167 step_rate=60");
    ck_assert_int_lt(now.frames.count, 20);
    draw(0, 0);
    ck_assert_int_gt(body().right - body().left, 3 * WIDTH / 4);
    finish();
}
END_TEST

// A push of F to the left of a link at angle a has the part -F sin(a) along x.
START_TEST(the_forward_part_of_the_push_points_the_way_that_it_acts)
{
    pictures_record(&now, "snake", _i ? "kp=40 phase=-0.8" : "kp=40");
    int seen = 0;
    for (int tenths = 40; tenths < 120; tenths++) {
        const double *signals =
            frames_signals(&now.frames, frames_index_at(&now.frames, tenths / 10.0));
        double forward =
            -signals[SNAKE_SIDE_FORCE] * sin(signals[SNAKE_ANGLE_A] - signals[SNAKE_HEADING]);
        if (fabs(forward) < 1.5)
            continue;
        draw(tenths / 10.0, pictures_overlay(&now, "friction"));
        ck_assert_int_eq(pictures_extent(grid, ROLE_ANGLE, ">").count, forward > 0);
        ck_assert_int_eq(pictures_extent(grid, ROLE_ANGLE, "<").count, forward < 0);
        seen++;
    }
    ck_assert_int_gt(seen, 10);
    finish();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_snake_is_one_piece_and_clear_of_its_ghost);
    tcase_add_test(cases, the_bars_are_in_the_ratio_of_the_distances);
    tcase_add_test(cases, a_gentle_wave_is_not_one_flat_row);
    tcase_add_test(cases, a_blow_up_does_not_shrink_the_snake);
    tcase_add_loop_test(cases, the_forward_part_of_the_push_points_the_way_that_it_acts, 0, 2);
}
