#include "sim/outcome.h"

#include "sim/sim.h"
#include "sim/warnings.h"

#include <string.h>

static void drop_infinities(double *values)
{
    for (int i = 0; i < SCENE_MAX_VALUES; i++)
        if (!isfinite(values[i]))
            values[i] = NAN;
}

struct outcome outcome_pending(const struct sim *sim)
{
    struct outcome outcome = {.diverged = sim->fault != FAULT_NONE,
                              .fault = (int)sim->fault,
                              .cause = sim->cause,
                              .time = sim->time};
    for (int i = 0; i < SCENE_MAX_VALUES; i++)
        outcome.metrics[i] = outcome.theory[i] = NAN;
    memcpy(outcome.constants, sim->constants, sizeof outcome.constants);
    sim_read(sim, outcome.final);
    return outcome;
}

struct outcome outcome_of(const struct sim *sim)
{
    struct outcome outcome = outcome_pending(sim);
    if (sim->setup.scene->measure)
        sim->setup.scene->measure(sim, outcome.metrics, outcome.theory);
    drop_infinities(outcome.metrics);
    drop_infinities(outcome.theory);
    outcome.findings = warnings_find(sim);
    return outcome;
}

struct outcome outcome_run(const struct setup *setup)
{
    struct sim *sim = sim_new(setup);
    sim_work(sim, INFINITY);
    struct outcome outcome = outcome_of(sim);
    sim_free(sim);
    return outcome;
}

const struct limit *outcome_limit(const struct setup *setup, const struct outcome *outcome)
{
    for (int i = 0; i < setup->scene->limit_count; i++)
        if (outcome->findings.limits >> i & 1)
            return &setup->scene->limits[i];
    return NULL;
}

const char *outcome_fault(const struct outcome *outcome)
{
    static const char *const faults[] = {
        [FAULT_NONE] = "nothing went wrong",
        [FAULT_NOT_FINITE] = "a value was no longer a finite number",
        [FAULT_TOO_FAST] = "a speed passed the scene's bound",
        [FAULT_SPIN] = "a body spun more than half a turn in one step",
        [FAULT_FULL] = "the scene has more bodies, pins or colliding pairs than the engine holds",
        [FAULT_PIN] = "a body turned so far in one step that its pin could not be closed",
    };
    return outcome->cause ? outcome->cause : faults[outcome->fault];
}
