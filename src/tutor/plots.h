// The plots of a step, as plain data for any front end. Free each with plot_free; until then it
// points into the runs that it was made from.
#ifndef TUTOR_PLOTS_H
#define TUTOR_PLOTS_H

#include "render/plot.h"
#include "tutor/comparison.h"

// The cursor is at `time`; NaN leaves it out. Units are in ASCII unless `unicode`.
struct plot plots_of_runs(struct comparison runs, struct graph graph, double time, bool unicode);

vec2 plots_cursor(struct comparison runs, struct graph graph, double time); // just that point

// Up to `most` graphs for spare room: the step's own, then its scene's choice. None has the signal
// and the x axis of `shown`, which may be NULL. Returns how many.
int plots_spare(const struct step *step, const struct graph *shown, struct graph *graphs, int most);

// The step's own graphs, or the best of its scene's if it has none. Returns how many.
int plots_usual(const struct step *step, struct graph *graphs, int most);

// Adds what was measured then, as the end of a sentence. False if the graph has no measurements.
bool plots_add_measured_words(struct buf *out, const struct frames *run, struct graph graph,
                              double time);

// Between the files that make plots.
void plots_set_words(struct plot *plot, const struct quantity *y, const struct quantity *x,
                     bool unicode); // x is NULL for time
// Makes any measurements of the graph its ghost, and shows the whole run. False if there are none.
bool plots_add_measured(struct plot *plot, const struct frames *run, struct graph graph);
void plots_choose_times(struct plot *plot, struct comparison runs, struct graph graph);
bool plots_is_peak(const struct plot_series *curve, int i,
                   double way); // 1 for a top, -1 for a bottom
void plots_add_marks(struct plot *plot, struct comparison runs, struct graph graph, bool unicode);

#endif
