// The snake is long and goes far, so its camera is the only one that moves.
#ifndef SCENES_SNAKE_CAMERA_H
#define SCENES_SNAKE_CAMERA_H

#include "sim/diagram.h"

vec2 snake_centre_at(const struct frames *frames, int frame);

// Holds still if the whole journey fits with the snake still large, and otherwise follows in jumps.
void snake_camera_frame(struct diagram *diagram, struct margins margins);

// If `point` is out of view, names it at the edge with the way to it, and returns true.
bool snake_camera_point_to(struct drawing *drawing, vec2 point, const char *name, enum role role);

#endif
