// The water and the light that crosses it, for the archerfish's picture.
#ifndef SCENES_ARCHERFISH_OPTICS_H
#define SCENES_ARCHERFISH_OPTICS_H

#include "sim/diagram.h"

struct optics {
    bool ray, window;
    bool named; // with labels and the normal, which need room
};

void optics_draw_water(struct drawing *drawing);
void optics_draw(struct diagram *diagram, struct optics optics);

// A flash that runs down the ray again and again, slowed by the water.
void optics_draw_pulse(struct diagram *diagram);

// The eye and the surface above it, magnified to fill `area`.
void optics_draw_close_up(struct diagram *diagram, struct optics optics);

#endif
