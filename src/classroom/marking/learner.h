// The learner's function, in a process of its own. That process is given questions and gives back
// numbers; it has no say in whether they are right.
#ifndef CLASSROOM_MARKING_LEARNER_H
#define CLASSROOM_MARKING_LEARNER_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/confine.h"
#include "classroom/marking/verdict.h"

enum { LEARNER_SECONDS = 2, LEARNER_SILENCE = 5, LEARNER_MEGABYTES = 256 };

struct learner {
    const struct exercise *exercise;
    struct confined process;
    struct law_call last; // that it was asked
    bool tried;           // some answer was not zero
};

bool learner_start(struct learner *learner, const struct exercise *exercise, struct error *error);

// NaN once the process has failed.
struct answer learner_ask(struct learner *learner, const struct law_call *question);

// For a confined process: loads the compiled function, or says why not and exits.
any_law *learner_load(void);

#define LEARNER_TOO_MANY_FILES "too many files" // a mistake that the teacher is told of

// Why a process that was to run the function ended before it should have. It may be unmarked.
struct verdict learner_explain(const struct confined *process);

#endif
