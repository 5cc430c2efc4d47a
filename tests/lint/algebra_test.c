// True derivations from textbooks pass, and each fails at its line once a slip is put into it.
#include "base/mem.h"
#include "lesson/parse.h"
#include "lesson/sample.h"
#include "lint/algebra.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct finding {
    char standings[100]; // a letter a relation: Proved, Given, Unchecked or False
    char problems[2000];
};

// Each line of `equations` is one, and the first is on line 3.
static struct finding check(const char *equations)
{
    struct buf text = {0};
    buf_add(&text, "## Step\n### Why\n");
    for (const char *at = equations; *at; at += *at == '\n') {
        buf_addf(&text, "$$ %.*s $$\n", (int)strcspn(at, "\n"), at);
        at += strcspn(at, "\n");
    }
    struct lesson *lesson = sample_lesson(text.data);
    struct problems problems = {0};
    struct algebra algebra = {0};
    struct finding found = {0};
    algebra_check(lesson->steps, &algebra, &problems);
    for (int i = 0; i < algebra.count && i + 1 < COUNT(found.standings); i++)
        found.standings[i] = "PGUF"[algebra.entries[i].standing];
    if (problems.count)
        snprintf(found.problems, sizeof found.problems, "%d: %s", problems.list->line,
                 problems.list->text);
    algebra_free(&algebra);
    problems_free(&problems);
    lesson_free(lesson);
    buf_free(&text);
    return found;
}

static const struct {
    const char *equations, *standings;
    const char *right, *slip; // the last `right` becomes `slip`, which is then on the last line
} derivations[] = {
    // A dropped sign, a lost factor of 2, and a sine for a cosine.
    {"(a - b)^2 = (a - b)(a - b) = a^2 - 2 a b + b^2", "PP", "- 2", "+ 2"},
    {"(a + b)^2 = a^2 + 2 a b + b^2", "P", "2 a b", "a b"},
    {"\\cos(\\pi - x) = -\\cos x", "P", "\\cos", "\\sin"},
    {"\\sin 2x = 2 \\sin x \\cos x", "P", "2 \\sin", "\\sin"},
    // A chain in rows, with remarks.
    {"\\begin{aligned} s &:= (a - b)^2 && \\text{if } a = 1 \\\\ &= a^2 + b^2 \\\\ &\\quad - 2 a b "
     "\\end{aligned}",
     "GP", "- 2", "+ 2"},
    // Substitution and rearrangement.
    {"I \\alpha = \\tau % given\n\\tau = -c \\omega % given\n\\alpha = -\\frac{c}{I} \\omega",
     "GGP", "-", ""},
    {"r^2 = a^2 + b^2 - 2 a b \\cos\\gamma % given\n\\gamma = \\pi - q % given\n"
     "\\cos q = \\frac{r^2 - a^2 - b^2}{2 a b}",
     "GGP", "2 a", "a"},
    {"x = v t \\cos\\theta % given\n0 = v t \\sin\\theta - \\frac{g t^2}{2} % given\n"
     "t = \\frac{2 v \\sin\\theta}{g}\nx = \\frac{v^2 \\sin 2\\theta}{g}",
     "GGPP", "\\sin", "\\cos"},
    {"m_1 u = (m_1 + m_2) v % given; m_1 > 0; m_2 > 0\nE = m_1 u^2 / 2 - (m_1 + m_2) v^2 / 2\n"
     "E = \\frac{m_1 m_2 u^2}{2 (m_1 + m_2)}",
     "GGP", "2 (", "("},
    {"I s^2 + c s + k = 0 % given\n(2 I s + c)^2 = c^2 - 4 I k", "GP", "4", "2"},
    {"\\sin a = n \\sin b % given; n > 1; 0 < b < \\pi/2\nb = \\arcsin\\frac{\\sin a}{n}", "GP",
     "\\arcsin", "\\arccos"},
    // Rows.
    {"\\begin{aligned} (a + b)^2 &= a (a + b) + b (a + b) && \\text{expand} \\\\ "
     "&= a^2 + 2 a b + b^2 \\end{aligned}",
     "PP", "2 a b", "a b"},
    {"\\begin{aligned} m a &= F \\\\ 2 s &= a t^2 \\\\ &= F t^2 / m \\end{aligned} % given", "GGP",
     "F t", "-F t"},
    {"\\begin{aligned} m a &= F \\\\ \\Rightarrow a &= F / m \\end{aligned} % given", "GP", "F / m",
     "m / F"},
    {"a b := c\n\\boxed{b = c / a}", "GP", "c /", "-c /"},
    // The domain: the scene's I and c are positive, and so is what a note says.
    {"\\sqrt{I^2 c^2} = I c", "P", "I c", "-I c"},
    {"w^2 = c / I % given; w > 0\nw = \\sqrt{c / I}", "GP", "c /", "-c /"},
    {"\\sqrt{x^2} = x % x > 0", "P", "% x > 0", ""},
    {"\\sqrt{x^2} = -x % x < 0", "P", "-x", "x"},
    {"\\sqrt{1 - z^2} \\sqrt{1 - z^2} = 1 - z^2", "P", "- z", "+ z"},
    {"|1 - c h / I| < 1 % given\nc h < 2 I", "GP", "2 I", "I"},
    {"c = 0 % given\nI a = -c w + u % given\na = u / I", "GGP", "u /", "-u /"},
    // Derivatives.
    {"I \\frac{d\\omega}{dt} = -c \\omega % given\n\\dot\\omega = -c \\omega / I", "GP", "-", ""},
    {"I \\, d\\omega/dt = -c \\omega % given\n\\frac{d\\omega}{dt} = -c \\omega / I", "GP", "-",
     ""},
    {"x = A \\cos(w t)\n\\dot x = -A w \\sin(w t)", "GP", "\\sin", "\\cos"},
    {"x = A \\cos(w t)\nv = \\dot x\n\\frac{dv}{dt} = \\frac{d^2x}{dt^2} = -w^2 x", "GGPP", "-",
     ""},
    {"\\frac{d}{dt} (a t^2) = 2 a t", "P", "2 a", "a"},
    {"I \\dot\\omega = -c \\omega % given\n\\omega(t) = \\omega_0 e^{-t/T} % given\nT = I / c",
     "GGP", "I / c", "c / I"},
    {"I \\ddot e = -c e % given\ne = A \\cos(w t) % given; w > 0\nw = \\sqrt{c / I}", "GGP",
     "\\sqrt", "2 \\sqrt"},
    {"w = \\sqrt{1 - z^2} % 0 < z < 1\nx = e^{-z t} \\cos(w t)\n\\ddot x + 2 z \\dot x + x = 0",
     "GGP", "2 z", "z"},
    // Rounding, in the machine and on the page.
    {"(x + 1000)^2 - x^2 - 2000 x - 1000000 = 0", "P", "2000", "2001"},
    {"\\frac{1 - \\cos x}{x^2} = \\frac{2 \\sin^2(x / 2)}{x^2}", "P", "2 \\sin", "2.001 \\sin"},
    {"(x - 1)^2 = 0 % given\nx = 1", "GP", "1", "2"},
    {"w = \\sqrt{0.18 / 0.0025} = 8.49 \\, \\text{rad/s}", "GP", "8.49", "8.48"},
    {"I = 0.0000025 % given\nc = 9000 % given\nc I = 9 / 400", "GGP", "400", "401"},
    // A premise covers only the first relation of its chain, and only its own case.
    {"F = m a = a m % given", "GP", "a m", "-a m"},
    {"a = 2 b \\Rightarrow b = a / 2 % given", "GP", "a / 2", "a"},
    {"y = 2 x\ny = 3 x % anew\ny - x = 2 x", "GGP", "2 x", "x"},
};

START_TEST(true_algebra_is_proved)
{
    struct finding found = check(derivations[_i].equations);
    ck_assert_msg(!*found.problems, "%s\n%s", derivations[_i].equations, found.problems);
    ck_assert_str_eq(found.standings, derivations[_i].standings);
}
END_TEST

START_TEST(a_slip_is_caught_at_its_line)
{
    const char *text = derivations[_i].equations, *right = derivations[_i].right, *last = NULL;
    int line = 3;
    for (const char *at = text; *at; at++) {
        last = strncmp(at, right, strlen(right)) == 0 ? at : last;
        line += *at == '\n';
    }
    char *wrong = buf_format("%.*s%s%s", (int)(last - text), text, derivations[_i].slip,
                             last + strlen(right));
    struct finding found = check(wrong);
    ck_assert_msg(strchr(found.standings, 'F') && strtol(found.problems, NULL, 10) == line,
                  "%s\n%s %s", wrong, found.standings, found.problems);
    free(wrong);
}
END_TEST

START_TEST(what_cannot_be_worked_out_is_not_counted_as_proved)
{
    ck_assert_str_eq(check("\\sin x \\approx x\n\\cos x = 1").standings, "UF");
    ck_assert_str_eq(
        check("\\vec a \\times \\vec b = \\vec b \\times \\vec a\n"
              "\\dot{\\vec a} \\times \\dot{\\vec b} = \\dot{\\vec b} \\times \\dot{\\vec a} % "
              "given\n"
              "\\int x \\, dx = \\int x \\, dx\n\\frac{\\partial f}{\\partial x} = f / x")
            .standings,
        "UUUU");
    ck_assert_str_eq(check("x = \\sin t\nv = \\dot x\n\\dot v = -x\n\\ddot v = -v").standings,
                     "GGPU");
    ck_assert_str_eq(check("x = a \\pm b\ny \\propto x\nS = \\sum_{i=1}^{n} i").standings, "UUU");
    ck_assert_str_eq(check("e = b - q\n\\dot e = -\\dot q\n\\dot e + \\dot q = 0").standings,
                     "GUP");
}
END_TEST

START_TEST(a_premise_must_be_marked_and_possible)
{
    sample_assert_has(check("m a = F").problems, "mark a premise with '% given'");
    sample_assert_has(check("x = 1\nx = 2 % given\nx = 3").problems, "4: no real values");
    sample_assert_has(check("y = a e\ny = a e - c w % given").problems,
                      "4: this and an earlier formula for the same symbol agree only where w is 0");
    sample_assert_has(check("I = -c % given").problems, "3: no real values");
    sample_assert_has(check("a b = 1 % gvien").problems, "3: 'gvien' is not a note");
    sample_assert_has(check("a b = 1 % b = 1 / a").problems, "only with an inequality");
}
END_TEST

START_TEST(a_note_may_end_a_line_of_a_longer_equation)
{
    ck_assert_str_eq(sample_lint("## A\n### Why\n$$\nm a = F % given\n$$\n$$ a = F / m $$", false),
                     "");
}
END_TEST

START_TEST(too_many_symbols_are_refused)
{
    struct buf sum = {0};
    for (int i = 0; i < 70; i++)
        buf_addf(&sum, "%sx_{%d}", i ? " + " : "y = ", i);
    sample_assert_has(check(sum.data).problems, "limit of 64 symbols");
    buf_free(&sum);
}
END_TEST

START_TEST(lint_names_the_line_the_sides_and_the_values)
{
    sample_write("damper.md", "## A\n### Why\n$$ x = 3 $$\n$$ 2 x = 6 $$\n$$ 1 - x = x - 1 $$\n"
                              "$$ x \\approx \\pi $$\n");
    struct shell_result result = shell_run("$MECHTUTOR lint --algebra damper.md");
    ck_assert_int_eq(result.status, 1);
    sample_assert_has(result.out, "damper.md:5: this '=' does not follow: 1 - x is -2 and x - 1 is "
                                  "2, with x = 3;");
    sample_assert_has(result.out, "damper.md:3: given: x = 3\n");
    sample_assert_has(result.out, "algebra: 1 proved, 1 given, 1 not checkable, 1 false\n");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, true_algebra_is_proved, 0, COUNT(derivations));
    tcase_add_loop_test(cases, a_slip_is_caught_at_its_line, 0, COUNT(derivations));
    tcase_add_test(cases, what_cannot_be_worked_out_is_not_counted_as_proved);
    tcase_add_test(cases, a_premise_must_be_marked_and_possible);
    tcase_add_test(cases, a_note_may_end_a_line_of_a_longer_equation);
    tcase_add_test(cases, too_many_symbols_are_refused);
    tcase_add_test(cases, lint_names_the_line_the_sides_and_the_values);
}
