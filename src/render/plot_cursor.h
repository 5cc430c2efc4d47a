// The mark of the present on a plot in cells. It moves without the plot being drawn again.
#ifndef RENDER_PLOT_CURSOR_H
#define RENDER_PLOT_CURSOR_H

#include "render/plot_axes.h"

// A zeroed one belongs to no plot, and draws nothing.
struct plot_cursor {
    struct plot_axes axes;
    int left, top; // of the curves' field, in the plot's area
    bool shown;
    int x, y;            // where it is, in the field
    struct cell covered; // what was there
};

// `area` still holds what plot_draw drew.
void plot_cursor_move(struct plot_cursor *cursor, struct grid area, vec2 point);

#endif
