// The words on a plot: its title, its legend and its marked figures.
#ifndef RENDER_PLOT_LABELS_H
#define RENDER_PLOT_LABELS_H

#include "render/plot_curves.h"

// Draw the curves first: words go where those leave room. `heading` is the row above the field.
void plot_labels_draw(struct grid heading, struct plot_field field);

#endif
