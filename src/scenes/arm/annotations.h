// What the overlays add to the bodily arm, for the present run.
#ifndef SCENES_ARM_ANNOTATIONS_H
#define SCENES_ARM_ANNOTATIONS_H

#include "sim/diagram.h"

void arm_draw_guides(struct diagram *diagram); // lengths and angles, which go behind the arm
void arm_draw_forces(struct diagram *diagram); // torques, weights and shoves
void arm_name_parts(struct diagram *diagram);

#endif
