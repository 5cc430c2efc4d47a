// The snake itself, for its pictures.
#ifndef SCENES_SNAKE_BODY_H
#define SCENES_SNAKE_BODY_H

#include "physics/world.h"
#include "sim/diagram.h"

// The tail's tip, each pin, and the nose.
struct spine {
    vec2 points[WORLD_MAX_BODIES + 1]; // m
    int links;
};

vec2 snake_centre_at(const struct frames *frames, int frame);
int snake_middle_link(const struct run_view *run); // the one behind the middle joint

void snake_trace_spine(const struct frames *frames, int frame, struct spine *spine);
void snake_trace_target(const struct run_view *run, struct spine *spine); // the shape asked for

// The body and the head; a ghost's, if the run is one.
void snake_draw(struct diagram *diagram, const struct run_view *run, const struct spine *spine);

// What the overlays put on the body: its parts' names, and the middle joint's torque.
void snake_annotate(struct diagram *diagram, const struct spine *spine);

#endif
