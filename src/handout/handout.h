// A step as plain text: its prose and equations, a still, and its figures.
#ifndef HANDOUT_HANDOUT_H
#define HANDOUT_HANDOUT_H

#include "tutor/tutor.h"

void handout_add(struct buf *out, struct tutor *tutor, bool unicode);

#endif
