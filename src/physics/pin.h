// Pins: a point of one body held on a point of another, with no loss of energy.
#ifndef PHYSICS_PIN_H
#define PHYSICS_PIN_H

#include "physics/body.h"

// Rows of a 2x2 matrix.
struct mat2 {
    vec2 x, y;
};

struct pin {
    struct body *a, *b;
    vec2 local_a, local_b; // m, in each body's own frame
    vec2 shift;            // kg m: this step's impulse on b times dt; a gets the opposite
    vec2 earlier[2];       // the same in the two steps before

    // The solver's working, kept here so that a step allocates nothing.
    vec2 start_a, start_b; // m, from each centre to the pin, at the start of the step
    vec2 arm_a, arm_b;     // m, the same now
    vec2 change;
    struct mat2 inverse, from_last, from_next; // the factors; zero toward a pin of another chain
};

struct pin pin_between(struct body *a, struct body *b, vec2 point);

// Pins form chains: two may share a moving body only as one's `b` and the next one's `a`.
// The first once a step, the second after contacts. Both return false if the pins will not close.
bool pins_close(struct pin *pins, int count, double step_rate, bool factors_are_recent);
bool pins_close_again(struct pin *pins, int count, double step_rate);

#endif
