// The loop that joins the screen's state to a terminal and a clock.
#ifndef TUI_SESSION_H
#define TUI_SESSION_H

#include "lesson/lesson.h"
#include "tui/options.h"
#include "tui/terminal.h"

// Takes over the terminal and the lesson (NULL for the menu), and returns when the learner has
// left. `warning` is shown first; it may be NULL.
void session_run(struct terminal *terminal, struct options options, struct lesson *lesson, int step,
                 const char *warning);

#endif
