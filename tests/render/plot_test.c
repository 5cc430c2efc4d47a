#include "base/mem.h"
#include "render/plot.h"
#include "support/random.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS = 201, WIDTH = 60, HEIGHT = 12 };

// A plot as a reader sees it: its text, and the scales that its tick labels give.
struct reading {
    char rows[HEIGHT][WIDTH + 1];
    int axis_column;
    double x_ticks[WIDTH], y_ticks[HEIGHT]; // NaN where there is no label
};

static void read_ticks(struct reading *reading)
{
    const char *axis = reading->rows[HEIGHT - 2], *labels = reading->rows[HEIGHT - 1];
    for (int y = 0; y < HEIGHT - 1; y++) {
        char *end = NULL;
        double value = strtod(reading->rows[y], &end);
        bool labelled = end != reading->rows[y];
        reading->y_ticks[y] = labelled ? value : NAN;
        if (labelled)
            reading->axis_column = (int)(end - reading->rows[y]) + 1;
    }
    for (int x = 0; x < WIDTH; x++) {
        int start = x;
        while (start > 0 && labels[start - 1] != ' ')
            start--;
        reading->x_ticks[x] =
            axis[x] == '+' && labels[x] != ' ' ? strtod(labels + start, NULL) : NAN;
    }
}

static struct reading read_plot(const struct plot *plot)
{
    struct reading reading = {0};
    struct grid grid = grid_new(WIDTH, HEIGHT);
    plot_draw(grid, plot);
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
    for (int y = 0; y < HEIGHT - 2; y++)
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
    return (struct plot_series){x, y, 1, POINTS, POINTS};
}

START_TEST(the_cursor_reads_true_against_round_ticks)
{
    uint64_t seed = (uint64_t)_i + 1;
    double size = pow(10, random_between(&seed, -3, 5)),
           end = pow(10, random_between(&seed, -1, 3));
    double x[POINTS], y[POINTS];
    struct plot plot = {.cursor = true};
    plot.series[PLOT_NOW] = ramp(x, y, end, size * random_between(&seed, -1, 0.7), size);
    int shown = plot.series[PLOT_NOW].shown = POINTS / 2 + random_below(&seed, POINTS / 2);
    struct reading reading = read_plot(&plot);

    int column = 0, row = 0;
    ck_assert_int_eq(find(&reading, "@", &column, &row), 1);
    double a_row = read_y(&reading, 0) - read_y(&reading, 1);
    double a_column = read_x(&reading, 1) - read_x(&reading, 0);
    ck_assert_double_eq_tol(read_y(&reading, row), y[shown - 1], 0.501 * a_row);
    ck_assert_double_eq_tol(read_x(&reading, column), x[shown - 1], 1.5 * a_column);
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

START_TEST(the_three_strokes_differ_without_colour)
{
    double x[POINTS], y[PLOT_STROKES][POINTS];
    struct plot plot = {.x_unit = "s"};
    for (int i = 0; i < PLOT_STROKES; i++)
        plot.series[i] = ramp(x, y[i], 4, 1 + 2 * i, 1 + 2 * i);
    struct reading reading = read_plot(&plot);
    static const char *const looks[] = {"--------", ". . . . ", "o   o   "};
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
    struct plot plot = {.cursor = true};
    plot.series[PLOT_BEFORE] = ramp(x, calm, 4, 5, 0);
    plot.series[PLOT_NOW] = ramp(x, wild, 4, 0, 0);
    for (int i = 0; i < POINTS; i++)
        wild[i] = 5 * pow(1.1, i);
    struct reading reading = read_plot(&plot);
    ck_assert_double_le(read_y(&reading, 0), 10);
    ck_assert_double_ge(read_y(&reading, 0), 5);
    ck_assert_int_eq(reading.rows[0][WIDTH - 1], '^');
}
END_TEST

START_TEST(a_sweep_has_even_decades_a_marker_and_hatching)
{
    double x[POINTS], y[POINTS];
    bool unstable[POINTS];
    struct plot plot = {.log_x = true, .marked = true, .mark_x = 0.1, .unstable = unstable};
    plot.series[PLOT_NOW] = ramp(x, y, 1, 1, 2);
    for (int i = 0; i < POINTS; i++) {
        x[i] = pow(10, -2 + 4.0 * i / (POINTS - 1));
        unstable[i] = x[i] > 10;
        y[i] = unstable[i] ? 1e12 : y[i];
    }
    struct reading reading = read_plot(&plot);
    ck_assert_double_lt(read_y(&reading, 0), 3);
    double decade = (WIDTH - 1 - reading.axis_column) / 4.0;
    int column = 0, row = 0, ticks = 0;
    for (int i = 0; i < WIDTH; i++)
        if (!isnan(reading.x_ticks[i])) {
            ck_assert_double_eq_tol(
                i, reading.axis_column + decade * log10(100 * reading.x_ticks[i]), 0.51);
            ticks++;
        }
    ck_assert_int_ge(ticks, 3);
    ck_assert_int_eq(reading.rows[0][reading.axis_column + (int)(decade + 0.5)], '|');
    ck_assert_int_gt(find(&reading, "/", &column, &row), 4 * decade);
    for (int i = 0; i < HEIGHT - 2; i++)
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
    struct plot plot = {.series[PLOT_THEORY] = {x, y, 1, POINTS, POINTS}};
    struct reading reading = read_plot(&plot);
    int quadrants = 0;
    for (int row = 0; row < HEIGHT - 1; row++)
        for (int column = 0; column < WIDTH; column++)
            if (reading.rows[row][column] == 'o') {
                double u = read_x(&reading, column) / 3, v = read_y(&reading, row) / 2;
                ck_assert_double_eq_tol(hypot(u, v), 1, 0.15); // half a row is 0.125
                quadrants |= 1 << (2 * (u > 0) + (v > 0));
            }
    ck_assert_int_eq(quadrants, 15);
}
END_TEST

START_TEST(a_growing_curve_changes_only_at_its_end)
{
    double x[POINTS], y[POINTS];
    struct plot plot = {.series[PLOT_NOW] = ramp(x, y, 4, 0, 0), .cursor = true};
    for (int i = 0; i < POINTS; i++)
        y[i] = exp(-x[i]) * cos(4 * x[i]);
    plot.series[PLOT_NOW].shown = 1;
    struct reading last = read_plot(&plot);
    for (int shown = 2; shown <= POINTS; shown++) {
        plot.series[PLOT_NOW].shown = shown;
        struct reading next = read_plot(&plot);
        int changed = 0;
        for (int i = 0; i < HEIGHT * WIDTH; i++)
            changed += next.rows[i / WIDTH][i % WIDTH] != last.rows[i / WIDTH][i % WIDTH];
        ck_assert_int_le(changed, 5); // the cursor's two marks, old and new, and one more glyph
        last = next;
    }
}
END_TEST

START_TEST(any_data_at_any_size_stays_in_its_area)
{
    static const double odd[] = {NAN, INFINITY, -1e308, 1e308,  1e-320,
                                 0,   1,        1e99,   -1e-99, 1 + 1e-15};
    uint64_t seed = 3;
    for (int i = 0; i < 5000; i++) {
        double values[12];
        for (int j = 0; j < COUNT(values); j++)
            values[j] = i % 3 ? odd[random_below(&seed, COUNT(odd))] : random_between(&seed, -9, 9);
        const bool unstable[] = {i % 5 == 0, false, true};
        struct plot plot = {.x_unit = "rad/s",
                            .log_x = i % 2,
                            .braille = i % 7 == 0,
                            .cursor = true,
                            .x_from = values[0],
                            .x_to = values[i % 4],
                            .marked = true,
                            .mark_x = values[2],
                            .unstable = unstable};
        for (int j = 0; j < PLOT_STROKES; j++)
            plot.series[j] = (struct plot_series){values + j, values + 4 + j, 2,
                                                  random_below(&seed, 4), random_below(&seed, 5)};
        struct grid screen = grid_new(34, 12);
        int width = random_below(&seed, 31), height = random_below(&seed, 9), stray = 0;
        struct grid area = grid_view(screen, 2, 2, width, height);
        plot_draw(area, &plot);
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
    tcase_add_test(cases, the_three_strokes_differ_without_colour);
    tcase_add_test(cases, a_blow_up_leaves_the_other_curve_readable);
    tcase_add_test(cases, a_sweep_has_even_decades_a_marker_and_hatching);
    tcase_add_test(cases, a_phase_plot_closes_its_loop);
    tcase_add_test(cases, a_growing_curve_changes_only_at_its_end);
    tcase_add_test(cases, any_data_at_any_size_stays_in_its_area);
}
