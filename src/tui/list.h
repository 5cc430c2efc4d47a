// A list with one row chosen.
#ifndef TUI_LIST_H
#define TUI_LIST_H

#include "tui/app.h"

int list_first_row(int chosen, int count, int rows); // to show, so that `chosen` is in view
void list_draw_entry(const struct app *app, struct grid line, int index, bool chosen,
                     const char *title);

void list_mark_row(const struct app *app, struct grid line, int index); // for the mouse

// The row that was clicked, or that the wheel leads to; it stops at either end.
int list_row_clicked(struct click click, int chosen, int count);

int list_way(struct request request); // -1 for up, 1 for down, else 0
bool list_accepts(struct request request);

#endif
