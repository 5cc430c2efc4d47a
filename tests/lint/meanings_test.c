// What terms and symbols mean, in small lessons and in those that ship.
#include "base/file.h"
#include "base/mem.h"
#include "lesson/glossary.h"
#include "lesson/meanings.h"
#include "lesson/sample.h"
#include "lint/step.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GLOSSARY(lines) "```glossary\n" lines "\n```\n"

static const char *const glossaries[][2] = {
    {"One. A **pin**, e.g. a nail of 1.5 m, holds $x$. Two.",
     "pin|A **pin**, e.g. a nail of 1.5 m, holds $x$.|0\n"},
    {"**So why?** It **leans toward the head**. **Note:** no.\n\n**Alone**", ""},
    {"A **b** a\\*. An **A**.\n## Two\nAgain **B**.", "A|An **A**.|0\nb|A **b** a\\*.|0\n"},
    {"It is **new**, a **Pin**.\n" GLOSSARY("new: none\nPIN: A nail."), "Pin|A nail.|0\n"},
    {"A **pin**.\n## Two\nA **pin**.\n" GLOSSARY("pin: A nail."), "pin|A nail.|1\n"},
    {"Do **one thing at a time**.\n" GLOSSARY("one thing at a time: Fair."),
     "one thing at a time|Fair.|0\n"},
};

START_TEST(bold_terms_make_the_glossary)
{
    char *text = buf_format("## One\n%s", glossaries[_i][0]);
    struct lesson *lesson = sample_lesson(text);
    struct glossary glossary = {0};
    struct buf found = {0};
    glossary_add(&glossary, lesson);
    for (int i = 0; i < glossary.count; i++)
        buf_addf(&found, "%s|%s|%d\n", glossary.terms[i].name, glossary.terms[i].meaning,
                 glossary.terms[i].step);
    ck_assert_str_eq(buf_text(&found), glossaries[_i][1]);
    buf_free(&found);
    glossary_free(&glossary);
    lesson_free(lesson);
    free(text);
}
END_TEST

START_TEST(a_meaning_needs_its_term)
{
    sample_assert_has(sample_lint("## A\nA pin.\n" GLOSSARY("pin: A nail."), false),
                      "4: this step has no **pin** in bold");
}
END_TEST

static void add_lacking(struct buf *out, const struct lesson *lesson, const struct step *step)
{
    char **symbols = meanings_symbols(step);
    for (char **symbol = symbols; *symbol; symbol++)
        if (!meanings_find(lesson, step, *symbol).about)
            buf_addf(out, "%s:%d: add 'means: %s = ...'\n", lesson->path, step->line, *symbol);
    file_list_free(symbols);
}

#define HEAT(title, lines) "## " title "\n$$ H = c \\, \\omega^2 $$\n" SIMULATION(lines)

START_TEST(a_symbol_keeps_its_meaning_and_unit_in_later_steps)
{
    struct lesson *lesson = sample_lesson(HEAT("A", "means: H = heat rate\nunit: H = W") HEAT(
        "B", "") "With $u$ in $e^{-t}$, $\\frac{d\\omega}{dt}$ and $\\text{miss}$.");
    struct symbol_meaning heat = meanings_find(lesson, &lesson->steps[1], "H");
    ck_assert_str_eq(heat.about, "heat rate");
    ck_assert_str_eq(heat.unit, "W");
    ck_assert_str_eq(meanings_find(lesson, &lesson->steps[1], "c").unit, "N m s");
    struct buf lacking = {0};
    add_lacking(&lacking, lesson, &lesson->steps[1]);
    ck_assert_str_eq(buf_text(&lacking), "damper.md:7: add 'means: u = ...'\n");
    buf_free(&lacking);
    lesson_free(lesson);
}
END_TEST

static const char *const pairs[][2] = {
    {HEAT("A", "means: H = heat") HEAT("B", ""), ""},
    {HEAT("A", "") HEAT("B", "where: c = 2 * damping\nmeans: c = damping"), ""},
    {HEAT("A", "means: H = heat") HEAT("B", "means: H = height"),
     "H has two meanings: 'height' here, and 'heat' in the step on line 1"},
    {HEAT("A", "") HEAT("B", "where: c = inertia"),
     "c has two meanings: 'inertia' here, and 'damping'"},
};

START_TEST(two_meanings_are_a_warning_and_no_failure)
{
    struct lesson *lesson = sample_lesson(pairs[_i][0]);
    struct problems problems = {0};
    lint_meanings(lesson, &problems);
    ck_assert_int_eq(problems.errors, 0);
    ck_assert_int_eq(problems.warnings, *pairs[_i][1] != '\0');
    if (problems.warnings > 0)
        sample_assert_has(sample_lint(pairs[_i][0], false), pairs[_i][1]);
    problems_free(&problems);
    lesson_free(lesson);
}
END_TEST

// The list may be longer than a failure's message can be.
static void assert_none(struct buf *list)
{
    fputs(buf_text(list), stderr);
    ck_assert_msg(list->length == 0, "see the lines above, from: %.200s", buf_text(list));
}

START_TEST(every_shipped_symbol_has_a_meaning)
{
    struct course course;
    struct buf lacking = {0};
    shipped_load(&course);
    for (int i = 0; i < course.count; i++)
        for (int j = 0; j < course.lessons[i]->step_count; j++)
            add_lacking(&lacking, course.lessons[i], &course.lessons[i]->steps[j]);
    assert_none(&lacking);
    course_free(&course);
}
END_TEST

START_TEST(no_shipped_symbol_has_two_meanings_in_a_lesson)
{
    struct course course;
    struct buf found = {0};
    shipped_load(&course);
    for (int i = 0; i < course.count; i++) {
        struct problems problems = {0};
        lint_meanings(course.lessons[i], &problems);
        for (int j = 0; j < problems.count; j++)
            buf_addf(&found, "%s:%d: %s\n", course.lessons[i]->path, problems.list[j].line,
                     problems.list[j].text);
        problems_free(&problems);
    }
    assert_none(&found);
    course_free(&course);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, bold_terms_make_the_glossary, 0, COUNT(glossaries));
    tcase_add_test(cases, a_meaning_needs_its_term);
    tcase_add_test(cases, a_symbol_keeps_its_meaning_and_unit_in_later_steps);
    tcase_add_loop_test(cases, two_meanings_are_a_warning_and_no_failure, 0, COUNT(pairs));
    tcase_add_test(cases, every_shipped_symbol_has_a_meaning);
    tcase_add_test(cases, no_shipped_symbol_has_two_meanings_in_a_lesson);
}
