#include "expr/operation.h"

#include <strings.h>

const struct expr_operation expr_operations[EXPR_OP_COUNT] = {
    [EXPR_NEGATE] = {"-", 1},    [EXPR_ADD] = {"+", 2},       [EXPR_SUBTRACT] = {"-", 2},
    [EXPR_MULTIPLY] = {"*", 2},  [EXPR_DIVIDE] = {"/", 2},    [EXPR_POWER] = {"^", 2},
    [EXPR_LESS] = {"<", 2},      [EXPR_GREATER] = {">", 2},   [EXPR_AT_MOST] = {"<=", 2},
    [EXPR_AT_LEAST] = {">=", 2}, [EXPR_EQUAL] = {"=", 2},     [EXPR_UNEQUAL] = {"!=", 2},
    [EXPR_NOT] = {"not", 1},     [EXPR_AND] = {"and", 2},     [EXPR_OR] = {"or", 2},
    [EXPR_ABS] = {"abs", 1},     [EXPR_SQRT] = {"sqrt", 1},   [EXPR_EXP] = {"exp", 1},
    [EXPR_LN] = {"ln", 1},       [EXPR_SIN] = {"sin", 1},     [EXPR_COS] = {"cos", 1},
    [EXPR_MIN] = {"min", 2},     [EXPR_MAX] = {"max", 2},     [EXPR_KNOWN] = {"known", 1},
    [EXPR_TAN] = {"tan", 1},     [EXPR_ASIN] = {"asin", 1},   [EXPR_ACOS] = {"acos", 1},
    [EXPR_ATAN] = {"atan", 1},   [EXPR_ATAN2] = {"atan2", 2}, [EXPR_TANH] = {"tanh", 1},
    [EXPR_SIGN] = {"sign", 1},   [EXPR_WRAP] = {"wrap", 1},   [EXPR_CLAMP] = {"clamp", 3},
    [EXPR_IF] = {"if", 3},       [EXPR_SINH] = {"sinh", 1},   [EXPR_COSH] = {"cosh", 1},
};

bool expr_find_op(const char *name, enum expr_op *op)
{
    for (int i = EXPR_ADD; i < EXPR_OP_COUNT; i++) {
        if (strcasecmp(expr_operations[i].name, name) == 0) {
            *op = (enum expr_op)i;
            return true;
        }
    }
    return false;
}

bool expr_is_comparison(enum expr_op op)
{
    return op >= EXPR_LESS && op <= EXPR_UNEQUAL;
}

void expr_offer_functions(struct nearest *nearest)
{
    for (int i = EXPR_ABS; i < EXPR_OP_COUNT; i++)
        nearest_offer(nearest, expr_operations[i].name);
}
