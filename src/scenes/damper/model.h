// A bar on an axle at the centre of a base, with a rotary damper between them.
#ifndef SCENES_DAMPER_MODEL_H
#define SCENES_DAMPER_MODEL_H

#include "sim/scene.h"

// m. The axle is at the origin, DAMPER_OFFSET from the bar's centre.
#define DAMPER_BAR_LENGTH 1.5
#define DAMPER_BASE_LENGTH 2.0
#define DAMPER_WIDTH 0.2
#define DAMPER_OFFSET 0.6

enum { DAMPER_BODY_BASE, DAMPER_BODY_BAR };

enum {
    DAMPER_GRAVITY = COMMON_PARAMS,
    DAMPER_DAMPING,
    DAMPER_ANGLE0,
    DAMPER_SPIN0,
    DAMPER_BASE, // 1 if free
    DAMPER_BASE_SPIN0,
    DAMPER_CLAMP,
};

enum {
    DAMPER_ANGLE,
    DAMPER_SPIN,
    DAMPER_BASE_SPIN,
    DAMPER_ENERGY,
    DAMPER_RELATIVE_SPIN,
    DAMPER_TORQUE,
    DAMPER_SWING,
    DAMPER_MOMENTUM,
};

// N m, for parameters `p` and constants `c`: the recipe's limit if that clamp is chosen, and
// otherwise the exact one.
double damper_torque_limit(const double *p, const double *c, double relative_spin);

extern const struct scene_picture damper_picture;
extern const struct scene_curves damper_curves;
extern const struct scene_narration damper_narration;
extern const struct scene_program damper_program;

#endif
