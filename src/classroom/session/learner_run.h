// A run of a scene with the learner's function in place of one law.
#ifndef CLASSROOM_SESSION_LEARNER_RUN_H
#define CLASSROOM_SESSION_LEARNER_RUN_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/verdict.h"
#include "sim/recording.h"

// For use inside a job, after mark_here. Adds the recording's bytes to `result`, or says in the
// verdict's report why there is none.
void learner_run_record(const struct exercise *exercise, const struct setup *setup,
                        struct buf *result, struct verdict *verdict);

// Makes a recording from those bytes, unless they are not a possible run of `setup`.
bool learner_run_read(struct recording *recording, const struct setup *setup, const char *bytes,
                      size_t length);

#endif
