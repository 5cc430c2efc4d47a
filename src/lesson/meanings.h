// The symbols that a step uses, and what each stands for.
#ifndef LESSON_MEANINGS_H
#define LESSON_MEANINGS_H

#include "lesson/lesson.h"

struct symbol_meaning {
    const char *about;               // NULL if nothing says
    const char *unit;                // may be empty
    const struct quantity *quantity; // the scene's, if it is one of those; or NULL
};

// Those of its equations and prose, in order of first use. NULL-ended, for file_list_free.
char **meanings_symbols(const struct step *step);

// What the step's `means` line says; else the scene's quantity that gives the symbol its value;
// else the last `means` line in an earlier step.
struct symbol_meaning meanings_find(const struct lesson *lesson, const struct step *step,
                                    const char *symbol);

#endif
