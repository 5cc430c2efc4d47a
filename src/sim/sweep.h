// The same run for many values of one parameter, made a slice at a time.
#ifndef SIM_SWEEP_H
#define SIM_SWEEP_H

#include "sim/outcome.h"

enum { SWEEP_POINTS = 41, SWEEP_MAX_POINTS = 10000, SWEEP_MAX_STEPS = 1000000000 };

struct sweep_point {
    double value;
    struct outcome outcome;
};

struct sweep {
    struct setup setup;
    int param;
    struct sweep_point *points;
    int count, done; // the first `done` have their outcomes
    struct sim *sim; // the run under way, or NULL
};

struct sweep_def {
    int param;
    struct range range; // ends included
    int points;         // fewer are made if a whole-numbered parameter has fewer values
    bool logarithmic;
};

struct sweep_def sweep_teaching(const struct setup *setup, int param); // over its teaching range

// Fails if it would take more than SWEEP_MAX_STEPS, or one run more than its own limit.
bool sweep_start(struct sweep *sweep, const struct setup *setup, struct sweep_def def,
                 struct error *error);
bool sweep_advance(struct sweep *sweep, double seconds); // about that much work; false once done
struct setup sweep_setup_at(const struct sweep *sweep, int point);
void sweep_free(struct sweep *sweep); // a zeroed one too

// The metric of which the points so far have most to show: the first that changes by a tenth of its
// size and takes more than a flag's two values. The first metric if none does. With
// measurements it is always the first misfit.
int sweep_telling_metric(const struct sweep *sweep);

#endif
