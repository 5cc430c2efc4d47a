// The arm as a figure in geometry: thin sides, named lengths and named angles.
#ifndef SCENES_ARM_SKELETON_H
#define SCENES_ARM_SKELETON_H

#include "sim/diagram.h"

void arm_draw_skeleton(struct diagram *diagram);

// The figure's sizes in one run, as a line of text that may hold symbols.
void arm_add_sizes(struct buf *out, const struct diagram *diagram, const struct run_view *run);

// Names the side from `from` to `to`, away from the corner `opposite`.
void arm_name_side(struct diagram *diagram, vec2 from, vec2 to, vec2 opposite, const char *name,
                   enum role role);

#endif
