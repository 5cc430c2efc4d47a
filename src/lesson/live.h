// Gives the symbols of a step's equations their values at one moment of a run.
#ifndef LESSON_LIVE_H
#define LESSON_LIVE_H

#include "lesson/lesson.h"
#include "sim/outcome.h"

struct live {
    const struct step *step; // or NULL, for the symbols of the scene alone
    const struct setup *setup;
    const struct outcome *outcome;
    const double *signals;
    double time;                      // s
    int changed;                      // the parameter to highlight, or -1
    uint64_t touched[KIND_COUNT];     // a bit for each quantity to highlight with it
    uint64_t still;                   // a bit for each signal that holds still in this run
    const struct symbol_roles *roles; // from the picture; or NULL

    // Kept by live_symbols, so that each equation is worked out once however often it is used.
    struct live_definition {
        const struct tex *equation;
        bool tried, known, varying;
        struct tex_value value;
    } definitions[STEP_MAX_EQUATIONS];
    int definition_count;
    struct live_inputs {
        bool changed, varying;
    } inputs; // of the equation that is being worked out
};

// A symbol means what the step's `where` line says; else what it means in the scene's tables;
// else, for t, the time; else what an equation of the step works out for it.
// It is highlighted if it follows from the change and holds still during the run.
// Call it again after any change to `live`.
struct tex_symbols live_symbols(struct live *live);

// The name of what a symbol means, if that comes from the run and not from an equation; or NULL.
const char *live_meaning(const struct step *step, const char *symbol);

// The scene's quantity, or the time, that gives a symbol its value; or NULL.
const struct quantity *live_quantity(const struct step *step, const char *symbol);

const struct symbol *live_line(const struct step *step, const char *symbol); // or NULL

enum live_relation { LIVE_EQUALS, LIVE_ROUGHLY, LIVE_BECOMES }; // =, \approx and \leftarrow

enum live_relation live_relation(const struct markdown *equation);

#endif
