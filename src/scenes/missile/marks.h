// The target, and the named lines, angles and arrows that go round the missile in any view.
#ifndef SCENES_MISSILE_MARKS_H
#define SCENES_MISSILE_MARKS_H

#include "scenes/missile/rocket.h"
#include "sim/diagram.h"

vec2 missile_position(const struct frames *frames, int frame);
vec2 missile_target(const struct frames *frames, int frame);

bool missile_shows_angles(const struct diagram *diagram);

// The outermost arc has that radius, in columns.
void missile_draw_angles(struct diagram *diagram, struct rocket rocket, double radius);
void missile_draw_lengths(struct diagram *diagram, struct rocket rocket);
void missile_draw_start(struct diagram *diagram, double length); // in columns
void missile_draw_torque(struct diagram *diagram, struct rocket rocket);

// In columns: made long enough for a shaft and a head, or nothing if it is tiny.
vec2 missile_whole_arrow(vec2 along);

// An arrow of so many columns that pushes on the tail, or pulls if that is negative.
void missile_draw_thrust(struct diagram *diagram, struct rocket rocket, double length,
                         const char *name);

// An arrow that points away from the centre, and starts clear of the body. `along` is in columns.
void missile_draw_arrow(struct diagram *diagram, struct rocket rocket, vec2 along, const char *name,
                        enum role role);

void missile_draw_target(struct diagram *diagram, const struct run_view *run);
void missile_draw_labels(struct diagram *diagram, struct rocket rocket);

#endif
