// Why a run's figures are not to be taken as they stand. A sound run has no warnings.
#ifndef SIM_WARNINGS_H
#define SIM_WARNINGS_H

#include "sim/outcome.h"

struct warnings {
    int count;
    bool unstable; // it diverged or passed a limit, and the first sentence says so
    char text[1 + OUTCOME_MAX_RULES][320];
};

struct run_findings warnings_find(const struct sim *sim); // once it has ended

struct warnings warnings_of(const struct setup *setup, const struct outcome *outcome);

// The run diverged, passed a limit or was impossible from the start, so it proves nothing.
bool warnings_void_run(const struct setup *setup, const struct outcome *outcome);

// Why the run diverged, if it passed no limit: "a speed passed the scene's bound".
const char *warnings_fault(const struct setup *setup, const struct outcome *outcome);

// What goes wrong past the run's limit, and how far past it the run is. It must have one.
void warnings_add_limit(struct buf *out, const struct setup *setup, const struct outcome *outcome);

#endif
