// A step as plain text: its prose and equations, a still, and its figures.
#ifndef TUTOR_HANDOUT_H
#define TUTOR_HANDOUT_H

#include "sim/picture.h"
#include "tutor/tutor.h"

void handout_add(struct buf *out, struct tutor *tutor, bool unicode);

// Late enough for the trail to show what happens.
double handout_telling_moment(const struct frames *frames);

// The step at `wanted` seconds; for NaN, at the lesson's moment or else a telling one.
double handout_moment(struct tutor *tutor, double wanted);

struct picture handout_picture(const struct tutor *tutor, double time, bool unicode);

#endif
