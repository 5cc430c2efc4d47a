// What the missile's picture promises, read back from its cells.
#include "base/mem.h"
#include "render/cells.h"
#include "render/raster.h"
#include "scenes/missile/model.h"
#include "scenes/missile/rocket.h"
#include "support/pictures.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static struct recording now;
static struct grid grid;

static void draw(int width, int height, double time, const char *overlay)
{
    grid_free(&grid);
    grid = grid_new(width, height);
    picture_draw(grid,
                 &(struct picture){.now = &now.frames,
                                   .time = time,
                                   .overlays = overlay ? pictures_overlay(&now, overlay) : 0});
}

static void finish(void)
{
    recording_free(&now);
    grid_free(&grid);
}

static bool shows(const char *text)
{
    struct buf screen = {0};
    grid_print(grid, &screen);
    bool found = strstr(buf_text(&screen), text);
    buf_free(&screen);
    return found;
}

// Adds a letter's place, or those of its Braille dots, in columns with y up.
static int add_ink(vec2 *ink, uint32_t glyph, int x, int y)
{
    int count = 0;
    if (glyph < 0x80 && glyph != ' ')
        ink[count++] = (vec2){x, -y * CELL_ASPECT};
    for (int i = 0; glyph >= 0x80 && i < DOTS_ACROSS * DOTS_DOWN; i++) {
        int across = i % DOTS_ACROSS, down = i / DOTS_ACROSS;
        if (glyph & raster_dot(across, down))
            ink[count++] = (vec2){x + across / 2.0, -y * CELL_ASPECT - down / 2.0};
    }
    return count;
}

// A row of words at the foot is not part of the body.
static int body_cells(vec2 *cells)
{
    int count = 0, rows = grid.height - (shows("hit") || shows("miss"));
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < grid.width; x++)
            if (grid_at(grid, x, y)->role == ROLE_BODY)
                count += add_ink(cells + count, grid_at(grid, x, y)->glyph, x, y);
    return count;
}

// As the eye reads it: along the longest axis of the ink, and away from the wide end.
static double heading_read(void)
{
    static vec2 cells[4000];
    int count = body_cells(cells);
    ck_assert_int_ge(count, 7);
    vec2 mean = {0, 0}, doubled = {0, 0};
    for (int i = 0; i < count; i++)
        mean = vec2_add(mean, vec2_scale(cells[i], 1.0 / count));
    for (int i = 0; i < count; i++) {
        cells[i] = vec2_sub(cells[i], mean);
        doubled = vec2_add(doubled, vec2_turn(cells[i], cells[i]));
    }
    double axis = atan2(doubled.y, doubled.x) / 2, width_ahead = 0;
    vec2 way = vec2_polar(1, axis);
    for (int i = 0; i < count; i++)
        width_ahead += vec2_dot(cells[i], way) * pow(vec2_cross(way, cells[i]), 2);
    return width_ahead > 0 ? axis + M_PI : axis;
}

static void check_heading(int degrees, const char *what, double size)
{
    double read = heading_read() * 180 / M_PI;
    struct buf screen = {0};
    grid_print(grid, &screen);
    ck_assert_msg(fabs(remainder(read - degrees, 360)) <= 20, "%d reads as %.0f, %s %g:\n%s",
                  degrees, read, what, size, buf_text(&screen));
    buf_free(&screen);
}

START_TEST(the_heading_reads_to_20_degrees_at_any_length)
{
    grid = grid_new(60, 30);
    for (int length = (int)ROCKET_LEAST_LENGTH; length <= 40; length += length < 24 ? 1 : 8)
        for (int degrees = 0; degrees < 360; degrees++) {
            struct drawing drawing = drawing_new(grid.width, grid.height);
            drawing.sprites = "src/scenes/missile/sprites.txt";
            camera_centre(&drawing.camera, (vec2){0, 0}, 1, (struct margins){0});
            vec2 within_cell = {degrees % 5 / 5.0, degrees % 7 / 3.5};
            rocket_draw(
                &drawing,
                (struct rocket){within_cell, vec2_polar(1, degrees * M_PI / 180), length, true},
                ROLE_BODY);
            cells_draw(grid, &drawing, _i);
            drawing_free(&drawing);
            check_heading(degrees, "length", length);
        }
    grid_free(&grid);
}
END_TEST

// The panes of a plot's step and a picture's step at 80x24, of 60x20, of `show` and of 160x50.
static const int panes[][2] = {{40, 7}, {40, 19}, {60, 7}, {72, 16}, {100, 44}};

START_TEST(the_heading_reads_to_20_degrees_in_any_pane)
{
    for (int degrees = 0; degrees < 360; degrees += 3)
        for (int thrust = 0; thrust <= 1; thrust++) {
            char settings[96];
            snprintf(settings, sizeof settings,
                     "heading0=%ddeg thrust=%d target_x=9 step_rate=20 kp=0.01 kd=0.01", degrees,
                     thrust);
            pictures_record(&now, "missile", settings);
            draw(panes[_i][0], panes[_i][1], 0, NULL);
            check_heading(degrees, "rows", grid.height);
            finish();
        }
}
END_TEST

START_TEST(the_thrust_arrow_has_a_head_and_a_shaft_at_any_heading)
{
    for (int degrees = 0; degrees < 360; degrees += 3) {
        char settings[96];
        snprintf(settings, sizeof settings, "heading0=%ddeg step_rate=20 kp=0.01 kd=0.01", degrees);
        pictures_record(&now, "missile", settings);
        draw(40, 19, 0, "thrust");
        ck_assert_msg(pictures_extent(grid, ROLE_FORCE, "<>^v").count == 1 &&
                          pictures_extent(grid, ROLE_FORCE, "-_.'`/\\|").count >= 1,
                      "broken at %d", degrees);
        finish();
    }
}
END_TEST

// Matter.js gives the recipe's nearest pass as 1.507 m.
START_TEST(the_picture_says_how_the_chase_ends)
{
    pictures_record(&now, "missile", "");
    draw(40, 19, 1, NULL);
    ck_assert(shows("hit at 2.3 s"));
    struct setup recipe = now.frames.setup;
    struct error error;
    finish();
    ck_assert(setup_preset(&recipe, "recipe", &error));
    recording_start(&now, &recipe);
    recording_finish(&now);
    draw(40, 19, 1, NULL);
    ck_assert(shows("miss by 1.51 m"));
    finish();
    pictures_record(&now, "missile", "target_x=100");
    draw(40, 19, 1, NULL);
    ck_assert(shows("no hit"));
    finish();
}
END_TEST

// From 1 m, a target that comes at 0.6 m/s is within 0.2 m after 4/3 s, between two coarse steps.
START_TEST(a_hit_is_timed_within_its_step)
{
    pictures_record(&now, "missile",
                    "thrust=1e-9 kp=0 kd=0 lateral_drag=0 air_drag=0 step_rate=10 target_x=1 "
                    "target_y=0 target_speed=0.6 target_heading=180deg");
    draw(40, 19, 1, NULL);
    ck_assert(shows("hit at 1.3 s"));
    finish();
}
END_TEST

// From up and to the left, a target down and to the left is reached by the left or by the right.
START_TEST(the_error_is_drawn_the_way_that_the_nose_will_turn)
{
    pictures_record(&now, "missile",
                    _i ? "thrust=0 heading0=2.5 target_x=-3 target_y=-2 wrap=off"
                       : "thrust=0 heading0=2.5 target_x=-3 target_y=-2");
    draw(40, 19, 0, "error");
    struct extent arc = pictures_extent(grid, ROLE_ANGLE, "|/\\");
    struct extent body = pictures_extent(grid, ROLE_BODY, "=<{\\/|");
    ck_assert_int_ge(arc.count, 3);
    ck_assert(_i ? arc.right > body.right : arc.right < body.right);
    finish();
}
END_TEST

// With no fins, in a right turn the missile slides to its left, and the air pushes it right.
START_TEST(the_close_up_has_the_slide_on_one_side_and_the_net_force_on_the_other)
{
    pictures_record(&now, "missile", "heading0=1.5 thrust=3 lateral_drag=0 hit_radius=0 kp=0.03");
    ck_assert_double_gt(
        frames_signals(&now.frames, frames_index_at(&now.frames, 1.5))[MISSILE_SIDE_SPEED], 2);
    draw(60, 30, 1.5, "net");
    int axis = pictures_extent(grid, ROLE_BODY, ">").bottom;
    struct extent velocity = pictures_extent(grid, ROLE_VELOCITY, "<>^");
    struct extent net = pictures_extent(grid, ROLE_STRONG, "<>v");
    ck_assert_int_eq(velocity.count, 1);
    ck_assert_int_eq(net.count, 1);
    ck_assert_int_lt(velocity.top, axis);
    ck_assert_int_gt(net.top, axis);
    finish();
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, the_heading_reads_to_20_degrees_at_any_length, 0, 2);
    tcase_add_loop_test(cases, the_heading_reads_to_20_degrees_in_any_pane, 0, COUNT(panes));
    tcase_add_test(cases, the_thrust_arrow_has_a_head_and_a_shaft_at_any_heading);
    tcase_add_test(cases, the_picture_says_how_the_chase_ends);
    tcase_add_test(cases, a_hit_is_timed_within_its_step);
    tcase_add_loop_test(cases, the_error_is_drawn_the_way_that_the_nose_will_turn, 0, 2);
    tcase_add_test(cases, the_close_up_has_the_slide_on_one_side_and_the_net_force_on_the_other);
}
