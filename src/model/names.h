// What the names in a model's expressions stand for.
#ifndef MODEL_NAMES_H
#define MODEL_NAMES_H

#include "model/model.h"

// Each takes in those before it.
enum model_reach {
    REACH_NUMBERS,
    REACH_FIXED,  // parameters and constants
    REACH_TIME,   // t
    REACH_MOMENT, // states and signals
    REACH_END,    // metrics, and calls such as largest(x), each of which adds a definition
};

struct model_scope {
    struct model *model;
    enum model_reach reach;
    const char *what; // is being read, for an error: "a constant"
    int line;
};

struct expr_names model_names(struct model_scope *scope); // which must outlive the result

// Replaces what `formula` held.
bool model_parse(struct model_scope scope, const char *text, struct model_formula *formula,
                 struct error *error);

// The definition that the expression is just the name of; or NULL.
const struct model_definition *model_named(const struct model *model, const struct expr *expr);

#endif
