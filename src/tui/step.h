// Between the files of the step view.
#ifndef TUI_STEP_H
#define TUI_STEP_H

#include "tui/app.h"

bool step_act(struct app *app, struct request request);
void step_click(struct app *app, struct click click);
bool step_awaits_answer(const struct app *app);
void step_draw_key_line(struct app *app, struct grid screen);
void step_draw_panes(struct app *app, struct grid screen); // all but the two lines at the foot
void step_draw_motion(struct app *app, struct grid screen);

#endif
