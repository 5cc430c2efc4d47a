// Framing for things that keep their size in the pane whatever the scale, as the missile does.
#ifndef SCENES_MISSILE_FRAMING_H
#define SCENES_MISSILE_FRAMING_H

#include "render/camera.h"

struct overhang {
    vec2 at;        // m
    struct box box; // columns from there
};

// Shows `box` and all the overhangs as large as they fit above `foot` rows. If they are too large
// for the panel, they give way.
void missile_frame(struct camera *camera, struct box box, const struct overhang *overhangs,
                   int count, int foot);

#endif
