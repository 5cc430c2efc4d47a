// Which values a plot shows.
#ifndef RENDER_PLOT_RANGE_H
#define RENDER_PLOT_RANGE_H

#include "render/plot.h"

struct span {
    double low, high;
};

// Both are finite, and never empty. A series that blows up is allowed to leave them.
struct span plot_range_x(const struct plot *plot);
struct span plot_range_y(const struct plot *plot, struct span x); // of the points within `x`

bool plot_range_holds(struct span span, double value); // allowing for rounding

#endif
