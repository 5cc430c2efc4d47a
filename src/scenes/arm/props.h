// The wall, the crate and its shelf.
#ifndef SCENES_ARM_PROPS_H
#define SCENES_ARM_PROPS_H

#include "sim/diagram.h"

double arm_wall_face(const struct run_view *run); // m, in x
void arm_props_cover(const struct diagram *diagram, struct box *box);
void arm_props_draw(struct diagram *diagram, const struct run_view *run);

#endif
