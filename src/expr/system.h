// Many expressions joined into one list of nodes, for arithmetic that is done millions of times.
// What they share is worked out once, and what has not changed is not worked out again.
#ifndef EXPR_SYSTEM_H
#define EXPR_SYSTEM_H

#include "expr/expr.h"

enum { EXPR_MAX_SYSTEM = 5000 }; // nodes

// Each node's value is kept at its own index in the caller's array. A zeroed one is empty.
struct expr_system {
    struct expr_node *nodes;
    int *levels; // of each node: the highest level of any input that it depends on
    int count;
};

// Both return a node, or -1 if the system is full. An input is a value that the caller sets; the
// more often it changes, the higher its level. A name in `part` stands for the node `nodes[slot]`.
int expr_add_input(struct expr_system *system, int level);
int expr_join(struct expr_system *system, const struct expr *part, const int *nodes);

void expr_load_numbers(const struct expr_system *system, double *values);
void expr_system_free(struct expr_system *system);

struct expr_instruction {
    uint16_t op, result, operands[EXPR_MAX_OPERANDS];
};

struct expr_pass {
    struct expr_instruction *list; // the caller frees it
    int count;
};

// The operations of one level that the `wanted` nodes need; with NULL, all of that level.
struct expr_pass expr_select(const struct expr_system *system, int level, const int *wanted,
                             int count);

// Gives what expr_value would, for inputs that are finite or NaN.
void expr_run(struct expr_pass pass, double *values);

#endif
