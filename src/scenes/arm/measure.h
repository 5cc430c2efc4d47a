// The arm's signals and metrics, and what theory says of them.
#ifndef SCENES_ARM_MEASURE_H
#define SCENES_ARM_MEASURE_H

#include "sim/scene.h"

// The metrics.
enum {
    SHOULDER_TARGET,
    ELBOW_TARGET,
    REACHABLE,
    TIP_ERROR,
    SETTLING_TIME,
    SAG,
    PEAK_TORQUE,
    KNOCKED,
    CRATE_MOVED,
    OVERSHOOT,
    STEADY_ERROR,
    EFFORT, // the first of MOTOR_METRICS
};

// Each is for a struct scene.
void arm_watch(struct sim *sim);
void arm_read(const struct sim *sim, double *out);
void arm_measure(const struct sim *sim, double *out, double *theory);

#endif
