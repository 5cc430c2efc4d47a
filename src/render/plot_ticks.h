// Round values to mark along an axis, for any back end.
#ifndef RENDER_PLOT_TICKS_H
#define RENDER_PLOT_TICKS_H

#include "render/plot_range.h"

enum { MOST_TICKS = 128, TICK_DIGITS = 6 };

struct plot_ticks {
    double at[MOST_TICKS];
    int count;
};

double plot_round_number(int index); // 1, 2, 5, 10, 20 and so on, both ways from index 0
int plot_round_index(double least);  // of the first that is no less

// `length` is the axis's and `label` is the room that a label needs, in any one unit.
struct plot_ticks plot_ticks_along(struct span span, bool logarithmic, double length, double label);

#endif
