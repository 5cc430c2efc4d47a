// Commands and environments that are other ways to write the words and tables of words.h.
#ifndef TYPESET_TEX_ALIASES_H
#define TYPESET_TEX_ALIASES_H

#include "base/nearest.h"

struct macro {
    const char *name;
    int argument_count;
    const char *body; // with #1 and #2
};

enum table_layout {
    LAYOUT_LINES,         // equations, one under another
    LAYOUT_THREE_COLUMNS, // the same, with an & on each side of the relation
    LAYOUT_MATRIX,
    LAYOUT_CASES,
};

struct environment {
    const char *name;
    enum table_layout layout;
    const char *open, *close; // the words of its brackets; or NULL
    bool has_columns;         // an argument describes them
};

const char *alias_usual(const char *name);         // `name` itself if it is no synonym
const struct macro *alias_macro(const char *name); // or NULL
const struct environment *alias_environment(const char *name, struct error *error); // or NULL
void alias_offer_all(struct nearest *nearest);

#endif
