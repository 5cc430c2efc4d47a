// A figure that stands alone, for a slide or a report: a title, plots, the settings and warnings.
#ifndef TUTOR_CHART_H
#define TUTOR_CHART_H

#include "render/palette.h"
#include "tutor/comparison.h"
#include "tutor/sweeps.h"

enum { CHART_MAX_PLOTS = 6 };

// Start from a zeroed one. Until it is freed it points into what it was made from.
struct chart {
    const struct palette *palette;
    struct plot plots[CHART_MAX_PLOTS];
    int count;
    struct buf title;
    struct buf notes, warnings; // a paragraph a line
};

void chart_of_runs(struct chart *chart, struct comparison runs, const struct graph *graphs,
                   int count);
void chart_of_sweep(struct chart *chart, const struct sweeps *sweeps, const int *metrics, int count,
                    double value); // as for sweeps_plot
void chart_add_svg(struct buf *out, const struct chart *chart);
void chart_free(struct chart *chart);

#endif
