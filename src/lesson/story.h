// What the picture shows, in a sentence, for a learner who cannot see it.
#ifndef LESSON_STORY_H
#define LESSON_STORY_H

#include "lesson/comparison.h"

// A line for the present run, and one for the other if it went differently.
void story_add(struct buf *out, struct comparison runs);

#endif
