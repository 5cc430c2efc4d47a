// A list with one row chosen.
#ifndef TUI_LIST_H
#define TUI_LIST_H

#include "tui/app.h"

int list_first_row(int chosen, int count, int rows); // to show, so that `chosen` is in view
void list_draw_entry(const struct app *app, struct grid line, int index, bool chosen,
                     const char *title);

int list_way(struct request request); // -1 for up, 1 for down, else 0
bool list_accepts(struct request request);

#endif
