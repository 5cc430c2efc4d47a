// The option --measured, of `open`, `run` and `sweep`.
#ifndef CLI_MEASURED_H
#define CLI_MEASURED_H

#include "cli/args.h"
#include "lesson/lesson.h"
#include "sim/measured.h"

// clang-format off
#define MEASURED_OPTION {"measured", "FILE", "compare with this CSV of t and signals"}
// clang-format on

// Each does nothing without the option, and returns an exit status after saying what is wrong.

// Gives the setup a scene with misfits, which the caller frees with measured_free.
int measured_option_for_setup(const struct args *args, struct setup *setup,
                              struct measured **measured);

// Adds a step for the fit, and sets `step` to it. It starts from `step`, unless that is -1.
int measured_option_for_lesson(const struct args *args, struct lesson *lesson, int *step);

#endif
