// The expressions of goals, choices, figures and `where` lines, whose names refer to a run.
#ifndef LESSON_FORMULA_H
#define LESSON_FORMULA_H

#include "expr/expr.h"
#include "lesson/goals.h"

// What names can mean.
struct scope {
    const struct scene *scene;
    bool two_runs;                       // allows before.NAME
    const struct prediction *prediction; // allows `before` and `now`; or NULL
    const struct change *mystery;        // allows mystery.NAME; or NULL
};

enum referent_kind {
    REFERS_TO_QUANTITY,
    REFERS_TO_THEORY,
    REFERS_TO_DIVERGED,
    REFERS_TO_TIME,
    REFERS_TO_MYSTERY, // a number that the learner is to find
};

// What one name refers to.
struct referent {
    enum referent_kind kind;
    enum quantity_kind table; // with `index`, for a quantity or a theory
    int index;
    bool before;
    double hidden; // a mystery's value
};

struct formula {
    struct expr *expr;
    struct referent *names; // in the order written; a name's slot is its place here
    int name_count;
};

struct formula *formula_parse(const char *text, const struct scope *scope, struct error *error);
void formula_free(struct formula *formula); // NULL too

// For expressions that are parsed elsewhere: their names gather in `formula`, which has no `expr`.
struct formula_reader {
    const struct scope *scope;
    struct formula *formula;
};

struct expr_names formula_names(struct formula_reader *reader);

// For expr_value. The caller frees them.
double *formula_name_values(const struct formula *formula, struct trial before, struct trial now);

double formula_value(const struct formula *formula, struct trial before,
                     struct trial now); // or NaN
bool formula_holds(const struct formula *formula, struct trial before, struct trial now);
bool formula_has(const struct formula *formula, enum referent_kind kind);

// The quantity, if the formula is just its name; otherwise NULL.
const struct quantity *formula_quantity(const struct formula *formula, const struct scene *scene);

double referent_value(const struct referent *referent, struct trial trial);

#endif
