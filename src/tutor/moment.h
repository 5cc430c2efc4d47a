// The one moment of a run that is shown where nothing moves.
#ifndef TUTOR_MOMENT_H
#define TUTOR_MOMENT_H

#include "sim/picture.h"
#include "tutor/tutor.h"

// Late enough for the trail to show what happens.
double moment_telling(const struct frames *frames);

// The step at `wanted` seconds; for NaN, at the lesson's moment or else a telling one.
double moment_choose(struct tutor *tutor, double wanted);

struct picture moment_picture(const struct tutor *tutor, double time, bool unicode);

#endif
