// Curves on axes with round ticks.
#ifndef RENDER_PLOT_H
#define RENDER_PLOT_H

#include "render/grid.h"

#include <stdbool.h>

// Each is told from the others by its glyphs as well as its colour.
enum plot_stroke { PLOT_NOW, PLOT_BEFORE, PLOT_THEORY, PLOT_STROKES };

// Point i is (x[i * stride], y[i * stride]). One that is not finite breaks the line.
struct plot_series {
    const double *x, *y;
    size_t stride;
    int count; // all of them set the axes, so that the axes hold still
    int shown; // the first so many are drawn
};

struct plot {
    struct plot_series series[PLOT_STROKES]; // a count of 0 leaves one out
    const char *x_unit;                      // printed at the end of the x axis
    bool log_x, braille;
    double x_from, x_to; // equal to fit the data
    bool cursor;         // marks the last point shown of PLOT_NOW, and its place on the x axis
    bool marked;         // draws a vertical line at mark_x
    double mark_x;
    const bool *unstable; // one for each point of PLOT_NOW, hatched where true; or NULL
};

// Fills `area` with the axes, their tick labels and the curves. The caller writes the title.
void plot_draw(struct grid area, const struct plot *plot);

const char *plot_key(enum plot_stroke stroke); // a sample of its glyphs, for a legend

#endif
