// A plot's series as cells: lines, or points where they can be counted.
#ifndef RENDER_PLOT_CURVES_H
#define RENDER_PLOT_CURVES_H

#include "render/plot_axes.h"

// What the parts of plot_draw share.
struct plot_field {
    struct grid cells;
    const struct plot *plot;
    const struct plot_axes *axes;
    bool braille;
};

void plot_curves_draw(struct plot_field field);

enum role plot_curves_role(enum plot_stroke stroke);
const char *plot_curves_key(struct plot_field field, enum plot_stroke stroke); // for the legend

#endif
