// A named angle between two lines of the arm.
#ifndef SCENES_ARM_ANGLE_H
#define SCENES_ARM_ANGLE_H

#include "sim/diagram.h"

// Draw it before the lines, which then cover its ends.
void arm_draw_angle(struct diagram *diagram, struct arc arc, const char *name, enum role role);

#endif
