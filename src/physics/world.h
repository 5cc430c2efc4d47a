// Bodies, pins and contacts, and the step that moves them. It allocates nothing.
#ifndef PHYSICS_WORLD_H
#define PHYSICS_WORLD_H

#include "physics/contact.h"
#include "physics/pin.h"

enum { WORLD_MAX_BODIES = 100, WORLD_MAX_PAIRS = 16 };

// rad in one step. A pinned body's centre moves along a chord, which at this angle makes its
// inertia seem 4% less than it is.
#define WORLD_COARSE_TURN 0.5

// Two bodies have begun to touch.
struct touch {
    struct body *a, *b;
    double fraction; // of the step at which it happened
};

struct world_def {
    double step_rate; // 1/s
    double gravity;   // m/s^2, downward
    double air_drag;  // 1/s
    double max_speed; // m/s

    // Moves one coordinate through one step. It is a law that the lessons teach, so it is given.
    struct motion (*integrate)(struct motion now, double acceleration, double air_drag, double dt);

    void (*touched)(void *context, struct touch touch); // after a step; may be NULL
    void *context;
};

enum world_fault {
    FAULT_NONE,
    FAULT_NOT_FINITE,
    FAULT_TOO_FAST,
    FAULT_SPIN,
    FAULT_FULL,
    FAULT_PIN
};

// It points into itself, so it must not be copied.
struct world {
    struct world_def def;
    struct body ground;  // fixed at the origin, for pins to hold on to
    struct body spare;   // stands in for each body that there was no room for
    bool full;           // something was left out, so every step fails
    double largest_turn; // rad, of any body in one step; 0 until one passes WORLD_COARSE_TURN
    unsigned steps;
    int body_count, pin_count, pair_count;
    struct body bodies[WORLD_MAX_BODIES];
    struct pin pins[WORLD_MAX_BODIES];
    struct pair pairs[WORLD_MAX_PAIRS];
};

void world_start(struct world *world, const struct world_def *def);

// A body, pin or pair past the limit is left out, and sets `full`.
struct body *world_add_body(struct world *world, const struct body_def *def);

// Pins two bodies together at a point. Add a chain's pins in order, `b` being the next one's `a`.
void world_add_pin(struct world *world, struct body *a, struct body *b, vec2 point);

// Uses up the forces and torques. On a fault the bodies are left as they were before the step.
enum world_fault world_step(struct world *world);

#endif
