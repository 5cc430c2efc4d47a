// A snake that turns, on a map of its whole journey.
#ifndef SCENES_SNAKE_MAP_H
#define SCENES_SNAKE_MAP_H

#include "sim/diagram.h"

void snake_draw_map(struct diagram *diagram);

#endif
