// The moments between two steps at which a `stop` or a time_when() first holds.
#ifndef MODEL_EVENTS_H
#define MODEL_EVENTS_H

#include "sim/sim.h"

// After a step: notes each time_when() that came true in it, and cuts it short at a `stop`.
void model_find_events(struct sim *sim);

// After a step that gave no value. RK4 tries states that lie ahead, and past a `stop` there may be
// no rate, as with sqrt(level) below an empty tank. Takes Euler's step, which tries none, and says
// whether that reaches a `stop`.
bool model_step_to_stop(struct sim *sim);

#endif
