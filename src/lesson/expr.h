// The expressions of goals, choices, figures and `where` lines.
#ifndef LESSON_EXPR_H
#define LESSON_EXPR_H

#include "lesson/goals.h"

enum { EXPR_MAX_DEPTH = 50, EXPR_MAX_LENGTH = 1000 };

// What names can mean.
struct scope {
    const struct scene *scene;
    bool two_runs;                       // allows before.NAME
    const struct prediction *prediction; // allows `before` and `now`; or NULL
    const struct change *mystery;        // allows mystery.NAME; or NULL
};

enum expr_kind {
    NODE_NUMBER,
    NODE_HIDDEN, // a number that the learner is to find
    NODE_QUANTITY,
    NODE_THEORY,
    NODE_DIVERGED,
    NODE_TIME,
    NODE_APPLY,
};

struct operation {
    const char *name;
    double (*one)(double);         // either this
    double (*two)(double, double); // or this
};

struct expr_node {
    enum expr_kind kind;
    double number;
    bool degrees;             // as the number was written
    enum quantity_kind table; // with `index`, for NODE_QUANTITY and NODE_THEORY
    int index;
    bool before;
    const struct operation *operation; // with `left` and `right`, for NODE_APPLY
    int left, right;
};

// A node's operands come before it, so one pass works the whole out, and the last is the result.
struct expr {
    struct expr_node *nodes;
    int count;
};

struct expr *expr_parse(const char *text, const struct scope *scope, struct error *error);
void expr_free(struct expr *expr); // NULL too

// Looks up a name, such as "spin" or "theory.overshoot".
bool expr_name(const char *name, const struct scope *scope, struct expr_node *node,
               struct error *error);

const struct operation *expr_operation(const char *name); // or NULL
bool expr_function_error(const char *name, struct error *error);

double expr_value(const struct expr *expr, struct trial before, struct trial now); // or NaN
bool expr_holds(const struct expr *expr, struct trial before, struct trial now);
double expr_node_value(const struct expr_node *node, struct trial trial); // of any but NODE_APPLY

bool expr_has(const struct expr *expr, enum expr_kind kind);

#endif
