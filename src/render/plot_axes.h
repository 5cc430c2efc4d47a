// A plot's axes: round ticks, and where a value lands.
#ifndef RENDER_PLOT_AXES_H
#define RENDER_PLOT_AXES_H

#include "render/grid.h"
#include "render/plot_range.h"

// A label names the middle of its row, so ticks fall a whole number of rows apart.
// Row i from the bottom stands for (bottom + i) * step / rows_a_tick.
struct y_ticks {
    double step, bottom;
    int rows_a_tick;
};

// The curves' field lies right of the y axis and above the x axis, which is the last row.
struct plot_axes {
    int left, columns, rows; // of the field
    struct span x;
    struct y_ticks y;
    bool log_x;
    vec2 corner; // the values in the middle of the bottom left cell; x as a logarithm if log_x
    vec2 scale;  // cells to a unit
};

// False if an area of that size is too small.
bool plot_axes_fit(const struct plot *plot, int width, int height, struct plot_axes *axes);
void plot_axes_draw(struct grid area, const struct plot *plot, const struct plot_axes *axes,
                    bool unicode);
void plot_axes_draw_zero(struct grid field, const struct plot_axes *axes,
                         bool unicode); // in blank cells

// In the field's cells, from its top left.
static inline vec2 plot_axes_cell(const struct plot_axes *axes, vec2 point)
{
    return (vec2){0.5 + ((axes->log_x ? log10(point.x) : point.x) - axes->corner.x) * axes->scale.x,
                  axes->rows - 0.5 - (point.y - axes->corner.y) * axes->scale.y};
}

#endif
