// The arm as a machine: a pedestal, two links and a gripper.
#ifndef SCENES_ARM_BODY_H
#define SCENES_ARM_BODY_H

#include "render/drawing.h"
#include "sim/run_view.h"

int arm_pedestal_rows(const struct drawing *drawing); // below the shoulder, in the present panel

void arm_draw_body(struct drawing *drawing, const struct run_view *run); // a ghost's is lighter

// Only a line of beads, for a ghost that shares a panel.
void arm_draw_outline(struct drawing *drawing, const struct run_view *run);

#endif
