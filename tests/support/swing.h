// A small lesson, `swing`, for the tests that are about the terminal and not the course. Its three
// steps each run for a minute, so the clock does not wrap round.
#ifndef TESTS_SWING_H
#define TESTS_SWING_H

#include "support/pty.h"

void swing_write(void); // into the test's folder, which becomes $MECHTUTOR_PATH

// Writes it, runs `ENVIRONMENT $MECHTUTOR open swing ARGUMENTS`, and waits until it moves.
struct pty *swing_start(struct pty_options options, const char *environment, const char *arguments);

double swing_time(struct pty *pty);                 // on the screen's clock
void swing_wait_past(struct pty *pty, double time); // until that clock has passed `time`

#endif
