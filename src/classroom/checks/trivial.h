// Tells whether answers do no work: each of their values is a constant or a copy of one argument.
#ifndef CLASSROOM_CHECKS_TRIVIAL_H
#define CLASSROOM_CHECKS_TRIVIAL_H

#include "classroom/checks/exercise.h"

// Starts zeroed.
struct trivial {
    bool begun;
    struct answer first;
    bool varies[ANSWER_VALUES];
    bool differs[ANSWER_VALUES][QUESTION_VALUES]; // this value has differed from that argument
};

void trivial_add(struct trivial *trivial, const struct law_call *question,
                 const struct answer *answer);
bool trivial_so_far(const struct trivial *trivial);

#endif
