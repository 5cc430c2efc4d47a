#include "base/mem.h"
#include "render/plot_cells.h"
#include "support/random.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS = 201, WIDTH = 60, HEIGHT = 13 };

// A plot as a reader sees it: its text, and the scales that its tick labels give.
struct reading {
    char rows[HEIGHT][WIDTH + 1];
    int axis_column;
    double x_ticks[WIDTH], y_ticks[HEIGHT]; // NaN where there is no label
};

// The first row is the title. A label in the x axis has its middle at its value.
static void read_ticks(struct reading *reading)
{
    const char *axis = reading->rows[HEIGHT - 1];
    reading->axis_column = (int)strcspn(axis, "|");
    for (int y = 0; y < HEIGHT - 1; y++) {
        char *end = NULL;
        double value = strtod(reading->rows[y], &end);
        reading->y_ticks[y] = end == reading->rows[y] + reading->axis_column ? value : NAN;
    }
    for (int x = 0; x < WIDTH; x++)
        reading->x_ticks[x] = NAN;
    for (int x = reading->axis_column + 1; x < WIDTH; x++) {
        char *end = NULL;
        double value = strtod(axis + x, &end);
        int width = (int)(end - axis) - x;
        bool shifted = width > 1 && (x == reading->axis_column + 1 || x + width == WIDTH);
        if (width > 0 && !shifted)
            reading->x_ticks[x + width / 2] = value;
        x += width;
    }
}

static struct reading read_plot(const struct plot *plot)
{
    struct reading reading = {0};
    struct grid grid = grid_new(WIDTH, HEIGHT);
    plot_draw(grid, plot, false);
    uint32_t bits = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            bits |= grid_at(grid, x, y)->glyph;
            reading.rows[y][x] = (char)grid_at(grid, x, y)->glyph;
        }
    grid_free(&grid);
    ck_assert_uint_lt(bits, 0x80);
    read_ticks(&reading);
    return reading;
}

// The value at `place`, on the line through the first and last labels.
static double read_off(const double *ticks, int count, int place)
{
    int first = 0, last = count - 1;
    while (first < count && isnan(ticks[first]))
        first++;
    while (last > first && isnan(ticks[last]))
        last--;
    ck_assert_int_lt(first, last);
    return ticks[first] + (ticks[last] - ticks[first]) * (place - first) / (last - first);
}

static double read_x(const struct reading *reading, int column)
{
    return read_off(reading->x_ticks, WIDTH, column);
}

static double read_y(const struct reading *reading, int row)
{
    return read_off(reading->y_ticks, HEIGHT - 1, row);
}

// How many cells above the x axis hold one of `glyphs`, and where the last of them is.
static int find(const struct reading *reading, const char *glyphs, int *column, int *row)
{
    int count = 0;
    for (int y = 1; y < HEIGHT - 1; y++)
        for (int x = reading->axis_column + 1; x < WIDTH; x++)
            if (strchr(glyphs, reading->rows[y][x])) {
                count++;
                *column = x;
                *row = y;
            }
    return count;
}

static struct plot_series ramp(double *x, double *y, double x_end, double y_start, double y_end)
{
    for (int i = 0; i < POINTS; i++) {
        x[i] = x_end * i / (POINTS - 1);
        y[i] = y_start + (y_end - y_start) * i / (POINTS - 1);
    }
    return (struct plot_series){x, y, 1, POINTS, false, ""};
}

START_TEST(the_cursor_reads_true_against_round_ticks)
{
    uint64_t seed = (uint64_t)_i + 1;
    double size = pow(10, random_between(&seed, -3, 5)),
           end = pow(10, random_between(&seed, -1, 3));
    double x[POINTS], y[POINTS];
    struct plot plot = {.has_cursor = true};
    plot.series[PLOT_NOW] = ramp(x, y, end, size * random_between(&seed, -1, 0.7), size);
    int at = random_below(&seed, POINTS);
    plot.cursor = (vec2){x[at], y[at]};
    struct reading reading = read_plot(&plot);

    int column = 0, row = 0;
    ck_assert_int_eq(find(&reading, "@", &column, &row), 1);
    double a_row = read_y(&reading, 0) - read_y(&reading, 1);
    double a_column = read_x(&reading, 1) - read_x(&reading, 0);
    ck_assert_double_eq_tol(read_y(&reading, row), y[at], 0.501 * a_row);
    ck_assert_double_eq_tol(read_x(&reading, column), x[at], 1.5 * a_column);
    ck_assert_double_eq_tol(plot_x_at(&plot, WIDTH, HEIGHT, column), x[at], 0.55 * a_column);
    ck_assert_double_eq(plot_x_at(&plot, WIDTH, HEIGHT, 0), 0);
    ck_assert_double_eq(plot_x_at(&plot, WIDTH, HEIGHT, 2 * WIDTH), x[POINTS - 1]);
    ck_assert_double_gt((y[POINTS - 1] - y[0]) / a_row, (HEIGHT - 2) / 2.0); // fills half or more

    int next = 0;
    while (isnan(reading.y_ticks[next]))
        next++;
    double top = reading.y_ticks[next++];
    while (isnan(reading.y_ticks[next]))
        next++;
    double step = top - reading.y_ticks[next];
    double leading = step / pow(10, floor(log10(step) + 1e-9));
    ck_assert(fabs(leading - 1) < 1e-6 || fabs(leading - 2) < 1e-6 || fabs(leading - 5) < 1e-6);
}
END_TEST

START_TEST(the_strokes_differ_without_colour)
{
    double x[POINTS], y[PLOT_STROKES][POINTS];
    struct plot plot = {.x_unit = "s"};
    for (int i = 0; i < PLOT_STROKES; i++)
        plot.series[i] = ramp(x, y[i], 4, 2 * i, 2 * i);
    struct reading reading = read_plot(&plot);
    static const char *const looks[] = {"********", "~~~~~~~~", "++++++++",
                                        "........", "x     x",  "========"};
    for (int i = 0; i < PLOT_STROKES; i++) {
        int row = 0;
        while (row < HEIGHT - 1 && fabs(read_y(&reading, row) - y[i][0]) > 1e-9)
            row++;
        ck_assert_ptr_nonnull(strstr(reading.rows[row], looks[i]));
    }
    ck_assert_int_eq(reading.rows[HEIGHT - 1][WIDTH - 1], 's');
}
END_TEST

START_TEST(a_blow_up_leaves_the_other_curve_readable)
{
    double x[POINTS], calm[POINTS], wild[POINTS];
    struct plot plot = {.has_cursor = true};
    plot.series[PLOT_BEFORE] = ramp(x, calm, 4, 5, 0);
    plot.series[PLOT_NOW] = ramp(x, wild, 4, 0, 0);
    for (int i = 0; i < POINTS; i++)
        wild[i] = 5 * pow(1.1, i);
    plot.cursor = (vec2){4, wild[POINTS - 1]};
    struct reading reading = read_plot(&plot);
    ck_assert_double_le(read_y(&reading, 1), 10);
    ck_assert_double_ge(read_y(&reading, 1), 5);
    ck_assert_int_eq(reading.rows[1][WIDTH - 1], '^');
}
END_TEST

START_TEST(a_sweep_has_even_decades_a_marker_and_hatching)
{
    double x[POINTS], y[POINTS];
    enum plot_fault faults[POINTS];
    struct plot plot = {.log_x = true,
                        .faults = faults,
                        .mark_count = 1,
                        .marks = {{.kind = PLOT_MARK_PLACE, .to = {0.1, 0}, .name = "here"}}};
    plot.series[PLOT_NOW] = ramp(x, y, 1, 1, 2);
    for (int i = 0; i < POINTS; i++) {
        x[i] = pow(10, -2 + 4.0 * i / (POINTS - 1));
        faults[i] = x[i] > 10 ? PLOT_BLOWN_UP : x[i] > 3 ? PLOT_DOUBTFUL : PLOT_SOUND;
        y[i] = x[i] > 10 ? 1e12 : y[i];
    }
    struct reading reading = read_plot(&plot);
    ck_assert_double_lt(read_y(&reading, 0), 3);
    int left = reading.axis_column + 1;
    double decade = (WIDTH - 1 - left) / 4.0;
    int column = 0, row = 0, ticks = 0;
    for (int i = 0; i < WIDTH; i++)
        if (!isnan(reading.x_ticks[i])) {
            ck_assert_double_eq_tol(i, left + decade * log10(100 * reading.x_ticks[i]), 0.51);
            ticks++;
        }
    ck_assert_int_ge(ticks, 3);
    ck_assert_int_eq(reading.rows[HEIGHT - 2][left + (int)(decade + 0.5)], '|');
    ck_assert_int_gt(find(&reading, "/", &column, &row), 4 * decade);
    ck_assert_int_gt(find(&reading, "\\", &column, &row), 2 * decade);
    ck_assert_ptr_nonnull(strstr(reading.rows[0], "// blows up"));
    for (int i = 1; i < HEIGHT - 1; i++)
        ck_assert_double_ge(strcspn(reading.rows[i], "/") + 1,
                            reading.axis_column + 3 * decade - 1);
}
END_TEST

START_TEST(a_phase_plot_closes_its_loop)
{
    double x[POINTS], y[POINTS];
    for (int i = 0; i < POINTS; i++) {
        x[i] = 3 * cos(2 * M_PI * i / (POINTS - 1));
        y[i] = 2 * sin(2 * M_PI * i / (POINTS - 1));
    }
    struct plot plot = {.series[PLOT_NOW] = {x, y, 1, POINTS, false, ""}};
    struct reading reading = read_plot(&plot);
    int quadrants = 0;
    for (int row = 0; row < HEIGHT - 1; row++)
        for (int column = 0; column < WIDTH; column++)
            if (reading.rows[row][column] == '*') {
                double u = read_x(&reading, column) / 3, v = read_y(&reading, row) / 2;
                ck_assert_double_eq_tol(hypot(u, v), 1, 0.15); // half a row is 0.125
                quadrants |= 1 << (2 * (u > 0) + (v > 0));
            }
    ck_assert_int_eq(quadrants, 15);
}
END_TEST

START_TEST(a_moving_cursor_changes_two_cells)
{
    double x[POINTS], y[POINTS];
    struct plot plot = {.series[PLOT_NOW] = ramp(x, y, 4, 0, 0), .has_cursor = true};
    for (int i = 0; i < POINTS; i++)
        y[i] = exp(-x[i]) * cos(4 * x[i]);
    struct reading last = read_plot(&plot);
    for (int at = 0; at < POINTS; at++) {
        plot.cursor = (vec2){x[at], y[at]};
        struct reading next = read_plot(&plot);
        int changed = 0;
        for (int i = 0; i < HEIGHT * WIDTH; i++)
            changed += next.rows[i / WIDTH][i % WIDTH] != last.rows[i / WIDTH][i % WIDTH];
        ck_assert_int_le(changed, 2);
        last = next;
    }
}
END_TEST

START_TEST(curves_that_coincide_all_show)
{
    double x[POINTS], y[POINTS];
    struct plot_series line = ramp(x, y, 4, 1, 2);
    struct plot plot = {.series = {[PLOT_NOW] = line, [PLOT_BEFORE] = line, [PLOT_THEORY] = line}};
    struct grid grid = grid_new(WIDTH, HEIGHT);
    plot_draw(grid, &plot, _i);
    int cells[ROLE_COUNT] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        cells[grid.cells[i].role]++;
    ck_assert_int_gt(cells[ROLE_BODY], WIDTH / 2);
    ck_assert_int_ge(cells[ROLE_GHOST], 4);
    ck_assert_int_ge(cells[ROLE_TARGET], 4);
    grid_free(&grid);
}
END_TEST

START_TEST(coarse_steps_can_be_counted)
{
    const double x[] = {0, 1, 2, 3, 4}, y[] = {4, -6, 9, -13.5, 20};
    struct plot plot = {.series[PLOT_NOW] = {x, y, 1, COUNT(x), true, ""}, .stems = true};
    struct reading reading = read_plot(&plot);
    int column = 0, row = 0;
    ck_assert_int_eq(find(&reading, "*", &column, &row), COUNT(x));
    ck_assert_double_eq_tol(read_x(&reading, column), 3, 0.1); // the lowest
    ck_assert_int_eq(reading.rows[row - 1][column], '|');
}
END_TEST

START_TEST(a_label_stands_by_its_mark_and_off_the_curve)
{
    double x[POINTS], y[POINTS];
    struct plot plot = {.series[PLOT_NOW] = ramp(x, y, 4, 0, 8)};
    int column = 0, row = 0;
    struct reading bare = read_plot(&plot);
    int curve = find(&bare, "*", &column, &row);
    plot.marks[plot.mark_count++] =
        (struct plot_mark){.kind = PLOT_MARK_POINT, .to = {2, 4}, .name = "half", .value = "4 m"};
    struct reading marked = read_plot(&plot);
    ck_assert_int_eq(find(&marked, "*", &column, &row), curve - 1);
    int label_column = 0, label_row = 0;
    ck_assert_int_eq(find(&marked, "#", &column, &row), 1);
    ck_assert_int_eq(find(&marked, "f", &label_column, &label_row), 1);
    ck_assert_int_le(abs(label_row - row), 2);
    ck_assert_int_le(abs(label_column - column), 8);
}
END_TEST

START_TEST(any_data_at_any_size_stays_in_its_area)
{
    static const double odd[] = {NAN, INFINITY, -1e308, 1e308,  1e-320,
                                 0,   1,        1e99,   -1e-99, 1 + 1e-15};
    uint64_t seed = 3;
    for (int i = 0; i < 5000; i++) {
        double values[PLOT_STROKES + 10]; // the last series reads up to 4 + 3 * 2 places on
        for (int j = 0; j < COUNT(values); j++)
            values[j] = i % 3 ? odd[random_below(&seed, COUNT(odd))] : random_between(&seed, -9, 9);
        const enum plot_fault faults[] = {i % 3, PLOT_SOUND, PLOT_BLOWN_UP};
        struct plot plot = {
            .title = "spin",
            .x_unit = "rad/s",
            .log_x = i % 2,
            .stems = true,
            .x_from = values[0],
            .x_to = values[i % 4],
            .faults = faults,
            .marks = {{i % 5, {values[1], values[3]}, {values[2], values[5]}, "a", "b", false}},
            .mark_count = 1,
            .has_cursor = true,
            .cursor = {values[6], values[7]}};
        for (int j = 0; j < PLOT_STROKES; j++)
            plot.series[j] = (struct plot_series){
                values + j, values + 4 + j, 2, random_below(&seed, 4), i % 11 < 5, "name"};
        struct grid screen = grid_new(34, 12);
        int width = random_below(&seed, 31), height = random_below(&seed, 9), stray = 0;
        struct grid area = grid_view(screen, 2, 2, width, height);
        plot_draw(area, &plot, i % 7 < 3);
        grid_fill(area, ' ', ROLE_PLAIN);
        for (int j = 0; j < screen.width * screen.height; j++)
            stray += screen.cells[j].glyph != ' ';
        ck_assert_int_eq(stray, 0);
        grid_free(&screen);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, the_cursor_reads_true_against_round_ticks, 0, 40);
    tcase_add_test(cases, the_strokes_differ_without_colour);
    tcase_add_test(cases, a_blow_up_leaves_the_other_curve_readable);
    tcase_add_test(cases, a_sweep_has_even_decades_a_marker_and_hatching);
    tcase_add_test(cases, a_phase_plot_closes_its_loop);
    tcase_add_test(cases, a_moving_cursor_changes_two_cells);
    tcase_add_loop_test(cases, curves_that_coincide_all_show, 0, 2);
    tcase_add_test(cases, coarse_steps_can_be_counted);
    tcase_add_test(cases, a_label_stands_by_its_mark_and_off_the_curve);
    tcase_add_test(cases, any_data_at_any_size_stays_in_its_area);
}
