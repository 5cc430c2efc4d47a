// Checks a lesson by running it.
#ifndef LINT_LINT_H
#define LINT_LINT_H

#include "lint/algebra.h"

enum { LINT_MAX_STEPS = 20000000 }; // simulated, in all the runs of one lesson

// Takes a lesson from lesson_read. `strict` adds the rules that the shipped lessons keep.
// The caller frees the result.
struct algebra lint_lesson(const struct lesson *lesson, bool strict, struct problems *problems);

#endif
