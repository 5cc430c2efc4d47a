// The exercise that a step leads to, while the learner works on it.
#ifndef CLASSROOM_PRACTICE_H
#define CLASSROOM_PRACTICE_H

#include "classroom/coach.h"
#include "tutor/options.h"
#include "tutor/page.h"

struct practice {
    struct coach *coach; // NULL when no exercise is open
    struct recording reference;
    bool checking, checked;
    int hints;
};

// On failure the tutor's message says why.
bool practice_open(struct practice *practice, struct tutor *tutor, const struct options *options);
void practice_close(struct practice *practice); // a zeroed one too

char *practice_editor(const struct practice *practice); // a shell command; the caller frees it

void practice_check(struct practice *practice, struct tutor *tutor); // returns at once
bool practice_poll(struct practice *practice, struct tutor *tutor);  // true as a check finishes
void practice_hint(struct practice *practice);

// The learner's run with the reference as its ghost; the reference alone until there is one.
struct comparison practice_comparison(const struct practice *practice, const struct step *step);
struct page practice_page(const struct practice *practice);

#endif
