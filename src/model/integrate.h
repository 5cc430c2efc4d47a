// One step of a model's states.
#ifndef MODEL_INTEGRATE_H
#define MODEL_INTEGRATE_H

#include "model/model.h"

enum { MODEL_MAX_STAGES = 4 };

struct model_step {
    double time;                     // s, at its start
    double states[SCENE_MAX_VALUES]; // at its start
    double rates[MODEL_MAX_STAGES][SCENE_MAX_VALUES];
    enum integrator integrator;
    int stages; // how many rows of rates it took
};

// `values` is the system's, and must be up to date. Afterwards it has the new states, and the rest
// of it is stale.
void model_step_take(struct model_step *step, const struct model_code *code,
                     enum integrator integrator, double dt, double *values);

// Puts `values` back as they were before the step.
void model_step_undo(const struct model_step *step, const struct model_code *code, double *values);

// Brings `values` up to date with its states, at that time.
void model_update(const struct model_code *code, double time, double *values);

#endif
