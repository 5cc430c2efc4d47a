// Whether a run of the arm can be trusted: the checks behind its stability limit and its warnings.
#ifndef SCENES_ARM_LIMITS_H
#define SCENES_ARM_LIMITS_H

#include "sim/scene.h"

// For a struct limit.
double arm_motor_load(const struct setup *setup, const double *c);
bool arm_motor_passed(const struct sim *sim);

// A real arm with these gains, ki and delay would not come to rest.
bool arm_loop_is_unstable(const struct sim *sim);

// Each is for a struct warning_rule.
double arm_starts_inside(const struct sim *sim);
double arm_goes_inside(const struct sim *sim);
double arm_too_late(const struct sim *sim);
double arm_too_late_with_filter(const struct sim *sim);
double arm_too_much_ki(const struct sim *sim);
double arm_step_takes_margin(const struct sim *sim);
double arm_too_weak(const struct sim *sim);
double arm_still_at_limit(const struct sim *sim);
double arm_custom_unsettled(const struct sim *sim);
double arm_briefly_too_late(const struct sim *sim);
double arm_briefly_unstable(const struct sim *sim);
double arm_shove_unused(const struct sim *sim);

#endif
