#include "render/plot_axes.h"

#include "base/number.h"
#include "base/text.h"
#include "render/plot_ticks.h"
#include "render/raster.h"

#include <string.h>

enum { LEAST_ROWS = 2, LEAST_COLUMNS = 4, MOST_ROWS_A_TICK = 5, LEAST_TICK_COLUMNS = 6 };

// A curve may pass the middle of the top and bottom rows by this much of a row.
#define OVERHANG_TOP 0.4
#define OVERHANG_BOTTOM 0.4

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
        int index = plot_round_index((span.high - span.low) / rows * apart);
        for (int i = 0; i < 4; i++) {
            struct y_ticks ticks = {.step = plot_round_number(index + i), .rows_a_tick = apart};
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
    double step = plot_round_number(plot_round_index(span.high - span.low));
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

static int widest_y_label(struct y_ticks ticks, int rows)
{
    int width = 0;
    struct number_text label;
    for (int row = 0; row < rows; row++)
        if (y_label(ticks, row, &label) && (int)strlen(label.text) > width)
            width = (int)strlen(label.text);
    return width;
}

bool plot_axes_fit(const struct plot *plot, int width, int height, struct plot_axes *axes)
{
    int rows = height - 1;
    if (rows < LEAST_ROWS)
        return false;
    struct span span = plot_range_x(plot);
    struct y_ticks ticks = choose_y(plot_range_y(plot, span), rows);
    int left = widest_y_label(ticks, rows) + 1, columns = width - left;
    if (columns < LEAST_COLUMNS)
        return false;
    double from = plot->log_x ? log10(span.low) : span.low;
    double to = plot->log_x ? log10(span.high) : span.high;
    double unit = ticks.step / ticks.rows_a_tick;
    // A short unit follows the last tick's label, so the axis runs on a little past that tick.
    int spare = *plot->x_unit ? text_width(plot->x_unit) + 2 : 0;
    if (spare > columns / 8)
        spare = 0;
    *axes = (struct plot_axes){.left = left,
                               .columns = columns,
                               .rows = rows,
                               .x = span,
                               .y = ticks,
                               .log_x = plot->log_x,
                               .corner = {from, ticks.bottom * unit},
                               .scale = {(columns - 1 - spare) / (to - from), 1 / unit}};
    return true;
}

static void draw_y_axis(struct grid area, const struct plot_axes *axes, bool unicode)
{
    static const uint32_t glyphs[2][2] = {{'|', '+'}, {U'│', U'┤'}};
    int column = axes->left - 1;
    for (int row = 0; row < axes->rows; row++) {
        struct number_text label;
        int y = axes->rows - 1 - row;
        bool ticked = y_label(axes->y, row, &label);
        if (ticked)
            grid_text(area, column - (int)strlen(label.text), y, label.text, ROLE_PLAIN);
        grid_put(area, column, y, glyphs[unicode][ticked], ROLE_FRAME);
    }
    grid_put(area, column, axes->rows, unicode ? U'└' : '|', ROLE_FRAME);
}

void plot_axes_draw_zero(struct grid field, const struct plot_axes *axes, bool unicode)
{
    int y = raster_floor(plot_axes_cell(axes, (vec2){1, 0}).y);
    for (int x = 0; x < field.width; x++)
        if (raster_is_blank(field, x, y))
            grid_put(field, x, y, unicode ? U'─' : '-', ROLE_FRAME);
}

// A label stands in the axis itself, with its middle at its value.
struct x_labels {
    struct grid line;
    const struct plot_axes *axes;
    int free_from, free_to; // the columns that a label may still take
};

static void draw_x_label(struct x_labels *labels, double value, const char *label)
{
    int x = raster_floor(plot_axes_cell(labels->axes, (vec2){value, 0}).x);
    int width = text_width(label), start = x - width / 2;
    if (x < 0 || x >= labels->line.width)
        return;
    // At either end it may shift, so long as it still covers its value.
    start = (int)raster_clamp(start, 0, labels->line.width - width);
    if (start >= labels->free_from && start + width <= labels->free_to)
        labels->free_from = grid_text(labels->line, start, 0, label, ROLE_PLAIN) + 1;
}

void plot_axes_draw(struct grid area, const struct plot *plot, const struct plot_axes *axes,
                    bool unicode)
{
    struct grid line = grid_view(area, axes->left, axes->rows, axes->columns, 1);
    struct x_labels labels = {line, axes, 0, line.width};
    draw_y_axis(area, axes, unicode);
    grid_fill(line, unicode ? U'─' : '_', ROLE_FRAME);
    if (*plot->x_unit) {
        labels.free_to -= text_width(plot->x_unit) + 1;
        grid_textf(line, labels.free_to, 0, ROLE_PLAIN, " %s", plot->x_unit);
    }
    for (int i = 0; plot->x_names && plot->x_names[i]; i++)
        draw_x_label(&labels, i, plot->x_names[i]);
    if (plot->x_names)
        return;
    struct plot_ticks ticks =
        plot_ticks_along(axes->x, axes->log_x, axes->columns, LEAST_TICK_COLUMNS);
    for (int i = 0; i < ticks.count; i++)
        draw_x_label(&labels, ticks.at[i], number_rounded(ticks.at[i], TICK_DIGITS).text);
}
