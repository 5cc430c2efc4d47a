// Counting in the learner's progress what `make check` has passed in their workspace.
#ifndef CLASSROOM_SESSION_CREDIT_H
#define CLASSROOM_SESSION_CREDIT_H

#include "progress/progress.h"

bool credit_is_due(void); // cheap

// Credits every step that sets such an exercise, in the course and in `open`, which may be NULL.
// A pass that cannot be saved stays due. Returns whether it changed a step.
bool credit_collect(struct progress *progress, const struct lesson *open);

// The same, if the passes have changed since `stamp`, which starts at 0.
bool credit_poll(uint64_t *stamp, struct progress *progress, const struct lesson *open);

#endif
