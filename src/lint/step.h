// What the parts of the checker share.
#ifndef LINT_STEP_H
#define LINT_STEP_H

#include "lesson/parse.h"
#include "sim/recording.h"

struct run {
    struct setup setup;
    struct outcome outcome;
    struct run *next;
};

struct excerpt {
    char *text; // without marks
    int line;
    bool prose; // not TeX or a block of code
};

// One step being checked.
struct lint {
    const struct step *step;
    struct problems *problems;
    struct excerpt *excerpts; // all that the learner may read
    int excerpt_count;
    struct recording recording; // of the step's own setup
    struct run *runs;           // of other setups, so that none is run twice
};

struct trial lint_trial(struct lint *lint, const struct setup *setup); // valid for the step

struct setup lint_solution(const struct step *step); // of its challenge
struct setup lint_claimed(const struct step *step, const struct claim *claim);

void lint_text(struct lint *lint); // gathers the excerpts, and needs no run

void lint_equations(struct lint *lint);
void lint_prediction(struct lint *lint);
void lint_challenge(struct lint *lint);
void lint_claims(struct lint *lint);
void lint_unproved(struct lint *lint);

// The figure at or after `*from` in `text`, which `*from` then passes; or NULL. The caller frees
// it.
char *lint_next_figure(const char *text, const char **from);

#endif
