// A little of everything that the settings change: letters, colours, a picture and a plot.
#ifndef TUI_SAMPLE_H
#define TUI_SAMPLE_H

#include "tui/app.h"

void sample_draw(const struct app *app, struct grid area); // as much as fits

#endif
