// The loop that joins the screen's state to a terminal and a clock.
#ifndef TUI_SESSION_H
#define TUI_SESSION_H

#include "terminal/terminal.h"
#include "tutor/options.h"

// Returns when the learner has left. `warning` is shown first; it may be NULL.
void session_run(struct terminal *terminal, struct visit visit, const char *warning);

#endif
