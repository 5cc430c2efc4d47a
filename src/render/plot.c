#include "render/plot.h"

#include "render/pen.h"
#include "render/plot_axes.h"
#include "render/raster.h"

static const struct {
    struct ink ink;
    const char *key;
} looks[PLOT_STROKES] = {
    [PLOT_NOW] = {{STROKE_SOLID, ROLE_BODY}, "--"},
    [PLOT_BEFORE] = {{STROKE_DOTTED, ROLE_GHOST}, ". ."},
    [PLOT_THEORY] = {{STROKE_RINGS, ROLE_TARGET}, "o o"},
};

const char *plot_key(enum plot_stroke stroke)
{
    return looks[stroke].key;
}

static int count_shown(const struct plot_series *series)
{
    return series->shown < series->count ? series->shown : series->count;
}

static vec2 cell_of(const struct plot_axes *axes, const struct plot_series *series, int i)
{
    size_t at = (size_t)i * series->stride;
    return plot_axes_cell(axes, series->x[at], series->y[at]);
}

static bool is_finite(vec2 point)
{
    return isfinite(point.x) && isfinite(point.y);
}

static void draw_series(const struct plot_axes *axes, const struct plot *plot,
                        enum plot_stroke stroke)
{
    const struct plot_series *series = &plot->series[stroke];
    struct pen pen = pen_new(axes->field, looks[stroke].ink, plot->braille);
    int shown = count_shown(series);
    for (int i = 0; i < shown; i++) {
        vec2 cell = cell_of(axes, series, i);
        if (pen.down || (i + 1 < shown && is_finite(cell_of(axes, series, i + 1))))
            pen_to(&pen, cell);
        else
            pen_dot(&pen, cell); // it has no neighbour to join
    }
}

// Each unstable point hatches as far as half way to its neighbours.
static void draw_hatching(const struct plot_axes *axes, const struct plot *plot)
{
    const struct plot_series *series = &plot->series[PLOT_NOW];
    struct grid field = axes->field;
    for (int i = 0; i < count_shown(series); i++) {
        if (!plot->unstable[i])
            continue;
        double here = cell_of(axes, series, i).x;
        double from = (here + cell_of(axes, series, i > 0 ? i - 1 : i).x) / 2;
        double to = (here + cell_of(axes, series, i + 1 < series->count ? i + 1 : i).x) / 2;
        if (!isfinite(from) || !isfinite(to))
            continue;
        int last = (int)raster_clamp(fmax(from, to), 0, field.width - 1);
        for (int x = (int)raster_clamp(fmin(from, to), 1, field.width); x <= last; x++)
            for (int y = x % 2; y < field.height - 1; y += 2)
                grid_put(field, x, y, '/', ROLE_BAD);
    }
}

static void draw_marker(const struct plot_axes *axes, double value)
{
    int x = raster_floor(plot_axes_cell(axes, value, 0).x);
    for (int y = 0; y < axes->field.height; y++)
        grid_put(axes->field, x, y, y + 1 < axes->field.height ? '|' : '^', ROLE_GUIDE);
}

// Off the top or the bottom, the cursor stays at the edge and points the way.
static void draw_cursor(const struct plot_axes *axes, const struct plot_series *series)
{
    if (count_shown(series) <= 0)
        return;
    vec2 cell = cell_of(axes, series, count_shown(series) - 1);
    int x = raster_floor(cell.x), y = raster_floor(cell.y), bottom = axes->field.height - 1;
    grid_put(axes->field, x, bottom, '^', ROLE_BODY);
    if (is_finite(cell))
        grid_put(axes->field, x, (int)raster_clamp(y, 0, bottom),
                 y < 0 ? '^' : (y > bottom ? 'v' : '@'), ROLE_BODY);
}

void plot_draw(struct grid area, const struct plot *plot)
{
    struct plot_axes axes;
    grid_fill(area, ' ', ROLE_PLAIN);
    if (!plot_axes_draw(area, plot, &axes))
        return;
    if (plot->unstable)
        draw_hatching(&axes, plot);
    if (plot->marked)
        draw_marker(&axes, plot->mark_x);
    draw_series(&axes, plot, PLOT_BEFORE);
    draw_series(&axes, plot, PLOT_NOW);
    draw_series(&axes, plot, PLOT_THEORY); // sparse and on top, so that agreement shows
    if (plot->cursor)
        draw_cursor(&axes, &plot->series[PLOT_NOW]);
}
