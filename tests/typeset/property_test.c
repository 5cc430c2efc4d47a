#include "base/mem.h"
#include "support/random.h"
#include "support/suite.h"
#include "typeset/fixture.h"

#include <math.h>
#include <stdlib.h>

// Writes a random expression in a, b and c, and returns its value.
static double invent(uint64_t *seed, int depth, const struct known *known, struct buf *out)
{
    static const char *const forms[][3] = {
        {"(", "+", ")"},    {"(", "-", ")"},        {"(", "\\cdot ", ")"},     {"(", "\\,", ")"},
        {"(", "/", ")"},    {"\\frac{", "}{", "}"}, {"{{", "}^{\\cos ", "}}"}, {"(-", NULL, ")"},
        {"{", NULL, "^2}"}, {"\\sqrt{", NULL, "}"}, {"{\\sin ", NULL, "}"},    {"(", NULL, ")"},
    };
    if (depth == 0 || random_below(seed, 5) == 0) {
        known += random_below(seed, 3);
        buf_add(out, known->symbol);
        return known->is.value;
    }
    int form = random_below(seed, COUNT(forms));
    buf_addf(out, "%s{", forms[form][0]);
    double x = invent(seed, depth - 1, known, out), y = 0;
    if (forms[form][1]) {
        buf_addf(out, "}%s{", forms[form][1]);
        y = invent(seed, depth - 1, known, out);
    }
    buf_addf(out, "}%s", forms[form][2]);
    double values[] = {x + y,          x - y, x * y, x * y,   x / y,  x / y,
                       pow(x, cos(y)), -x,    x * x, sqrt(x), sin(x), x};
    return isfinite(x + y + values[form]) ? values[form] : NAN;
}

// A pocket calculator, to read the numbers as a learner would. Levels: sum, product, power.
static double calculate(const char **at, int level);

static bool take(const char **at, const char *text)
{
    *at += strspn(*at, " ");
    bool found = strncmp(*at, text, strlen(text)) == 0;
    *at += found ? strlen(text) : 0;
    return found;
}

static double calculate_atom(const char **at)
{
    double (*function)(double) = take(at, "sqrt")  ? sqrt
                                 : take(at, "sin") ? sin
                                 : take(at, "cos") ? cos
                                                   : NULL;
    if (!take(at, "("))
        return strtod(*at, (char **)at);
    double value = calculate(at, 0);
    ck_assert(take(at, ")"));
    return function ? function(value) : value;
}

static double calculate(const char **at, int level)
{
    if (level == 2 && take(at, "-"))
        return -calculate(at, 2);
    double value = level == 2 ? calculate_atom(at) : calculate(at, level + 1);
    for (;;)
        if (level == 0 && take(at, "+"))
            value += calculate(at, 1);
        else if (level == 0 && take(at, "-"))
            value -= calculate(at, 1);
        else if (level == 1 && take(at, "*"))
            value *= calculate(at, 2);
        else if (level == 1 && take(at, "/"))
            value /= calculate(at, 2);
        else if (level == 2 && take(at, "^"))
            value = pow(value, calculate(at, 2));
        else
            return value;
}

START_TEST(the_numbers_shown_give_the_value)
{
    // Sums and products of these are exact, so the order of the working cannot matter much.
    struct known known[] = {
        {"a", {.value = 1.5}}, {"b", {.value = -2}}, {"c", {.value = 0.25}}, {0}};
    uint64_t seed = 1;
    int checked = 0;
    for (int i = 0; i < 1000; i++) {
        struct buf source = {0};
        buf_add(&source, "0 + ");
        double expected = invent(&seed, 3, known, &source);
        const char *line = linear(source.data, known, false), *at = strchr(line, '=') + 1;
        if (isfinite(expected)) {
            double read = calculate(&at, 0);
            ck_assert_msg(fabs(read - expected) <= 1e-9 * (1 + fabs(expected)) && take(&at, "="),
                          "%s is %g, but shows as %s", source.data, expected, line);
            checked++;
        }
        buf_free(&source);
    }
    ck_assert_int_gt(checked, 500);
}
END_TEST

static double awkward_value(uint64_t *seed)
{
    static const double special[] = {0, 1, NAN, INFINITY, -0.000123, -1.23e300, -9999999};
    if (random_below(seed, 4) == 0)
        return special[random_below(seed, COUNT(special))];
    return random_between(seed, -1, 1) * pow(10, random_between(seed, -10, 8));
}

START_TEST(the_size_holds_whatever_the_values)
{
    static const char *const endings[] = {"", "", " < 2", " \\ge b"};
    struct known known[] = {
        {"a", {.unit = "m"}}, {"b", {.unit = "kg m^2"}}, {"c", {.unit = "", .moving = true}}, {0}};
    uint64_t seed = 2;
    for (int i = 0; i < 300; i++) {
        struct buf source = {0};
        buf_add(&source, i % 4 < 2 ? "b = " : "");
        invent(&seed, 3, known, &source);
        buf_add(&source, endings[i % 4]);
        int width = i % 3 ? 37 : 44 + random_below(&seed, 40), height = 0;
        bool unicode = random_below(&seed, 2);
        for (int frame = 0; frame < 8; frame++) {
            for (int j = 0; j < 3; j++)
                known[j].is.value = awkward_value(&seed);
            struct grid grid = typeset(source.data, known, unicode, width);
            height = frame ? height : grid.height;
            ck_assert_msg(grid.height == height && grid.width <= width, "%s was %d rows in %d:\n%s",
                          source.data, height, width, shown(source.data, known, unicode, width));
            grid_free(&grid);
        }
        buf_free(&source);
    }
}
END_TEST

START_TEST(any_source_is_refused_or_shown_in_seven_bits)
{
    static const char *const pieces[] = {
        "a",
        "b",
        "e",
        "d",
        "2",
        ".",
        "{",
        "}",
        "(",
        ")",
        "|",
        "^",
        "_",
        "'",
        "-",
        "+",
        "/",
        ",",
        "=",
        "<",
        " ",
        "θ",
        "°",
        "\\frac",
        "\\sqrt",
        "\\sin",
        "\\max",
        "\\sum",
        "\\dot",
        "\\Delta",
        "\\quad",
        "\\text{é 日}",
        "\\left",
        "\\pm",
        "\\int",
        "\\mathbf ",
        "\\mathbb R",
        "\\|",
        "\\partial",
        "\\\\",
        "&",
        "\\top",
        "\\underbrace",
        "\\boxed",
        "\\tilde",
        "\\begin{cases}a&b\\\\c\\end{cases}",
    };
    struct known known[] = {{"a", {.value = -1, .unit = "m²"}}, {"b", {.value = NAN}}, {0}};
    uint64_t seed = 3;
    int accepted = 0;
    for (int i = 0; i < 10000; i++) {
        struct buf source = {0};
        for (int count = 1 + random_below(&seed, 7); count > 0; count--)
            buf_add(&source, pieces[random_below(&seed, COUNT(pieces))]);
        struct error error;
        struct tex *tex = tex_parse(source.data, &error);
        const char *text = tex ? shown(source.data, known, false, i % 20) : "";
        while (*text == '\n' || (*text >= ' ' && *text <= '~'))
            text++;
        if (*text)
            ck_abort_msg("%s shows %s", source.data, text);
        accepted += tex != NULL;
        tex_free(tex);
        buf_free(&source);
    }
    ck_assert_int_gt(accepted, 300);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_numbers_shown_give_the_value);
    tcase_add_test(cases, the_size_holds_whatever_the_values);
    tcase_add_test(cases, any_source_is_refused_or_shown_in_seven_bits);
}
