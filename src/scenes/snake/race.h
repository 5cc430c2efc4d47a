// A snake that goes straight, racing its ghost. Each has a lane, in which the camera keeps up with
// it, and one ruler between the lanes shows how far each has come.
#ifndef SCENES_SNAKE_RACE_H
#define SCENES_SNAKE_RACE_H

#include "sim/diagram.h"

void snake_draw_race(struct diagram *diagram); // in the present panel, and the row above it

// Its mean direction once it is under way, in rad. Lanes and close-ups turn that to the right.
double snake_course(const struct run_view *run);

#endif
