// What every view has round it: the title bar and the message line.
#ifndef TUI_CHROME_H
#define TUI_CHROME_H

#include "render/grid.h"

#include <stdbool.h>

struct grid chrome_body(struct grid screen); // between the title bar and the message line

// Where a pane, a view of `screen` that is not empty, has its top left corner.
int chrome_column(struct grid screen, struct grid pane);
int chrome_row(struct grid screen, struct grid pane);

void chrome_title(struct grid screen, const char *title, const char *right, bool unicode);

// Set into the rule above the key line. A long one covers the foot of the body: draw it last.
// Returns the rows that it took.
struct grid chrome_message(struct grid screen, const char *message, enum role role, bool unicode);

struct grid chrome_rule(struct grid pane, bool unicode); // rules the first row; returns the rest
// A vertical rule in `column`, a view of `screen`. Draw it last: it joins the rules that it meets.
void chrome_divider(struct grid screen, struct grid column, bool unicode);

// Literal text, wrapped and cut off at the foot of `area`. Returns the rows that it needs.
int chrome_paragraph(struct grid area, const char *text, enum role role, bool unicode);
int chrome_text(struct grid area, int x, int y, const char *text, enum role role, bool unicode);

#endif
