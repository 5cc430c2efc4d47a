// A real scene, run by the marker, with the learner's function as its controller. The scene stays
// in the marker's process, so the learner's has no say in how the run went.
#ifndef CLASSROOM_CHECKS_CLOSED_LOOP_H
#define CLASSROOM_CHECKS_CLOSED_LOOP_H

#include "classroom/checks/trivial.h"
#include "sim/sim.h"

struct closed_loop {
    struct learner *learner;
    // Has the type of the exercise's law, and stands in for it by calling closed_loop_ask.
    any_law *relay;
    const void *context; // for the relay; or NULL

    struct trivial answers; // of all its runs
    bool not_finite;        // an answer in the last run was
    struct laws laws;
};

// The caller steps the run and frees it. One runs at a time.
struct sim *closed_loop_start(struct closed_loop *loop, struct setup setup);

// Runs until the signal `distance` is within `near`, or the scene declares a hit. Returns the least
// distance, which is 0 for a hit, and NaN if an answer was not finite.
double closed_loop_approach(struct closed_loop *loop, struct setup setup, int distance,
                            double near);

// For a relay.
struct answer closed_loop_ask(const struct law_call *question);
const void *closed_loop_context(void);

#endif
