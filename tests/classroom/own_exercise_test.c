// A teacher's own exercise: reading its folder, and marking answers to it.
#include "base/file.h"
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/checks/case_table.h"
#include "classroom/own/own_exercise.h"
#include "classroom/workspace/material.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define SWING "double law_swing(double length, double gravity)"

static void write_file(const char *path, const char *text)
{
    struct error error;
    ck_assert_msg(file_replace(path, text, strlen(text), &error), "%s", error.text);
}

static const struct exercise *load(const char *folder)
{
    struct error error;
    const struct exercise *exercise = own_exercise_load(folder, &error);
    ck_assert_msg(exercise, "%s", error.text);
    return exercise;
}

static const struct exercise *load_written(const char *solution, const char *settings)
{
    char *block = buf_format("```exercise\n%s\n```\n", settings);
    shell_run("mkdir -p swing");
    write_file("swing/solution.c", solution);
    write_file("swing/exercise.md", block);
    free(block);
    return load("swing");
}

static struct verdict mark(const struct exercise *exercise, const char *text)
{
    static struct buf others;
    struct verdict verdict;
    ck_assert(others.length > 0 || mark_prepare(&others, &verdict));
    struct buf source = {0};
    buf_add(&source, text);
    verdict = mark_and_wait(&(struct attempt){exercise, &source, &others, 2});
    buf_free(&source);
    return verdict;
}

static const struct {
    const char *source;
    double score;
    const char *says;
} answers[] = {
    {SWING "{ return 2 * M_PI / sqrt(gravity / length); }", 1, "Passed all 2 checks"},
    {SWING "{ return 6.28 * sqrt(length / gravity); }", 0.5, "nearly right"},
    {SWING "{ return M_PI * 2 / sqrt(length / gravity); }", 0,
     "Likely mistake: upside down. A longer pendulum swings more slowly, so the length goes on "
     "top.\n  given     length "},
    {SWING "{ return 2 * M_PI * sqrt(length / 1.62); }", 0.5, "ok   gravity = 1.62"},
    {SWING "{ return 2; }", 0, " m/s^2\n  expected  "},
    {SWING "{ return length; }", 0, "FAIL random inputs"},
    {SWING "{ return *(volatile double *)0; }", 0, "crashed"},
    {"double law_swing(double length) { return length; }", 0, "must be: " SWING "\n"},
    {"float law_swing(double length, double gravity) { return 1; }", 0, "must be: " SWING "\n"},
    {"double swing(double length, double gravity) { return 1; }", 0,
     "define the function law_swing"},
};

START_TEST(answers_get_the_marks_and_reports_of_a_built_in_exercise)
{
    ck_assert_int_eq(shell_run("$MECHTUTOR new swing --exercise").status, 0);
    const struct exercise *exercise = load("swing/");
    for (int i = 0; i < COUNT(answers); i++) {
        struct verdict verdict = mark(exercise, answers[i].source);
        ASSERT_HAS(verdict.report, answers[i].says);
        ck_assert_msg(verdict.score == answers[i].score, "%s: %g", answers[i].source,
                      verdict.score);
    }
    ck_assert_int_eq(mark(exercise, material_starter(exercise)).standing, STANDING_UNTOUCHED);
    char *hint = material_hint(exercise, 2);
    ck_assert_str_eq(hint, "One cycle is 2 * M_PI radians.");
    free(hint);
    own_exercise_free(exercise);
}
END_TEST

// An answer that holds the handed-out rows, for a function of one input, and returns `result`.
static char *with_table(const struct exercise *exercise, const char *result)
{
    const struct case_table *table = exercise->table->handed_out;
    struct buf text = {0};
    buf_add(&text, "static const double rows[][2] = {{-1e9, 0}, {1e9, 0}");
    for (int check = 0; exercise->checks[check]; check++)
        for (int i = 0; i < table->rows[check].count; i++)
            buf_addf(&text, ", {%.17g, %.17g}", case_table_row(table, check, i)[0],
                     case_table_row(table, check, i)[1]);
    buf_addf(&text,
             "};\ndouble law_swing(double x) {\n"
             "    const double *a = rows[0], *b = rows[1];\n"
             "    for (unsigned i = 0; i < sizeof rows / sizeof *rows; i++) {\n"
             "        if (rows[i][0] <= x && rows[i][0] > a[0]) a = rows[i];\n"
             "        if (rows[i][0] > x && rows[i][0] < b[0]) b = rows[i];\n"
             "    }\n    return %s;\n}\n",
             result);
    return buf_take(&text);
}

// One input is the hardest case: the handed-out rows then lie close together.
START_TEST(copying_the_handed_out_table_earns_nothing)
{
    static const char *const results[] = {"a[0] == x ? a[1] : 1", "a[1]",
                                          "a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0])"};
    const struct exercise *exercise =
        load_written("// Task\ndouble law_swing(double x) { return 2 * sqrt(x); }",
                     "input: x = 0.1 to 3\ncase: x = 0\ncase: x = 100");
    struct exercise practice = *exercise;
    practice.table = exercise->table->handed_out;
    for (int i = 0; i < COUNT(results); i++) {
        char *source = with_table(exercise, results[i]);
        ck_assert_int_eq(mark(&practice, source).standing, STANDING_PASSED);
        struct verdict verdict = mark(exercise, source);
        ck_assert_msg(verdict.score == 0, "%s", verdict.report);
        ck_assert_str_eq(verdict.mistake, "right only for the practice cases");
        free(source);
    }
    // A constant is right for one case, which does not count by itself.
    ck_assert_double_eq(mark(exercise, "double law_swing(double x) { return 20; }").score, 0);
    own_exercise_free(exercise);
}
END_TEST

START_TEST(the_tolerance_is_a_share_of_the_answer_however_small)
{
    const struct exercise *exercise = load_written(
        "// Task\nvec2 law_swing(double r, double a) { return vec2_polar(1e-9 * r * r, a); }",
        "input: r = 1 to 2\ninput: a = -pi to 90deg\ntolerance: 1%\ncase: r = 3 to 4, a=0");
    const double *row = case_table_row(exercise->table, 1, 7);
    ck_assert(row[0] >= 3 && row[0] <= 4 && row[1] == 0);
    static const struct {
        const char *size, *angle;
        bool passes;
    } tries[] = {{"1.009e-9", "a", true}, {"1.02e-9", "a", false}, {"1e-9", "-a", false}};
    for (int i = 0; i < COUNT(tries); i++) {
        char *source =
            buf_format("vec2 law_swing(double r, double a) { return vec2_polar(%s * r * r, %s); }",
                       tries[i].size, tries[i].angle);
        ck_assert_int_eq(mark(exercise, source).standing == STANDING_PASSED, tries[i].passes);
        free(source);
    }
    own_exercise_free(exercise);
}
END_TEST

START_TEST(ten_arguments_arrive_in_order)
{
    const struct exercise *exercise = load_written(
        "// Task\ndouble law_swing(double a, double b, double c, double d, double e, double f,\n"
        "double g, double h, double i, double j) { return a + 1e1 * b + 1e2 * c + 1e3 * d +\n"
        "1e4 * e + 1e5 * f + 1e6 * g + 1e7 * h + 1e8 * i + 1e9 * j; }",
        "input: j = 1 to 2\ninput: a = 0\ninput: b = 1\ninput: c = 2\ninput: d = 3\ninput: e = 4\n"
        "input: f = 5\ninput: g = 6\ninput: h = 7\ninput: i = 8\ncase: j = 9");
    ck_assert_double_eq(case_table_row(exercise->table, 1, 0)[10], 9876543210.0);
    own_exercise_free(exercise);
}
END_TEST

#define REST \
    "#include <math.h>\n#define SECRET \\\n 2\n// secret\n" \
    "static double secret(double x) { return SECRET * x; } /* secret */\n" \
    "double law_swing(double, double);\nconst double\nlaw_swing(const double length, // secret\n" \
    "\tdouble const /* secret, ) */ gravity)\n{\n\treturn secret(length) / gravity; // " \
    "secret\n}\n"

static const char *const saved[] = {
    "// Title\n//\n// Say why.\n//   x  m\n" REST,
    "\xEF\xBB\xBF/*\r\n * Title\r\n *\r\n * Say why.\r\n *   x  m\r\n */\r\n" REST,
    "\n/** Title\n *\n * Say why.\n *   x  m */\n\n// secret\n" REST,
    "/* Title\n\n   Say why.\n     x  m\n*/\n" REST,
    "/**********/\n/* Title  */\n/*        */\n/* Say why. */\n/*   x  m */\n/**********/\n" REST,
    "///Title\r///\r///Say why.\r///  x  m\r" REST,
};

START_TEST(the_starter_has_the_task_and_signature_and_nothing_else)
{
    const struct exercise *exercise =
        load_written(saved[_i], "Input: length=1 to 2,5\r\n  input : gravity = 1 TO 2 <!-- m -->");
    ck_assert_str_eq(material_starter(exercise),
                     "// Title\n//\n// Say why.\n//   x  m\n#include \"laws/laws.h\"\n\n" SWING
                     "\n{\n    // Replace these lines with your own.\n"
                     "    (void)length, (void)gravity;\n    return 0;\n}\n");
    ck_assert_ptr_null(strcasestr(material_check(exercise), "secret"));
    own_exercise_free(exercise);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, answers_get_the_marks_and_reports_of_a_built_in_exercise);
    tcase_add_test(cases, copying_the_handed_out_table_earns_nothing);
    tcase_add_test(cases, the_tolerance_is_a_share_of_the_answer_however_small);
    tcase_add_test(cases, ten_arguments_arrive_in_order);
    tcase_add_loop_test(cases, the_starter_has_the_task_and_signature_and_nothing_else, 0,
                        COUNT(saved));
}
