// The step that a learner is at, and since when.
#ifndef PROGRESS_PLACE_H
#define PROGRESS_PLACE_H

#include "progress/progress.h"

#include <time.h>

struct learner_place {
    const char *lesson, *step; // valid as progress_get's result is; "" before the first visit
    time_t since;              // 0 if that was not recorded
};

struct learner_place place_get(const struct progress *progress);

// Coming back to the step where the last visit ended is not a move.
void place_note(struct progress *progress, const char *lesson, const char *step, time_t now);

#endif
