// What a run came to.
#ifndef SIM_OUTCOME_H
#define SIM_OUTCOME_H

#include "sim/setup.h"

enum { COMMON_RULES = 3, OUTCOME_MAX_RULES = COMMON_RULES + SCENE_MAX_RULES };

// What is wrong with a run; sim/warnings.h puts it into words. Any bits are valid, so it can be
// taken as it comes from another process, and a zeroed one finds nothing wrong.
struct run_findings {
    unsigned limits;                   // bit i: the run was past the scene's limit i
    unsigned rules;                    // bit i: warning rule i applies
    double figures[OUTCOME_MAX_RULES]; // for each rule's sentence
};

// Plain data. NaN stands for no value.
struct outcome {
    bool diverged;
    int fault;                      // an enum world_fault: how it diverged
    const char *cause;              // the same in the scene's own words; or NULL
    double time;                    // s, of the last good step
    double final[SCENE_MAX_VALUES]; // each signal's last value
    double metrics[SCENE_MAX_VALUES];
    double theory[SCENE_MAX_VALUES]; // what a formula gives for each metric
    double constants[SCENE_MAX_VALUES];
    struct run_findings findings;
};

struct sim;

struct outcome outcome_of(const struct sim *sim);
struct outcome outcome_pending(const struct sim *sim); // the same without metrics or findings
struct outcome outcome_run(const struct setup *setup); // runs it to the end, keeping no frames

// The stability limit that the run was past, or NULL.
const struct limit *outcome_limit(const struct setup *setup, const struct outcome *outcome);

const char *outcome_fault(const struct outcome *outcome); // "a speed passed the scene's bound"

#endif
