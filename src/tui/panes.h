// The panes of a step, other than its text and its table of figures.
#ifndef TUI_PANES_H
#define TUI_PANES_H

#include "tui/app.h"

void pane_picture(const struct app *app, struct grid area);
void pane_graphs(struct app *app, const struct layout *layout);        // the sweep too
void pane_graph_cursors(struct app *app, const struct layout *layout); // on those last drawn
int pane_controls(const struct app *app, struct grid area); // returns the chosen one's row

int pane_graph_count(const struct step *step); // the step's own, then each signal against time
bool pane_graph_chosen(const struct app *app); // by the step or the learner
struct graph pane_graph_shown(const struct app *app); // that one, or else the first spare one
int pane_spare_graphs(const struct app *app, struct graph *graphs); // up to LAYOUT_SPARE_GRAPHS

#endif
