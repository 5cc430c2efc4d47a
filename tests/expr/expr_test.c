#include "expr/system.h"

#include "base/buf.h"
#include "base/mem.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"x", "y", "none", "mode", "largest(x + (y))", NULL};
static const char *const modes[] = {"slow", "fast", NULL};
static const double values[] = {3, -4, NAN, 1, 10};

static bool look_up(void *context, const char *name, struct expr_meaning *meaning,
                    struct error *error)
{
    ++*(int *)context;
    if (strcmp(name, "pi") == 0) {
        *meaning = (struct expr_meaning){.fixed = true, .number = M_PI};
        return true;
    }
    meaning->slot = nearest_find(names, name, "name", error);
    meaning->choices = strcmp(name, "mode") == 0 ? modes : NULL;
    return meaning->slot >= 0;
}

static struct expr *compile(const char *text, int *look_ups, struct error *error)
{
    struct expr_names caller = {look_up, look_ups, (const char *const[]){"largest", NULL}};
    return expr_parse(text, &caller, error);
}

static double evaluate(const char *text)
{
    struct error error = {""};
    struct expr *expr = compile(text, &(int){0}, &error);
    ck_assert_msg(expr, "%s", error.text);
    double value = expr_value(expr, values);
    expr_free(expr);
    return value;
}

static const struct {
    const char *text;
    double value;
} sums[] = {
    {"1 + 2 * 3 - 8 / 4 / 2", 6},
    {"-2^2", -4},
    {"2^3^2", 512},
    {"2^-1 + 0,5 + .5 + 5e-1", 2},
    {"180deg / pi + 180 deg / pi + 180° / pi", 3},
    {"min(3, max(1; 2)) * abs(-2) * sqrt(9)", 12},
    {"ln(exp(2)) + sin(pi / 2) + cos(0)", 4},
    {"sqrt(x^2 + y^2)", 5},
    {"tan(pi / 4) + tanh(ln(2))", 1.6},
    {"asin(0.5) / pi", 1.0 / 6},
    {"acos(0.5) / pi", 1.0 / 3},
    {"atan(1) / pi", 0.25},
    {"atan2(1, -1) / pi", 0.75},
    {"sign(y) + 2 * sign(x) + 4 * sign(0)", 1},
    {"wrap(270deg) / pi", -0.5},
    {"clamp(x, -1, 2) + 10 * clamp(y, -1, 2) + 100 * clamp(1, -1, 2)", 92},
    {"if(x > 0, 5, 1 / 0) + if(y > 0, none, 7)", 12},
    {"1 or 0 and 0", 1},
    {"1 < 2 < 3", 1},
    {"1 < 5 < 3", 0},
    {"3 ≥ 3 and 0.1 + 0.2 = 0.3 and 0.1 + 0.2 <= 0.3", 1},
    {"mode = fast and mode != slow", 1},
    {"2 * largest (x + (y)) + 1", 21},
    {"none < 1 or none >= 1 or none != 1 or none", 0},
    {"known(x)", 1},
};

START_TEST(expressions_have_their_values)
{
    ck_assert_double_eq_tol(evaluate(sums[_i].text), sums[_i].value, 1e-12);
}
END_TEST

static const char *const valueless[] = {
    "1 / 0",
    "sqrt(-1)",
    "ln(0)",
    "1 / exp(1000)",
    "asin(2)",
    "min(none, 1)",
    "none^0",
    "sign(none)",
    "if(none, 1, 2)",
    "clamp(none, 0, 1)",
    "clamp(0, 0, none)",
};

START_TEST(no_value_is_made_up)
{
    ck_assert_double_nan(evaluate(valueless[_i]));
}
END_TEST

START_TEST(names_are_looked_up_once_and_read_each_time)
{
    int look_ups = 0;
    struct expr *expr = compile("x * y", &look_ups, &(struct error){""});
    ck_assert_double_eq(expr_value(expr, (double[]){2, 3}), 6);
    ck_assert_double_eq(expr_value(expr, (double[]){5, 7}), 35);
    ck_assert_int_eq(look_ups, 2);
    expr_free(expr);
}
END_TEST

START_TEST(the_densest_text_is_worked_out)
{
    struct buf text = {0};
    buf_add(&text, "1");
    while (text.length + 2 <= EXPR_MAX_LENGTH)
        buf_add(&text, "=1");
    ck_assert_double_eq(evaluate(text.data), 1);
    buf_free(&text);
}
END_TEST

static void assert_refused(const char *text, const char *message)
{
    struct error error;
    ck_assert_ptr_null(compile(text, &(int){0}, &error));
    ck_assert_msg(strstr(error.text, message), "%s", error.text);
}

static const char *const mistakes[][2] = {
    {"sqr(4)", "the nearest is 'sqrt'"},
    {"largst(x)", "the nearest is 'largest'"},
    {"largest(x + (y)", "expected ')' at the end"},
    {"mode = fest", "the nearest is 'fast'"},
    {"1,000 > x", "ambiguous"},
    {"min(0,5)", "min takes two values, with a comma and a space"},
    {"clamp(x,0,1)", "clamp takes three values"},
    {"sin(1, 2)", "expected ')', not ','"},
    {"(1 + 2", "expected ')' at the end"},
    {"x < 1 s", "expected an operator, not 's'"},
    {"x sin 1", "expected an operator, not 'sin'"},
    {"x <", "expected a number or a name"},
};

START_TEST(mistakes_are_named)
{
    assert_refused(mistakes[_i][0], mistakes[_i][1]);
}
END_TEST

static const char *const nestings[] = {"(", "-", "not ", "2^", "abs("};

START_TEST(nesting_has_a_limit)
{
    struct buf text = {0};
    for (int i = 0; i <= EXPR_MAX_DEPTH; i++)
        buf_add(&text, nestings[_i]);
    assert_refused(text.data, "limit of 50 levels");
    buf_free(&text);
}
END_TEST

// x changes more often than y does.
START_TEST(a_system_shares_work_and_leaves_out_what_holds_still)
{
    const char *texts[] = {"sin(x)^2 * (y + 1)", "sin(x) / (y + 1)", "exp(1000 * x) * 0"};
    struct expr_system system = {0};
    int inputs[] = {expr_add_input(&system, 1), 0}, nodes[COUNT(texts)], look_ups = 0;
    inputs[1] = expr_add_input(&system, 0);
    for (int i = 0; i < COUNT(texts); i++) {
        struct error error;
        struct expr *part = compile(texts[i], &look_ups, &error);
        nodes[i] = expr_join(&system, part, inputs);
        expr_free(part);
    }
    struct expr_pass passes[] = {expr_select(&system, 0, NULL, 0),
                                 expr_select(&system, 1, nodes, 2),
                                 expr_select(&system, 1, &nodes[2], 1)};
    ck_assert_int_eq(passes[0].count, 1); // the sum
    ck_assert_int_eq(passes[1].count, 4); // one sine, two products and a quotient
    double results[32] = {3, -4};
    expr_load_numbers(&system, results);
    for (int i = 0; i < COUNT(passes); i++) {
        expr_run(passes[i], results);
        free(passes[i].list);
    }
    ck_assert_double_eq_tol(results[nodes[0]], -3 * sin(3) * sin(3), 1e-15);
    ck_assert_double_eq_tol(results[nodes[1]], sin(3) / -3, 1e-15);
    ck_assert_double_nan(results[nodes[2]]);
    expr_system_free(&system);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_system_shares_work_and_leaves_out_what_holds_still);
    tcase_add_loop_test(cases, expressions_have_their_values, 0, COUNT(sums));
    tcase_add_loop_test(cases, no_value_is_made_up, 0, COUNT(valueless));
    tcase_add_test(cases, names_are_looked_up_once_and_read_each_time);
    tcase_add_test(cases, the_densest_text_is_worked_out);
    tcase_add_loop_test(cases, mistakes_are_named, 0, COUNT(mistakes));
    tcase_add_loop_test(cases, nesting_has_a_limit, 0, COUNT(nestings));
}
