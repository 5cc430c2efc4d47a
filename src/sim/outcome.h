// What a run came to.
#ifndef SIM_OUTCOME_H
#define SIM_OUTCOME_H

#include "sim/setup.h"

// Plain data. NaN stands for no value.
struct outcome {
    bool diverged;
    int fault;                      // an enum world_fault: how it diverged
    double time;                    // s, of the last good step
    double final[SCENE_MAX_VALUES]; // each signal's last value
    double metrics[SCENE_MAX_VALUES];
    double theory[SCENE_MAX_VALUES]; // what a formula gives for each metric
    double constants[SCENE_MAX_VALUES];
};

struct sim;

struct outcome outcome_of(const struct sim *sim);
struct outcome outcome_pending(const struct sim *sim); // the same without the metrics
struct outcome outcome_run(const struct setup *setup); // runs it to the end, keeping no frames

// The stability limit that the setup is past, or NULL.
const struct limit *outcome_limit(const struct setup *setup, const struct outcome *outcome);

const char *outcome_fault(const struct outcome *outcome); // "a pin could not be closed"

#endif
