// Working an expression out. NaN stands for no value.
#include "base/mem.h"
#include "base/nearest.h"
#include "lesson/expr.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

static bool is_true(double x)
{
    return x < 0 || x > 0;
}

// Equal but for rounding, so that 0.1 + 0.2 = 0.3.
static bool is_close(double a, double b)
{
    return fabs(a - b) <= 1e-9 * fmax(fabs(a), fabs(b));
}

// clang-format off
static double negate(double x) { return -x; }
static double known(double x) { return !isnan(x); }
static double opposite(double x) { return !is_true(x); }
static double add(double a, double b) { return a + b; }
static double subtract(double a, double b) { return a - b; }
static double multiply(double a, double b) { return a * b; }
static double divide(double a, double b) { return b == 0 ? NAN : a / b; }
static double power(double a, double b) { return isunordered(a, b) ? NAN : pow(a, b); }
static double least(double a, double b) { return isunordered(a, b) ? NAN : fmin(a, b); }
static double most(double a, double b) { return isunordered(a, b) ? NAN : fmax(a, b); }
static double under(double a, double b) { return a < b; }
static double over(double a, double b) { return a > b; }
static double at_most(double a, double b) { return a < b || is_close(a, b); }
static double at_least(double a, double b) { return a > b || is_close(a, b); }
static double equal(double a, double b) { return is_close(a, b); }
static double unequal(double a, double b) { return !isunordered(a, b) && !is_close(a, b); }
static double both(double a, double b) { return is_true(a) && is_true(b); }
static double either(double a, double b) { return is_true(a) || is_true(b); }
// clang-format on

static const struct operation functions[] = {
    {"abs", .one = fabs},  {"sqrt", .one = sqrt}, {"exp", .one = exp},
    {"ln", .one = log},    {"sin", .one = sin},   {"cos", .one = cos},
    {"min", .two = least}, {"max", .two = most},  {"known", .one = known},
};

static const struct operation operators[] = {
    {"0-", .one = negate},  {"not", .one = opposite}, {"+", .two = add},
    {"-", .two = subtract}, {"*", .two = multiply},   {"/", .two = divide},
    {"^", .two = power},    {"<", .two = under},      {">", .two = over},
    {"<=", .two = at_most}, {">=", .two = at_least},  {"=", .two = equal},
    {"!=", .two = unequal}, {"and", .two = both},     {"or", .two = either},
};

const struct operation *expr_operation(const char *name)
{
    for (int i = 0; i < COUNT(operators); i++)
        if (strcasecmp(operators[i].name, name) == 0)
            return &operators[i];
    for (int i = 0; i < COUNT(functions); i++)
        if (strcasecmp(functions[i].name, name) == 0)
            return &functions[i];
    return NULL;
}

bool expr_function_error(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < COUNT(functions); i++)
        nearest_offer(&nearest, functions[i].name);
    return nearest_error(&nearest, "function", error);
}

double expr_node_value(const struct expr_node *node, struct trial trial)
{
    const struct outcome *outcome = trial.outcome;
    const double *tables[KIND_COUNT] = {[KIND_PARAM] = trial.setup->params,
                                        [KIND_SIGNAL] = outcome->final,
                                        [KIND_METRIC] = outcome->metrics,
                                        [KIND_CONSTANT] = outcome->constants};
    switch (node->kind) {
    case NODE_QUANTITY:
        return tables[node->table][node->index];
    case NODE_THEORY:
        return outcome->theory[node->index];
    case NODE_DIVERGED:
        return outcome->diverged;
    case NODE_TIME:
        return outcome->time;
    default:
        return node->number;
    }
}

double expr_value(const struct expr *expr, struct trial before, struct trial now)
{
    double *values = mem_alloc((size_t)expr->count, sizeof *values), value = NAN;
    for (int i = 0; i < expr->count; i++) {
        const struct expr_node *node = &expr->nodes[i];
        if (node->kind != NODE_APPLY)
            value = expr_node_value(node, node->before ? before : now);
        else if (node->operation->one)
            value = node->operation->one(values[node->left]);
        else
            value = node->operation->two(values[node->left], values[node->right]);
        values[i] = value = isfinite(value) ? value : NAN;
    }
    free(values);
    return value;
}

bool expr_holds(const struct expr *expr, struct trial before, struct trial now)
{
    return is_true(expr_value(expr, before, now));
}

bool expr_has(const struct expr *expr, enum expr_kind kind)
{
    for (int i = 0; i < expr->count; i++)
        if (expr->nodes[i].kind == kind)
            return true;
    return false;
}
