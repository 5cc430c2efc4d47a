#include "render/plot_cells.h"

#include "render/plot_labels.h"
#include "render/raster.h"

enum { MARGIN = 1 }; // columns left of the tick labels

static double column_of(struct plot_field field, int point)
{
    const struct plot_series *series = &field.plot->series[PLOT_NOW];
    point = point < 0 ? 0 : point < series->count ? point : series->count - 1;
    return plot_axes_cell(field.axes, plot_point(series, point)).x;
}

// Each faulty point hatches as far as half way to its neighbours.
static void draw_hatching(struct plot_field field)
{
    struct grid cells = field.cells;
    for (int i = 0; i < field.plot->series[PLOT_NOW].count; i++) {
        enum plot_fault fault = field.plot->faults[i];
        double from = (column_of(field, i) + column_of(field, i - 1)) / 2;
        double to = (column_of(field, i) + column_of(field, i + 1)) / 2;
        if (fault == PLOT_SOUND || !isfinite(from) || !isfinite(to))
            continue;
        int last = (int)raster_clamp(fmax(from, to), 0, cells.width - 1);
        for (int x = (int)raster_clamp(fmin(from, to), 0, cells.width); x <= last; x++)
            for (int y = x % 2; y < cells.height; y += 2)
                if (raster_is_blank(cells, x, y))
                    grid_put(cells, x, y, fault == PLOT_BLOWN_UP ? '/' : '\\', ROLE_BAD);
    }
}

struct plot_cursor plot_draw(struct grid area, const struct plot *plot, bool braille)
{
    struct plot_axes axes;
    struct grid body = grid_view(area, MARGIN, 1, area.width - MARGIN, area.height - 1);
    grid_fill(grid_view(area, 0, 1, area.width, area.height - 1), ' ', ROLE_PLAIN);
    if (!plot_axes_fit(plot, body.width, body.height, &axes))
        return (struct plot_cursor){0};
    struct plot_field field = {grid_view(body, axes.left, 0, axes.columns, axes.rows), plot, &axes,
                               braille};
    plot_axes_draw(body, plot, &axes, braille);
    plot_curves_draw(field);
    if (plot->faults)
        draw_hatching(field);
    plot_axes_draw_zero(field.cells, &axes, braille);
    plot_labels_draw(grid_view(area, 0, 0, area.width, 1), field);
    struct plot_cursor cursor = {.axes = axes, .left = MARGIN + axes.left, .top = 1};
    if (plot->has_cursor)
        plot_cursor_move(&cursor, area, plot->cursor);
    return cursor;
}

double plot_x_at(const struct plot *plot, int width, int height, int column)
{
    struct plot_axes axes;
    if (!plot_axes_fit(plot, width - MARGIN, height - 1, &axes))
        return NAN;
    double x = axes.corner.x + (column - MARGIN - axes.left) / axes.scale.x;
    return raster_clamp(axes.log_x ? pow(10, x) : x, axes.x.low, axes.x.high);
}
