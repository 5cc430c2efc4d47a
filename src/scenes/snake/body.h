// The snake itself, for its picture.
#ifndef SCENES_SNAKE_BODY_H
#define SCENES_SNAKE_BODY_H

#include "physics/world.h"
#include "sim/picture_stage.h"

// The tail's tip, each pin, and the nose.
struct spine {
    vec2 points[WORLD_MAX_BODIES + 1];
    vec2 forward; // the head's direction
    int links;
};

void snake_trace_spine(const struct take *take, struct spine *spine);

void snake_draw_skin(struct canvas *canvas, const struct spine *spine, enum role role);
void snake_draw_joints(struct canvas *canvas, const struct spine *spine); // in place of the skin
void snake_draw_head(struct canvas *canvas, const struct spine *spine, enum role role);

#endif
