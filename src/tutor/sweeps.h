// The learner's sweep, and the one before it as its ghost.
#ifndef TUTOR_SWEEPS_H
#define TUTOR_SWEEPS_H

#include "render/plot.h"
#include "sim/sweep.h"

// A zeroed one has none.
struct sweeps {
    struct sweep now;
    // The last finished sweep of each parameter that `now` replaced; or NULL. To change another
    // parameter is to choose it, and so to sweep it in passing.
    struct sweep *earlier[SCENE_MAX_VALUES];
};

// Makes `now` the sweep of `def` from `setup`. One that is already that is kept, as when only its
// own parameter has changed. After a failure there is no `now`.
bool sweeps_follow(struct sweeps *sweeps, const struct setup *setup, struct sweep_def def,
                   struct error *error);
void sweeps_pause(struct sweeps *sweeps); // drops `now` if it is not finished
void sweeps_free(struct sweeps *sweeps);

// The earlier sweep of the same parameter, if it was under other settings; or NULL.
const struct sweep *sweeps_ghost(const struct sweeps *sweeps);
void sweeps_add_difference(struct buf *out, const struct sweeps *sweeps); // the ghost's "kd = 2"

// With the parameter's present value marked, unless that is NaN. Free it with plot_free.
struct plot sweeps_plot(const struct sweeps *sweeps, int metric, double value, bool unicode);

// If the metric is a misfit, a line on where the sweep found it least.
void sweeps_add_best_fit(struct buf *out, const struct sweep *sweep, int metric);

#endif
