// The wall, the crate and its shelf, for the arm's picture.
#ifndef SCENES_ARM_PROPS_H
#define SCENES_ARM_PROPS_H

#include "sim/diagram.h"

void arm_props_cover(const struct diagram *diagram, struct box *box);
void arm_props_draw(struct diagram *diagram, bool named);

#endif
