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

struct failed_check {
    int check;
    bool nearly; // it earns half of its share
};

struct findings {
    struct failed_check *failed;
    int failed_count;
    bool idle;      // it has passed nothing that a constant or a copy of an argument would not
    bool looked_up; // it is right only for the cases that were handed out

    // These are about the first check that failed.
    struct buf given, expected, got;
    struct mistake mistake;
    off_t printed_before; // how much the learner had printed before the case shown; or 0

    struct verdict *verdict; // owned: from a check that writes its own, in place of all the above
};

// Notes a failure. True if it is the first, which the caller then describes.
bool findings_fail(struct findings *findings, int check);
struct failed_check *findings_failed(const struct findings *findings,
                                     int check); // NULL if it passed

struct verdict findings_verdict(const struct findings *findings, const struct exercise *exercise);
void findings_free(struct findings *findings);

#endif
