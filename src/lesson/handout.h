// A step as plain text: its prose and equations, a still, and its figures.
#ifndef LESSON_HANDOUT_H
#define LESSON_HANDOUT_H

#include "lesson/tutor.h"

void handout_add(struct buf *out, struct tutor *tutor, bool unicode);

// The moment that a still shows: `named`, or if that is NaN, late enough for the trail to tell the
// story.
double handout_moment(const struct film *film, double named);

#endif
