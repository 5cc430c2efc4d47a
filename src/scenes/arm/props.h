// The wall, the crate and its shelf, for the arm's picture.
#ifndef SCENES_ARM_PROPS_H
#define SCENES_ARM_PROPS_H

#include "sim/picture_stage.h"

void arm_props_cover(const struct stage *stage, struct box *box);
void arm_props_draw(struct stage *stage, bool named);

#endif
