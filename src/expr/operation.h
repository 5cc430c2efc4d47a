// The operators and functions of all arithmetic that people write, as text or as TeX.
#ifndef EXPR_OPERATION_H
#define EXPR_OPERATION_H

#include "base/nearest.h"

enum expr_op {
    EXPR_NUMBER, // the two kinds of operand
    EXPR_NAME,
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_POWER,
    EXPR_LESS, // the comparisons run from here
    EXPR_GREATER,
    EXPR_AT_MOST,
    EXPR_AT_LEAST,
    EXPR_EQUAL,
    EXPR_UNEQUAL, // to here
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_ABS, // the functions run from here to the end
    EXPR_SQRT,
    EXPR_EXP,
    EXPR_LN,
    EXPR_SIN,
    EXPR_COS,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_KNOWN,
    EXPR_TAN,
    EXPR_ASIN,
    EXPR_ACOS,
    EXPR_ATAN,
    EXPR_ATAN2,
    EXPR_SINH,
    EXPR_COSH,
    EXPR_TANH,
    EXPR_SIGN,
    EXPR_WRAP,
    EXPR_CLAMP,
    EXPR_IF,
    EXPR_OP_COUNT,
};

enum { EXPR_MAX_OPERANDS = 3 };

struct expr_operation {
    const char *name;
    int operand_count;
};

extern const struct expr_operation expr_operations[EXPR_OP_COUNT];

bool expr_find_op(const char *name, enum expr_op *op); // in any case; "-" is subtraction
bool expr_is_comparison(enum expr_op op);
void expr_offer_functions(struct nearest *nearest);

// NaN stands for no value: a comparison with it is false, and arithmetic on it gives NaN, as does
// division by zero. Operands past the operation's count are ignored.
double expr_apply(enum expr_op op, double a, double b, double c);

#endif
