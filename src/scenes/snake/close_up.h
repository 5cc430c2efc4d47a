// Close-ups of the snake's middle link and joint, and a graph of its bends. Each fills the present
// panel.
#ifndef SCENES_SNAKE_CLOSE_UP_H
#define SCENES_SNAKE_CLOSE_UP_H

#include "sim/diagram.h"

void snake_draw_push(struct diagram *diagram);   // the ground's push, and its forward part
void snake_draw_slide(struct diagram *diagram);  // the velocity, and its sideways part
void snake_draw_angles(struct diagram *diagram); // two links' directions, and the bend between
void snake_draw_bends(struct diagram *diagram);  // asked of each joint

#endif
