// A plot's axes: round ticks, and where a value lands.
#ifndef RENDER_PLOT_AXES_H
#define RENDER_PLOT_AXES_H

#include "physics/vec2.h"
#include "render/plot.h"

struct plot_axes {
    struct grid field; // the y axis is its first column and the x axis its last row
    bool log_x;
    vec2 corner; // the values where the axes meet; x as a logarithm if log_x
    vec2 scale;  // cells to a unit
};

// Draws the axes, their labels and the zero line. False if `area` is too small for them.
bool plot_axes_draw(struct grid area, const struct plot *plot, struct plot_axes *axes);

static inline vec2 plot_axes_cell(const struct plot_axes *axes, double x, double y)
{
    return (vec2){0.5 + ((axes->log_x ? log10(x) : x) - axes->corner.x) * axes->scale.x,
                  axes->field.height - 0.5 - (y - axes->corner.y) * axes->scale.y};
}

#endif
