// The lessons that ship, for tests that run once for each of them.
#ifndef SUPPORT_SHIPPED_H
#define SUPPORT_SHIPPED_H

#include "lesson/course.h"

// Aborts if it finds none, since a loop over no lessons would pass.
void shipped_load(struct course *course);

#endif
