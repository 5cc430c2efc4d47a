// A step as plain text: its prose and equations, a still, and its figures.
#ifndef LESSON_HANDOUT_H
#define LESSON_HANDOUT_H

#include "lesson/tutor.h"

void handout_add(struct buf *out, struct tutor *tutor, bool unicode);

double
handout_telling_moment(const struct film *film); // late enough for the trail to tell the story

// The time of the step to show: that `wanted`; if that is NaN, the lesson's choice or a telling
// one.
double handout_moment(struct tutor *tutor, double wanted);

#endif
