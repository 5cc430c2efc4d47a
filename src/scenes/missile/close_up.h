// Close-ups of the forces on the missile and of its velocity. Each fills the present panel.
#ifndef SCENES_MISSILE_CLOSE_UP_H
#define SCENES_MISSILE_CLOSE_UP_H

#include "sim/diagram.h"

void missile_draw_parts(struct diagram *diagram);
void missile_draw_slide(struct diagram *diagram);

#endif
