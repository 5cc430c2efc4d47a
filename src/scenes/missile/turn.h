// A missile with no thrust, which turns on the spot.
#ifndef SCENES_MISSILE_TURN_H
#define SCENES_MISSILE_TURN_H

#include "sim/diagram.h"

void missile_draw_turn(struct diagram *diagram);

#endif
