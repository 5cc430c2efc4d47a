// Between the files of the step view.
#ifndef TUI_STEP_H
#define TUI_STEP_H

#include "tui/app.h"

void step_key(struct app *app, uint32_t key);
void step_draw_panes(struct app *app, struct grid screen); // all but the two lines at the foot
void step_draw_motion(struct app *app, struct grid screen);

#endif
