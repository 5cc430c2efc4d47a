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
    const char *text;
    int line;
    bool prose; // not an equation or code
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

// These two need no run.
void lint_gather_excerpts(struct lint *lint);
void lint_text(struct lint *lint);

void lint_equations(struct lint *lint);
void lint_prediction(struct lint *lint);
void lint_challenge(struct lint *lint);
void lint_claims(struct lint *lint);
void lint_unproved(struct lint *lint);

// A copy of prose with its inline TeX blanked out. The caller frees it.
char *lint_without_tex(const char *prose);

// The figure at or after `*from` in `text`, which `*from` then passes; or NULL. The caller frees
// it.
char *lint_next_figure(const char *text, const char **from);

#endif
