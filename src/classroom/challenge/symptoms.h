// Why a run missed a goal, as far as its motion and its torques show.
#ifndef CLASSROOM_CHALLENGE_SYMPTOMS_H
#define CLASSROOM_CHALLENGE_SYMPTOMS_H

#include "classroom/challenge/case_run.h"

// Returns the symptom in a few words, and adds what was seen and what to try; or returns NULL.
const char *symptom_find(const struct open_challenge *challenge, const struct case_run *run,
                         struct buf *advice);

#endif
