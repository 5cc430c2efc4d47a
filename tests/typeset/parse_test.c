#include "base/mem.h"
#include "support/suite.h"
#include "typeset/fixture.h"

#include <math.h>
#include <stdlib.h>

static const struct {
    const char *source, *key;
} spellings[] = {
    {"k_{p}", "k_p"},
    {"\\Delta \\omega", "\\Delta\\omega"},
    {"Δω", "\\Delta\\omega"},
    {"\\Delta{t}", "\\Delta t"},
    {"\\omega_{\\text{rel}}", "\\omega_{rel}"},
    {"\\omega_\\mathrm{rel}", "\\omega_{rel}"},
    {"v_{\\max}", "v_{max}"},
    {"k_{\\theta}", "k_\\theta"},
    {"\\theta_{12}", "\\theta_{12}"},
    {"x_{n + 1}", "x_{n+1}"},
    {"v'_{x}", "v_x'"},
    {"\\dot\\theta_1", "\\dot{\\theta}_1"},
    {"\\dot{\\theta_1}", "\\dot{\\theta}_1"},
    {"\\varphi", "\\phi"},
    {"\\mathrm{miss}", "\\text{miss}"},
};

START_TEST(a_symbol_has_one_spelling)
{
    char *key = tex_symbol(spellings[_i].source), *again = tex_symbol(spellings[_i].key);
    ck_assert_pstr_eq(key, spellings[_i].key);
    ck_assert_pstr_eq(again, spellings[_i].key);
    free(key);
    free(again);
}
END_TEST

START_TEST(other_things_are_not_symbols)
{
    static const char *const others[] = {"", "kp", "2", "\\pi", "x^2", "-x", "\\Delta\\,t", "x_"};
    for (int i = 0; i < COUNT(others); i++)
        ck_assert_ptr_null(tex_symbol(others[i]));
}
END_TEST

static const struct {
    const char *source, *cause;
} mistakes[] = {
    {" ", "empty"},
    {"a\x1b[2J", "control character"},
    {"a\xff", "UTF-8"},
    {"\\thetta", "unknown command '\\thetta'; the nearest is '\\theta'"},
    {"\\begin{bmatrx}a\\end{bmatrx}", "the nearest is 'bmatrix'"},
    {"\\begin{cases}a\\end{matrix}", "\\begin{cases} ends with \\end{matrix}"},
    {"\\begin{cases}a", "has no \\end"},
    {"\\frac{a}{b", "expected '}'"},
    {"\\frac{a}", "expected '{'"},
    {"(a + b]", "expected ')', not ']'"},
    {"a + b)", "')' closes nothing"},
    {"a =", "but the equation ends"},
    {"x^2^3", "two superscripts"},
    {"x_1_2", "two subscripts"},
    {"x^12", "x^{12}"},
    {"x_12", "x_{12}"},
    {"a/b c", "ambiguous"},
    {"1,000", "ambiguous"},
    {"1\\,000", "side by side"},
    {"1.2.3", "not a number"},
    {"\\operatorname{atan2}(y)", "takes 2 arguments, not 1"},
    {"\\text{open", "never closed"},
    {"\\newcommand{\\w}{\\omega}", "macros (\\newcommand) are not supported; write the expansion"},
    {"\\renewcommand{\\w}{x}", "macros"},
    {"\\def\\w{x}", "macros"},
    {"\\DeclareMathOperator*{\\tr}{tr}", "macros"},
    {"\\sin 2\\frac12", "mixed number"},
    {"a \\cdot -2\\frac12", "mixed number"},
    {"a # b", "'#'"},
    {"\\left x", "needs a bracket"},
};

START_TEST(a_mistake_is_named)
{
    struct error error;
    ck_assert_ptr_null(tex_parse(mistakes[_i].source, &error));
    ck_assert_msg(strstr(error.text, mistakes[_i].cause), "%s", error.text);
}
END_TEST

static bool accepts_nested(const char *open, const char *close, int times, struct error *error)
{
    struct buf source = {0};
    for (int i = 0; i < 2 * times + 1; i++)
        buf_add(&source, i < times ? open : i == times ? "x" : close);
    struct tex *tex = tex_parse(source.data, error);
    bool accepted = tex != NULL;
    tex_free(tex);
    buf_free(&source);
    return accepted;
}

static const char *const nestings[][2] = {
    {"(", ")"},       {"{", "}"},          {"x^{", "}"},
    {"\\sqrt{", "}"}, {"\\frac{1}{", "}"}, {"\\sin ", ""},
    {"\\sum ", ""},   {"\\boxed{", "}"},   {"\\begin{matrix}", "\\end{matrix}"},
};

START_TEST(nesting_is_limited)
{
    struct error error;
    ck_assert(accepts_nested(nestings[_i][0], nestings[_i][1], TEX_MAX_DEPTH, &error));
    ck_assert(!accepts_nested(nestings[_i][0], nestings[_i][1], TEX_MAX_DEPTH + 1, &error));
    ck_assert_str_eq(error.text, "the equation is nested more than 32 deep");
}
END_TEST

START_TEST(length_is_limited)
{
    struct error error;
    ck_assert(accepts_nested("x", "", TEX_MAX_LENGTH - 1, &error));
    ck_assert(!accepts_nested("x", "", TEX_MAX_LENGTH, &error));
    ck_assert_str_eq(error.text, "the equation is longer than 3000 bytes");
}
END_TEST

static struct known known[] = {
    {"a", {.value = 2}},
    {"b", {.value = 3}},
    {"b'", {.value = 7}},
    {"d", {.value = 5}},
    {"t", {.value = 4}},
    {"\\Delta t", {.value = 0.5}},
    {"\\theta", {.value = M_PI / 6}},
    {"u", {.value = NAN}},
    {0},
};

static bool evaluate(const char *source, struct known *table, double *value, struct error *error)
{
    struct tex *tex = parsed(source);
    bool ok = tex_evaluate(tex, &(struct tex_symbols){known_look_up, table, NULL}, value, error);
    tex_free(tex);
    return ok;
}

static const struct {
    const char *source;
    double value;
} values[] = {
    {"a + b \\cdot t - 1", 13},
    {"-a^2", -4},
    {"a \\times -b", -6},
    {"t/a/a", 1},
    {"b' − b", 4},
    {"a\\Delta t^2", 0.5},
    {"\\frac12 a t^2", 16},
    {"0,5 + 0{,}25 + .125", 0.875},
    {"\\max(1,5)", 5},
    {"10^{-3}", 0.001},
    {"\\sqrt{b^2 + t²}", 5},
    {"a\\sin\\theta\\,b", 3},
    {"\\sin b\\theta", 1},
    {"\\cos^2\\theta + \\sin(\\theta)^2", 1},
    {"\\sin\\theta / a", 0.25},
    {"\\sin^{-1} 1", M_PI / 2},
    {"\\tan 45^\\circ + \\cos 60°", 1.5},
    {"\\ln e^{a b} + \\exp(0)", 7},
    {"|a - b| t |1 - d|", 16},
    {"\\left| a - |{-d}| \\right|", 3},
    {"\\operatorname{atan2}(a, -a)", 3 * M_PI / 4},
    {"\\operatorname{wrap}(3\\pi/2)", -M_PI / 2},
    {"\\operatorname{clamp}(d, a, b) + \\operatorname{clamp}(0, a, b)", 5},
    {"\\min(d, a, b) \\operatorname{sign}(-t)", -2},
    {"\\arctan\\infty", M_PI / 2},
    {"b(t) + b(t + 1)", 18},
    {"x = y \\approx a b.", 6},
    {"x \\leftarrow a \\quad \\text{(a remark)}", 2},
    {"a b < t", 6},
    {"x = a \\le t", 2},
};

START_TEST(values_are_as_a_reader_would_work_them_out)
{
    struct error error;
    double value = NAN;
    ck_assert_msg(evaluate(values[_i].source, known, &value, &error), "%s", error.text);
    ck_assert_double_eq_tol(value, values[_i].value, 1e-12);
}
END_TEST

START_TEST(a_known_e_is_not_the_exponential)
{
    struct error error;
    double value = NAN;
    ck_assert(evaluate("e^2", (struct known[]){{"e", {.value = 3}}, {0}}, &value, &error));
    ck_assert_double_eq(value, 9);
}
END_TEST

static const struct {
    const char *source, *cause;
} valueless[] = {
    {"u + z", "'z' is an unknown symbol"},
    {"a e", "'e' is an unknown symbol"},
    {"\\min(u, a)", "'u' has no value just now"},
    {"1/(a - 2)", "divides by zero"},
    {"\\sqrt{-a}", "no real value"},
    {"\\arccos a", "no real value"},
    {"10^{999}", "not finite"},
    {"a \\pm b", "shown but not worked out"},
    {"\\sum_{a=1}^{b} a", "shown but not worked out"},
    {"\\frac{d a}{d t}", "derivative"},
    {"da/dt", "derivative"},
    {"a(0)", "only at time t"},
    {"x = a, y = b", "only one equation"},
    {"x = a \\quad y = b", "only one equation"},
    {"x \\propto a", "only one equation"},
};

START_TEST(having_no_value_is_explained)
{
    struct error error;
    double value = 0;
    ck_assert(!evaluate(valueless[_i].source, known, &value, &error));
    ck_assert_msg(strstr(error.text, valueless[_i].cause), "%s", error.text);
}
END_TEST

START_TEST(the_subject_is_a_lone_symbol_on_the_left)
{
    static const char *const subjects[][2] = {
        {"k_{p} = a", "k_p"}, {"\\theta(t) \\approx a", "\\theta"},
        {"2x = a", NULL},     {"x < a", NULL},
        {"x", NULL},
    };
    for (int i = 0; i < COUNT(subjects); i++) {
        struct tex *tex = parsed(subjects[i][0]);
        ck_assert_pstr_eq(tex_subject(tex), subjects[i][1]);
        tex_free(tex);
    }
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_symbol_has_one_spelling, 0, COUNT(spellings));
    tcase_add_test(cases, other_things_are_not_symbols);
    tcase_add_loop_test(cases, a_mistake_is_named, 0, COUNT(mistakes));
    tcase_add_loop_test(cases, nesting_is_limited, 0, COUNT(nestings));
    tcase_add_test(cases, length_is_limited);
    tcase_add_loop_test(cases, values_are_as_a_reader_would_work_them_out, 0, COUNT(values));
    tcase_add_test(cases, a_known_e_is_not_the_exponential);
    tcase_add_loop_test(cases, having_no_value_is_explained, 0, COUNT(valueless));
    tcase_add_test(cases, the_subject_is_a_lone_symbol_on_the_left);
}
