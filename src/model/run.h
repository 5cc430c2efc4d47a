// The state of a model while it runs.
#ifndef MODEL_RUN_H
#define MODEL_RUN_H

#include "model/integrate.h"
#include "sim/sim.h"

struct state_record {
    double low, high;
    double rate_error; // the sum of how far each step's last rate was from that where it ended
};

struct model_run {
    struct model_step step; // the latest
    struct state_record records[SCENE_MAX_VALUES];
    struct summary summaries[MODEL_MAX_SUMMARIES];
    bool stopped;    // by a `stop` line
    double values[]; // of the system's nodes
};

static inline const struct model *model_of_sim(const struct sim *sim)
{
    return sim->setup.scene->context;
}

#endif
