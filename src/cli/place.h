// The LESSON and STEP that `open` and `show` take.
#ifndef CLI_PLACE_H
#define CLI_PLACE_H

#include "cli/args.h"
#include "lesson/lesson.h"

// Returns the exit status, having said what was wrong. With no STEP, `step` is -1.
int place_read(const struct args *args, struct lesson **lesson, int *step);

#endif
