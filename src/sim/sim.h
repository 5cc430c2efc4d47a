// A scene that is running. Between calls it has decided what to do in its present state, and has
// not yet moved. So a run of N steps decides N + 1 times, and only shows the last decision.
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "physics/world.h"
#include "sim/setup.h"

enum { SIM_STEPS_PER_GLANCE = 64 }; // at the clock, while working to a deadline

struct sim {
    struct setup setup;
    const double *params;    // the setup's
    const struct laws *laws; // the setup's
    double constants[SCENE_MAX_VALUES];
    void *state; // the scene's own, zeroed at the start

    double dt, time; // s
    long step, steps;
    int pushes_done;
    bool over; // the scene has frozen the action, as after a hit; only the clock goes on
    enum world_fault fault;
    const char *cause; // of the fault in the scene's own words, which last as long as it; or NULL
    struct world world;
};

struct sim *sim_new(const struct setup *setup);
void sim_free(struct sim *sim);

bool sim_step(struct sim *sim); // false, with nothing changed, at the end or on a fault
bool sim_work(struct sim *sim, double until); // steps until that clock_now; false once it has ended
void sim_read(const struct sim *sim, double *signals);

// For scenes.
struct body *sim_add_body(struct sim *sim, struct body_def def); // applies inertia_scale
double sim_inertia(const double *params, struct body_def def);

#endif
