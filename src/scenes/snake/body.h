// The snake itself, for its picture.
#ifndef SCENES_SNAKE_BODY_H
#define SCENES_SNAKE_BODY_H

#include "physics/world.h"
#include "sim/diagram.h"

// The tail's tip, each pin, and the nose.
struct spine {
    vec2 points[WORLD_MAX_BODIES + 1];
    vec2 forward; // the head's direction
    int links;
};

void snake_trace_spine(const struct run_view *run, struct spine *spine);

void snake_draw_skin(struct drawing *drawing, const struct spine *spine, enum role role);
void snake_draw_joints(struct drawing *drawing, const struct spine *spine); // in place of the skin
void snake_draw_head(struct drawing *drawing, const struct spine *spine, enum role role);

#endif
