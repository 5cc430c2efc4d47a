// What real steering has and the ideal lacks: a limit, a sensor that errs, and a load. None needs
// an overlay.
#ifndef SCENES_MISSILE_HARDWARE_H
#define SCENES_MISSILE_HARDWARE_H

#include "scenes/missile/rocket.h"
#include "sim/diagram.h"

// At the foot of the panel, which is left smaller by its row.
void missile_draw_gauge(struct diagram *diagram);

// A line out to that radius, in columns.
void missile_draw_sensed_heading(struct diagram *diagram, struct rocket rocket, double radius);
void missile_name_noise(struct diagram *diagram,
                        struct rocket rocket); // which is too small to draw

// It has the place of the steering torque's arrow, unless that is asked for.
bool missile_shows_load(const struct diagram *diagram);
void missile_draw_load(struct diagram *diagram, struct rocket rocket);

#endif
