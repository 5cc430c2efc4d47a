#include "base/mem.h"
#include "render/cells.h"
#include "support/random.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

// The square from -1 to 1 at 20 columns and 10 rows a metre, with its origin in this cell.
enum { WIDTH = 41, HEIGHT = 21, ORIGIN_X = 20, ORIGIN_Y = 10 };

static const struct ink solid_ink = {STROKE_SOLID, ROLE_BODY};

struct sheet {
    struct drawing drawing;
    bool braille;
    struct grid grid;
};

static void start(struct sheet *sheet, bool braille)
{
    *sheet = (struct sheet){drawing_new(WIDTH, HEIGHT), braille, grid_new(WIDTH, HEIGHT)};
    sheet->drawing.sprites = "src/scenes/archerfish/sprites.txt";
    camera_frame(&sheet->drawing.camera, (struct box){{-1, -1}, {1, 1}},
                 (struct margins){0.5, 0.5, 0.5, 0.5});
}

static struct grid cells(const struct sheet *sheet)
{
    cells_draw(sheet->grid, &sheet->drawing, sheet->braille);
    return sheet->grid;
}

static char *finish(struct sheet *sheet)
{
    struct buf text = {0};
    grid_print(cells(sheet), &text);
    grid_free(&sheet->grid);
    drawing_free(&sheet->drawing);
    return buf_take(&text);
}

static uint32_t glyph(const struct sheet *sheet, int x, int y)
{
    return grid_at(cells(sheet), x, y)->glyph;
}

static int count_ink(struct grid grid)
{
    int count = 0;
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            count += grid_at(grid, x, y)->glyph != ' ';
    return count;
}

static const struct {
    vec2 to;
    int step_x, step_y;
    uint32_t glyph;
} straight[] = {
    {{1, 0}, 1, 0, '-'},     {{0, 1}, 0, -1, '|'},      {{0.5, 1}, 1, -1, '/'},
    {{0.5, -1}, 1, 1, '\\'}, {{-0.5, 1}, -1, -1, '\\'},
};

START_TEST(a_line_takes_the_glyph_of_its_slope)
{
    struct sheet sheet;
    start(&sheet, false);
    drawing_line(&sheet.drawing, (vec2){0, 0}, straight[_i].to, solid_ink);
    for (int i = 1; i < 10; i++)
        ck_assert_uint_eq(
            glyph(&sheet, ORIGIN_X + i * straight[_i].step_x, ORIGIN_Y + i * straight[_i].step_y),
            straight[_i].glyph);
    free(finish(&sheet));
}
END_TEST

START_TEST(a_shallow_line_has_one_glyph_a_column_and_on_the_line)
{
    uint64_t seed = (uint64_t)_i + 1;
    double slope = random_between(&seed, -0.9, 0.9);
    struct sheet sheet;
    start(&sheet, false);
    drawing_line(&sheet.drawing, (vec2){-1e6, -1e6 * slope}, (vec2){1e6, 1e6 * slope}, solid_ink);
    for (int x = 0; x < WIDTH; x++) {
        ck_assert_int_eq(count_ink(grid_view(cells(&sheet), x, 0, 1, HEIGHT)), 1);
        int y = 0;
        while (glyph(&sheet, x, y) == ' ')
            y++;
        ck_assert_double_eq_tol(y, ORIGIN_Y - slope * (x - ORIGIN_X) / 2, 0.61);
    }
    free(finish(&sheet));
}
END_TEST

START_TEST(a_line_at_45_degrees_is_a_stair_whichever_way_it_is_drawn)
{
    struct sheet sheet;
    start(&sheet, false);
    double way = _i ? 1 : -1;
    drawing_line(&sheet.drawing, (vec2){-way, -way - 0.025}, (vec2){way, way - 0.025}, solid_ink);
    for (int i = -8; i <= 8; i++) {
        ck_assert_uint_eq(glyph(&sheet, ORIGIN_X + 2 * i, ORIGIN_Y - i), '_');
        ck_assert_uint_eq(glyph(&sheet, ORIGIN_X + 2 * i + 1, ORIGIN_Y - i), '/');
    }
    free(finish(&sheet));
}
END_TEST

START_TEST(a_circle_is_twice_as_many_columns_as_rows)
{
    struct sheet sheet;
    start(&sheet, false);
    drawing_arc(&sheet.drawing, (struct arc){{0, 0}, 0.8, 0.3, 2 * M_PI}, solid_ink);
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X + 16, ORIGIN_Y), '|');
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X - 16, ORIGIN_Y), '|');
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X, ORIGIN_Y + 8), '-');
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X, ORIGIN_Y - 8), '-');
    free(finish(&sheet));
}
END_TEST

START_TEST(a_braille_disc_has_the_dots_of_its_area)
{
    struct sheet sheet;
    start(&sheet, true);
    drawing_add_disc(&sheet.drawing, (vec2){0.1, -0.1}, 0.7);
    drawing_fill(&sheet.drawing, ROLE_BODY);
    int dots = 0;
    cells(&sheet);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        for (int bit = 0; bit < 8 && sheet.grid.cells[i].glyph != ' '; bit++)
            dots += (int)(sheet.grid.cells[i].glyph >> bit & 1);
    ck_assert_double_eq_tol(dots / (M_PI * 28 * 28), 1, 0.01); // 40 dots a metre
    free(finish(&sheet));
}
END_TEST

START_TEST(braille_dots_follow_unicode)
{
    struct sheet sheet;
    start(&sheet, true);
    // Along the bottom row of dots of the origin's cells, and down their left column.
    drawing_line(&sheet.drawing, (vec2){0.2, -0.0375}, (vec2){0.8, -0.0375}, solid_ink);
    drawing_line(&sheet.drawing, (vec2){-0.0125, 0.2}, (vec2){-0.0125, 0.8}, solid_ink);
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X + 10, ORIGIN_Y), 0x28C0); // dots 7 and 8
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X, ORIGIN_Y - 5), 0x2847);  // dots 1, 2, 3 and 7
    free(finish(&sheet));
}
END_TEST

START_TEST(arrows_point_the_way_that_they_go)
{
    struct sheet sheet;
    start(&sheet, false);
    drawing_arrow(&sheet.drawing, (vec2){0, 0}, (vec2){-0.26, 0}, ROLE_FORCE);
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X - 5, ORIGIN_Y), '<');
    // Anticlockwise ends going up on the right; clockwise ends going right at the top.
    drawing_curved_arrow(&sheet.drawing, (struct arc){{0, 0}, 0.8, -1, 1.02}, ROLE_FORCE);
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X + 16, ORIGIN_Y), '^');
    drawing_curved_arrow(&sheet.drawing, (struct arc){{0, 0}, 0.8, M_PI / 2 + 1, -1.02},
                         ROLE_FORCE);
    ck_assert_uint_eq(glyph(&sheet, ORIGIN_X, ORIGIN_Y - 8), '>');
    free(finish(&sheet));
}
END_TEST

START_TEST(a_ghost_is_all_dots_and_a_body_is_dense)
{
    struct sheet sheet;
    start(&sheet, false);
    drawing_add_capsule(&sheet.drawing, (vec2){-0.8, 0}, (vec2){0.8, 0.5}, 0.3);
    drawing_fill(&sheet.drawing, ROLE_GHOST);
    drawing_sprite(&sheet.drawing, "fish", (vec2){0, -0.5}, false, ROLE_GHOST);
    drawing_line(&sheet.drawing, (vec2){-1, -1}, (vec2){1, 1},
                 (struct ink){STROKE_DOTTED, ROLE_GHOST});
    ck_assert_int_gt(count_ink(cells(&sheet)), 100);
    char *ghost = finish(&sheet);
    ck_assert_uint_eq(strspn(ghost, " \n.:'"), strlen(ghost));
    free(ghost);

    start(&sheet, false);
    drawing_add_capsule(&sheet.drawing, (vec2){-0.8, 0}, (vec2){0.8, 0}, 0.3);
    drawing_fill(&sheet.drawing, ROLE_BODY);
    for (int x = -16; x <= 16; x++)
        ck_assert_uint_eq(glyph(&sheet, ORIGIN_X + x, ORIGIN_Y + 1), '#');
    ck_assert_int_eq(count_ink(grid_view(cells(&sheet), 0, ORIGIN_Y + 2, WIDTH, HEIGHT)), 0);
    free(finish(&sheet));
}
END_TEST

START_TEST(labels_of_one_corner_all_stay_whole)
{
    static const char *const names[] = {"alpha", "bravo", "charlie"};
    struct sheet sheet;
    start(&sheet, false);
    for (int i = 0; i < COUNT(names); i++)
        drawing_label(&sheet.drawing, (vec2){_i % 2 ? 1 : -1, _i / 2 ? 1 : -1}, (vec2){1, 1},
                      names[i], ROLE_PLAIN);
    char *text = finish(&sheet);
    for (int i = 0; i < COUNT(names); i++)
        ck_assert_ptr_nonnull(strstr(text, names[i]));
    free(text);
}
END_TEST

START_TEST(the_scale_bar_is_as_long_as_it_says)
{
    struct sheet sheet;
    start(&sheet, false);
    drawing_scale_bar(&sheet.drawing, sheet.drawing.camera.scale, 20);
    char *text = finish(&sheet);
    text[strcspn(text, "\n")] = '\0';
    ck_assert_str_eq(text, "|---------| 50 cm"); // ten columns from end to end
    free(text);
}
END_TEST

static double any_number(uint64_t *seed)
{
    static const double odd[] = {NAN, INFINITY, -INFINITY, 1e308, -1e308, 1e-320, 0, 3e9};
    return random_below(seed, 4) ? random_between(seed, -2, 2)
                                 : odd[random_below(seed, COUNT(odd))];
}

static vec2 any_point(uint64_t *seed)
{
    double x = any_number(seed);
    return (vec2){x, any_number(seed)};
}

START_TEST(nothing_is_drawn_outside_the_grid)
{
    uint64_t seed = 7;
    for (int i = 0; i < 3000; i++) {
        struct grid screen = grid_new(30, 16);
        int width = random_below(&seed, 20), height = random_below(&seed, 10);
        struct sheet sheet = {drawing_new(width, height), i % 2,
                              grid_view(screen, 5, 3, width, height)};
        sheet.drawing.sprites = "src/scenes/archerfish/sprites.txt";
        vec2 a = any_point(&seed), b = any_point(&seed), c = any_point(&seed);
        camera_frame(&sheet.drawing.camera, (struct box){c, any_point(&seed)},
                     (struct margins){1, 1, 1, 1});
        drawing_line(&sheet.drawing, a, b,
                     (struct ink){(enum stroke)(i % (STROKE_BAR + 1)), ROLE_BODY});
        drawing_arrow(&sheet.drawing, b, c, ROLE_FORCE);
        drawing_curved_arrow(&sheet.drawing, (struct arc){a, b.x, b.y, c.x}, ROLE_FORCE);
        drawing_add_capsule(&sheet.drawing, a, b, c.y);
        drawing_fill(&sheet.drawing, ROLE_BODY);
        drawing_sprite(&sheet.drawing, "fish", a, i % 3, ROLE_BODY);
        drawing_mark(&sheet.drawing, b, "(+)", ROLE_TARGET);
        drawing_label(&sheet.drawing, a, c, "label", ROLE_PLAIN);
        drawing_scale_bar(&sheet.drawing, sheet.drawing.camera.scale, width);
        int inside = count_ink(cells(&sheet));
        ck_assert_int_eq(count_ink(screen), inside);
        drawing_free(&sheet.drawing);
        grid_free(&screen);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_line_takes_the_glyph_of_its_slope, 0, COUNT(straight));
    tcase_add_loop_test(cases, a_shallow_line_has_one_glyph_a_column_and_on_the_line, 0, 20);
    tcase_add_loop_test(cases, a_line_at_45_degrees_is_a_stair_whichever_way_it_is_drawn, 0, 2);
    tcase_add_test(cases, a_circle_is_twice_as_many_columns_as_rows);
    tcase_add_test(cases, a_braille_disc_has_the_dots_of_its_area);
    tcase_add_test(cases, braille_dots_follow_unicode);
    tcase_add_test(cases, arrows_point_the_way_that_they_go);
    tcase_add_test(cases, a_ghost_is_all_dots_and_a_body_is_dense);
    tcase_add_loop_test(cases, labels_of_one_corner_all_stay_whole, 0, 4);
    tcase_add_test(cases, the_scale_bar_is_as_long_as_it_says);
    tcase_add_test(cases, nothing_is_drawn_outside_the_grid);
}
