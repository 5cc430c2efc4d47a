// What each operation does, and the loops that run them. They share a file so that the compiler can
// put the first inside the second.
#include "expr/system.h"

#include <math.h>

// The densest text, "1<1<1", makes three nodes of every two characters.
enum { MAX_NODES = 2 * EXPR_MAX_LENGTH };

bool expr_is_true(double value)
{
    return value < 0 || value > 0;
}

// Equal but for rounding, so that 0.1 + 0.2 = 0.3.
static bool is_close(double a, double b)
{
    return fabs(a - b) <= 1e-9 * fmax(fabs(a), fabs(b));
}

// C's pow, fmin and fmax can each make a number of a NaN.
static double power(double a, double b)
{
    return isunordered(a, b) ? NAN : b == 2 ? a * a : pow(a, b);
}

static double least(double a, double b)
{
    return isunordered(a, b) ? NAN : fmin(a, b);
}

static double most(double a, double b)
{
    return isunordered(a, b) ? NAN : fmax(a, b);
}

// clang-format off
__attribute__((always_inline))
static inline double operate(enum expr_op op, double a, double b, double c)
{
    switch (op) {
    case EXPR_NEGATE:   return -a;
    case EXPR_ADD:      return a + b;
    case EXPR_SUBTRACT: return a - b;
    case EXPR_MULTIPLY: return a * b;
    case EXPR_DIVIDE:   return b == 0 ? NAN : a / b;
    case EXPR_POWER:    return power(a, b);
    case EXPR_LESS:     return a < b;
    case EXPR_GREATER:  return a > b;
    case EXPR_AT_MOST:  return a < b || is_close(a, b);
    case EXPR_AT_LEAST: return a > b || is_close(a, b);
    case EXPR_EQUAL:    return is_close(a, b);
    case EXPR_UNEQUAL:  return !isunordered(a, b) && !is_close(a, b);
    case EXPR_NOT:      return !expr_is_true(a);
    case EXPR_AND:      return expr_is_true(a) && expr_is_true(b);
    case EXPR_OR:       return expr_is_true(a) || expr_is_true(b);
    case EXPR_ABS:      return fabs(a);
    case EXPR_SQRT:     return sqrt(a);
    case EXPR_EXP:      return exp(a);
    case EXPR_LN:       return log(a);
    case EXPR_SIN:      return sin(a);
    case EXPR_COS:      return cos(a);
    case EXPR_MIN:      return least(a, b);
    case EXPR_MAX:      return most(a, b);
    case EXPR_KNOWN:    return !isnan(a);
    case EXPR_TAN:      return tan(a);
    case EXPR_ASIN:     return asin(a);
    case EXPR_ACOS:     return acos(a);
    case EXPR_ATAN:     return atan(a);
    case EXPR_ATAN2:    return atan2(a, b);
    case EXPR_SINH:     return sinh(a);
    case EXPR_COSH:     return cosh(a);
    case EXPR_TANH:     return tanh(a);
    case EXPR_SIGN:     return isnan(a) ? a : (a > 0) - (a < 0);
    case EXPR_WRAP:     return remainder(a, 2 * M_PI);
    case EXPR_CLAMP:    return least(most(a, b), c);
    case EXPR_IF:       return isnan(a) ? a : expr_is_true(a) ? b : c;
    case EXPR_NUMBER:
    case EXPR_NAME:
    case EXPR_OP_COUNT: break;
    }
    return NAN;
}
// clang-format on

double expr_apply(enum expr_op op, double a, double b, double c)
{
    return operate(op, a, b, c);
}

double expr_value(const struct expr *expr, const double *values)
{
    double results[MAX_NODES], value = NAN;
    for (int i = 0; i < expr->count; i++) {
        const struct expr_node *node = &expr->nodes[i];
        const int *from = node->operands;
        if (node->op == EXPR_NAME)
            value = values[node->slot];
        else if (node->op == EXPR_NUMBER)
            value = node->number;
        else
            // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): operands are earlier nodes
            value = operate(node->op, results[from[0]], results[from[1]], results[from[2]]);
        results[i] = value = isfinite(value) ? value : NAN;
    }
    return value;
}

void expr_run(struct expr_pass pass, double *values)
{
    for (int i = 0; i < pass.count; i++) {
        const struct expr_instruction *at = &pass.list[i];
        const uint16_t *from = at->operands;
        double value = operate(at->op, values[from[0]], values[from[1]], values[from[2]]);
        values[at->result] = isfinite(value) ? value : NAN;
    }
}
