// What a real arm has and an ideal one lacks: a payload, motors with a limit, and sensors that err.
// Each is drawn whenever its parameter is in force.
#ifndef SCENES_ARM_HARDWARE_H
#define SCENES_ARM_HARDWARE_H

#include "sim/diagram.h"

// Makes room under the tip, at the panel's present scale.
void arm_cover_payload(const struct diagram *diagram, struct box *box);
void arm_draw_cord(struct drawing *drawing, const struct run_view *run); // that it hangs by
void arm_draw_payload(struct drawing *drawing, const struct run_view *run);
bool arm_payload_covers(const struct drawing *drawing, const struct run_view *run, vec2 point);

void arm_draw_sensed_pose(struct diagram *diagram);
void arm_mark_motors_at_limit(struct drawing *drawing, const struct run_view *run);

// At the foot of the panel, which is left smaller by their rows.
void arm_draw_gauges(struct diagram *diagram);

#endif
