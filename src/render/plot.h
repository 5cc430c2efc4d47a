// Curves on axes with round ticks. A plot is plain data; plot_cells.h or plot_svg.h draws one.
#ifndef RENDER_PLOT_H
#define RENDER_PLOT_H

#include "physics/vec2.h"

#include <stdbool.h>
#include <stddef.h>

enum { PLOT_TEXT = 96, PLOT_MARKS = 4 };

// Each is told from the others by its glyphs as well as its colour.
// In Braille the third looks like the run before, so a plot has only one of the two.
enum plot_stroke {
    PLOT_NOW,
    PLOT_SECOND,
    PLOT_THIRD,
    PLOT_BEFORE,
    PLOT_THEORY,
    PLOT_LIMIT, // level lines that a signal cannot pass
    PLOT_STROKES
};

// Point i is (x[i * stride], y[i * stride]). One that is not finite breaks the line.
struct plot_series {
    const double *x, *y;
    size_t stride;
    int count;            // 0 leaves the series out
    bool discrete;        // there is nothing between its points, so a few are drawn one by one
    char name[PLOT_TEXT]; // for the legend; or ""
};

enum plot_mark_kind {
    PLOT_MARK_POINT,  // at `to`
    PLOT_MARK_PLACE,  // a vertical line through `to`
    PLOT_MARK_HEIGHT, // from `from`, straight up or down to `to`
    PLOT_MARK_WIDTH,  // from `from`, straight across to `to`
    PLOT_MARK_BAND,   // between the heights of `from` and `to`, and a vertical line through `to`
};

// A figure, shown where it can be read off.
struct plot_mark {
    enum plot_mark_kind kind;
    vec2 from, to;
    char name[PLOT_TEXT], value[PLOT_TEXT];
    bool bad;
};

enum plot_fault { PLOT_SOUND, PLOT_DOUBTFUL, PLOT_BLOWN_UP }; // of the run behind a point

struct plot {
    char title[PLOT_TEXT];
    char note[PLOT_TEXT];                        // stands with the legend; or ""
    char x_unit[PLOT_TEXT];                      // printed at the end of the x axis
    char x_label[PLOT_TEXT], y_label[PLOT_TEXT]; // each with its unit, where there is room for both
    const char *const *x_names; // NULL-ended, for 0, 1, 2 and so on; or NULL for numbers
    bool log_x;
    double x_from, x_to; // equal to fit the data
    bool stems;          // points that are drawn one by one are joined to zero
    bool fit_all;        // even a curve that runs away stays on the plot

    struct plot_series series[PLOT_STROKES];
    const enum plot_fault *faults;      // one for each point of PLOT_NOW; or NULL
    struct plot_mark marks[PLOT_MARKS]; // the first matters most
    int mark_count;
    bool has_cursor;
    vec2 cursor; // the present moment, on PLOT_NOW

    void *owned[2]; // for plot_free: what the pointers above lead into, if not a run
};

static inline vec2 plot_point(const struct plot_series *series, int i)
{
    return (vec2){series->x[(size_t)i * series->stride], series->y[(size_t)i * series->stride]};
}

bool plot_has_fault(const struct plot *plot, enum plot_fault fault);
void plot_free(struct plot *plot);

#endif
