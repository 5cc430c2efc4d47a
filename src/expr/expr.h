// Arithmetic written as text: compiled once, then worked out for any values of its names.
#ifndef EXPR_EXPR_H
#define EXPR_EXPR_H

#include "expr/operation.h"

enum { EXPR_MAX_DEPTH = 50, EXPR_MAX_LENGTH = 1000 };

// What the caller says that a name stands for.
struct expr_meaning {
    int slot;   // where expr_value finds it among the caller's values
    bool fixed; // or it is always `number`
    double number;
    const char *const *choices; // words for its values 0, 1, ..., as in "clamp = exact"; or NULL
};

struct expr_names {
    // Called for each name in the order written, with `meaning` zeroed.
    bool (*look_up)(void *context, const char *name, struct expr_meaning *meaning,
                    struct error *error);
    void *context;
    // The caller's own functions, ended by NULL; or NULL. A call of one, such as "largest(x)", is
    // looked up whole, like a name.
    const char *const *functions;
};

struct expr_node {
    enum expr_op op;
    int operands[EXPR_MAX_OPERANDS]; // earlier nodes
    int slot;                        // for EXPR_NAME
    bool degrees;                    // for EXPR_NUMBER: as it was written
    double number;
};

// A node's operands come before it, so one pass works the whole out, and the last is the result.
struct expr {
    struct expr_node *nodes;
    int count;
};

struct expr *expr_parse(const char *text, const struct expr_names *names, struct error *error);
void expr_free(struct expr *expr); // NULL too

// Allocates nothing. Whatever is not finite, at any stage, counts as NaN.
double expr_value(const struct expr *expr, const double *values);
bool expr_is_true(double value); // neither 0 nor NaN

#endif
