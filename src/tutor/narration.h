// What the picture shows, in a sentence, for a learner who cannot see it.
#ifndef TUTOR_NARRATION_H
#define TUTOR_NARRATION_H

#include "tutor/comparison.h"

// A line for the present run, and one for the other if it went differently.
void narration_add(struct buf *out, struct comparison runs);

#endif
