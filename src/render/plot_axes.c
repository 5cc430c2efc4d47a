#include "render/plot_axes.h"

#include "base/number.h"
#include "base/text.h"
#include "render/plot_range.h"
#include "render/raster.h"

#include <string.h>

enum { LEAST_ROWS = 2, LEAST_COLUMNS = 4, MOST_ROWS_A_TICK = 5, LEAST_TICK_COLUMNS = 6 };
enum { TICK_DIGITS = 6 };

// A curve may pass the middle of the top and bottom rows by this much of a row.
#define OVERHANG_TOP 0.4
#define OVERHANG_BOTTOM 0.25

// 1, 2, 5, 10, 20 and so on, both ways from index 0.
static double round_number(int index)
{
    static const double leading[] = {1, 2, 5};
    int decade = raster_floor(index / 3.0);
    return leading[index - 3 * decade] * pow(10, decade);
}

static int round_index_from(double least)
{
    int index = 3 * raster_floor(log10(least));
    while (round_number(index) < least * (1 - 1e-9))
        index++;
    return index;
}

// A label names the middle of its row, so ticks fall a whole number of rows apart.
// Row i from the bottom stands for (bottom + i) * step / rows_a_tick.
struct y_ticks {
    double step, bottom;
    int rows_a_tick;
};

static bool fit_y(struct y_ticks *ticks, struct span span, int rows)
{
    double unit = ticks->step / ticks->rows_a_tick;
    double highest = floor(span.low / unit + OVERHANG_BOTTOM);
    double lowest = ceil(span.high / unit - OVERHANG_TOP) - (rows - 1);
    if (lowest > highest)
        return false;
    ticks->bottom = span.low >= 0 && lowest <= 0 ? 0 : ceil((lowest + highest) / 2);
    double first = ceil(ticks->bottom / ticks->rows_a_tick);
    return (first + 1) * ticks->rows_a_tick <= ticks->bottom + rows - 1;
}

// The ticks that make the curve tallest, with two labels or more.
static struct y_ticks choose_y(struct span span, int rows)
{
    struct y_ticks best = {0};
    double least = INFINITY;
    for (int apart = rows > 8 ? 2 : 1; apart <= MOST_ROWS_A_TICK && apart < rows; apart++) {
        int index = round_index_from((span.high - span.low) / rows * apart);
        for (int i = 0; i < 4; i++) {
            struct y_ticks ticks = {.step = round_number(index + i), .rows_a_tick = apart};
            double cost = ticks.step / apart * (apart == 1 ? 1.1 : 1);
            if (cost < least && fit_y(&ticks, span, rows)) {
                least = cost;
                best = ticks;
            }
        }
    }
    if (isfinite(least))
        return best;
    // Two rows cannot have zero on one of them and reach both sides of it.
    double step = round_number(round_index_from(span.high - span.low));
    return (struct y_ticks){step, round(span.low / step), 1};
}

static bool y_label(struct y_ticks ticks, int row, struct number_text *label)
{
    double tick = (ticks.bottom + row) / ticks.rows_a_tick;
    if (tick != floor(tick))
        return false;
    *label = number_rounded(tick * ticks.step, TICK_DIGITS);
    return true;
}

// Returns the column of the axis.
static int draw_y_axis(struct grid area, struct y_ticks ticks, int rows)
{
    int column = 0;
    struct number_text label;
    for (int row = 0; row < rows; row++)
        if (y_label(ticks, row, &label) && (int)strlen(label.text) >= column)
            column = (int)strlen(label.text) + 1;
    for (int row = 0; row < rows; row++) {
        int y = rows - 1 - row;
        bool ticked = y_label(ticks, row, &label);
        if (ticked)
            grid_text(area, column - 1 - (int)strlen(label.text), y, label.text, ROLE_PLAIN);
        grid_put(area, column, y, ticked || row == 0 ? '+' : '|', ROLE_FRAME);
        if (row == 0 || ticks.bottom + row == 0)
            for (int x = column + 1; x < area.width; x++)
                grid_put(area, x, y, row == 0 || (x - column) % 4 == 2 ? '-' : ' ', ROLE_FRAME);
    }
    return column;
}

struct x_labels {
    struct grid area;
    const struct plot_axes *axes;
    int free_from, free_to; // the columns that a label may still take
};

static void draw_x_tick(struct x_labels *labels, double value)
{
    struct grid area = labels->area, field = labels->axes->field;
    int x = raster_floor(plot_axes_cell(labels->axes, value, 0).x);
    if (x < 0 || x >= field.width)
        return;
    grid_put(field, x, field.height - 1, '+', ROLE_FRAME);
    struct number_text label = number_rounded(value, TICK_DIGITS);
    int width = (int)strlen(label.text), start = area.width - field.width + x - width / 2;
    if (start + width > area.width)
        start = area.width - width;
    if (start >= labels->free_from && start + width <= labels->free_to)
        labels->free_from = grid_text(area, start, area.height - 1, label.text, ROLE_PLAIN) + 1;
}

static void draw_linear_ticks(struct x_labels *labels, struct span span)
{
    int columns = labels->axes->field.width;
    double apart = LEAST_TICK_COLUMNS + columns / 30.0;
    double step =
        round_number(round_index_from((span.high - span.low) * fmin(apart / columns, 0.5)));
    double first = ceil(span.low / step - 1e-6);
    for (int i = 0; i < columns && first + i <= span.high / step + 1e-2; i++)
        draw_x_tick(labels, (first + i) * step);
}

static void draw_log_ticks(struct x_labels *labels, struct span span)
{
    double decade = labels->axes->scale.x; // columns
    int index = round_index_from(span.low), stride = 1;
    if (decade < 3 * LEAST_TICK_COLUMNS - 2) {
        index = 3 * raster_floor((index + 2) / 3.0);
        stride = 3 * (int)ceil(LEAST_TICK_COLUMNS / decade);
    }
    for (; round_number(index) <= span.high * (1 + 1e-9); index += stride)
        draw_x_tick(labels, round_number(index));
}

static void draw_x_axis(struct grid area, const struct plot_axes *axes, struct span span,
                        const char *unit)
{
    struct x_labels labels = {area, axes, 0, area.width};
    if (unit && *unit) {
        labels.free_to -= text_width(unit) + 1;
        grid_text(area, labels.free_to + 1, area.height - 1, unit, ROLE_PLAIN);
    }
    if (axes->log_x && span.high >= 8 * span.low)
        draw_log_ticks(&labels, span);
    else
        draw_linear_ticks(&labels, span);
}

bool plot_axes_draw(struct grid area, const struct plot *plot, struct plot_axes *axes)
{
    int rows = area.height - 1;
    if (rows < LEAST_ROWS)
        return false;
    struct y_ticks ticks = choose_y(plot_range_y(plot), rows);
    int column = draw_y_axis(area, ticks, rows);
    struct grid field = grid_view(area, column, 0, area.width - column, rows);
    if (field.width < LEAST_COLUMNS)
        return false;

    struct span span = plot_range_x(plot);
    double from = plot->log_x ? log10(span.low) : span.low;
    double to = plot->log_x ? log10(span.high) : span.high;
    double unit = ticks.step / ticks.rows_a_tick;
    // A short unit follows the last tick's label, so the axis runs on a little past that tick.
    int spare = plot->x_unit && *plot->x_unit ? text_width(plot->x_unit) + 2 : 0;
    if (spare > field.width / 6)
        spare = 0;
    *axes = (struct plot_axes){.field = field,
                               .log_x = plot->log_x,
                               .corner = {from, ticks.bottom * unit},
                               .scale = {(field.width - 1 - spare) / (to - from), 1 / unit}};
    draw_x_axis(area, axes, span, plot->x_unit);
    return true;
}
