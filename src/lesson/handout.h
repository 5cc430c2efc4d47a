// A step as plain text: its prose and equations, a still, and its figures.
#ifndef LESSON_HANDOUT_H
#define LESSON_HANDOUT_H

#include "lesson/tutor.h"

void handout_add(struct buf *out, struct tutor *tutor, bool unicode);

// Late enough for the trail to tell the story.
double handout_telling_moment(const struct film *film);

// The step at `wanted` seconds; for NaN, at the lesson's moment or else a telling one.
double handout_moment(struct tutor *tutor, double wanted);

#endif
