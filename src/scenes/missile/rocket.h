// The missile's body, which is drawn larger than life so that its heading can be read.
#ifndef SCENES_MISSILE_ROCKET_H
#define SCENES_MISSILE_ROCKET_H

#include "render/drawing.h"
#include "sim/run_view.h"

#define ROCKET_LEAST_LENGTH 6.0 // columns

struct rocket {
    vec2 centre;   // m
    vec2 nose;     // a unit vector
    double length; // columns
    bool burning;
};

struct rocket rocket_of(const struct run_view *run, double length);

// How far its outline is from its centre toward the unit vector `way`, in columns.
double rocket_reach(struct rocket rocket, vec2 way);

void rocket_draw(struct drawing *drawing, struct rocket rocket, enum role role);

#endif
