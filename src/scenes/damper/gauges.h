// Rows under the bar that show what single time steps do. Each fills the panel in use.
#ifndef SCENES_DAMPER_GAUGES_H
#define SCENES_DAMPER_GAUGES_H

#include "sim/diagram.h"

enum { DAMPER_STEPS_ROWS = 1, DAMPER_LIMIT_ROWS = 2 };

// The way that the bar turns at each of the latest steps: > is anticlockwise, and 0 at rest.
void damper_draw_steps(struct diagram *diagram, const struct run_view *run);

// The first step's torque as asked for and as clamped, against the clamp's limit.
void damper_draw_limit(struct diagram *diagram, const struct run_view *run);

#endif
