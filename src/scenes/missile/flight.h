// The missile in flight: its path, its target, and how the chase ends.
#ifndef SCENES_MISSILE_FLIGHT_H
#define SCENES_MISSILE_FLIGHT_H

#include "sim/diagram.h"

void missile_draw_flight(struct diagram *diagram);

#endif
