// What the checks of one exercise found.
#ifndef CLASSROOM_CHECKS_FINDINGS_H
#define CLASSROOM_CHECKS_FINDINGS_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/verdict.h"

#include <sys/types.h>

struct mistake {
    const char *name;   // a few words; NULL if it is not a known one
    const char *advice; // a sentence or two
};

// All but `failed` are about the first check that failed.
struct findings {
    bool failed[EXERCISE_MAX_CHECKS];
    struct buf given, expected, got;
    struct mistake mistake;
    off_t printed_before; // how much the learner had printed before the case shown; or 0
};

// Notes a failure. True if it is the first, which the caller then describes.
bool findings_fail(struct findings *findings, int check);

struct verdict findings_verdict(const struct findings *findings, const struct exercise *exercise);
void findings_free(struct findings *findings);

#endif
