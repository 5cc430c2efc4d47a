// Tests along the whole of a step's straight path, so that nothing fast slips through.
#ifndef PHYSICS_SWEPT_H
#define PHYSICS_SWEPT_H

#include "physics/vec2.h"

#include <stdbool.h>

// `from` and `to` are one point's place relative to another, before and after the step.
double swept_closest(vec2 from, vec2 to);

// Whether it comes within `reach`, and at what fraction of the step it first does.
bool swept_touch(vec2 from, vec2 to, double reach, double *fraction);

#endif
