// A line that the learner types.
#ifndef TUI_TYPING_H
#define TUI_TYPING_H

#include "tui/app.h"

bool typing_key(struct buf *typed, uint32_t key); // false if it neither types nor rubs out

// The label and what has been typed, in that row, with the cursor after them.
void typing_draw(struct app *app, struct grid screen, int row, const char *label);

#endif
