// A plot as character cells.
#ifndef RENDER_PLOT_CELLS_H
#define RENDER_PLOT_CELLS_H

#include "render/plot_cursor.h"

// The title goes over whatever is in the first row, which may be a rule. The x axis is the last.
struct plot_cursor plot_draw(struct grid area, const struct plot *plot, bool braille);

// The x that plot_draw gives to a column of an area of that size, kept within the axis. NaN if the
// area is too small for a plot.
double plot_x_at(const struct plot *plot, int width, int height, int column);

#endif
