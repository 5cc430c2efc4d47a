// A step's Why, as the learner meets it.
#ifndef TUTOR_WHY_H
#define TUTOR_WHY_H

#include "lesson/why.h"
#include "tutor/page.h"

// What the tutor keeps while it is at a step, so that the diagrams are run only once.
struct why_stills {
    struct still list[WHY_MAX_ILLUSTRATIONS]; // as the Why's illustrations
    int count;
    struct symbol_roles roles; // of the step's picture, and then of the diagrams
};

const struct why_stills *why_stills(struct tutor *tutor); // of a step that has a Why
void why_forget_stills(struct tutor *tutor);

// Whether there is a Why that can be shown unasked: it might give a question or a challenge away.
bool why_is_due(const struct tutor *tutor);

bool why_exists(struct tutor *tutor); // if not, the tutor's message says so

// The page is valid while the tutor stays at the step.
void page_add_why(struct page *page, struct tutor *tutor, bool braille);

#endif
