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
    bool prose;                      // not TeX or a block of code
    const struct question *question; // that it is part of; or NULL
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
void lint_meanings(const struct lesson *lesson, struct problems *problems);

void lint_equations(struct lint *lint);
void lint_prediction(struct lint *lint);
void lint_challenge(struct lint *lint);
void lint_question(struct lint *lint, const struct question *question, bool strict);
void lint_why(struct lint *lint); // of a step that has one
void lint_claims(struct lint *lint);
void lint_unproved(struct lint *lint);

// False, with the reason, unless exactly one choice is true, and it is any that was expected.
bool lint_choices(struct buf *fault, const char *block, const struct choice *choices, int count,
                  int expected, struct trial before, struct trial now);

// The figure at or after `*from` in `text`, which `*from` then passes; or NULL. The caller frees
// it.
char *lint_next_figure(const char *text, const char **from);

#endif
