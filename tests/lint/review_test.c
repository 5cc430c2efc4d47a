// Review questions. Expected figures: the time constant is I / c, and I = 1.6525 kg m^2.
#include "base/mem.h"
#include "lesson/question.h"
#include "lesson/sample.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define STEP COASTING "Words.\n\n$$ T = \\frac{I}{c} $$\n"
#define QUESTION(lines) "```question\n" lines "\n```\n"
#define ASK(lines) QUESTION("ask: Q\nexplain: E\n" lines)
#define HALVED(lines) ASK("with: damping=0.5\nanswer: time_constant\n" lines)
#define CHOOSE(a, b, lines) \
    ASK("with: damping=2\nchoice: A\nwhen: " a "\nchoice: B\nwhen: " b "\n" lines)
#define FALLS "time_constant < before.time_constant"
#define RISES "time_constant > before.time_constant"

static const char *lint_step(const char *blocks)
{
    char *text = buf_format("%s%s", STEP, blocks);
    const char *found = sample_lint(text, true);
    free(text);
    return found;
}

static const char *const sound[] = {
    HALVED("expect: 3.3\nmistake: inertia * damping\nreply: R"),
    HALVED("expect: 3.3\nwithin: 0.05 s"),
    HALVED("name: a\nexpect: 3.3") HALVED("name: b\nexpect: 3.3"),
    CHOOSE(FALLS, RISES, "expect: A"),
    ASK("answer: 2 - 2\nwithin: 0.01\nexpect: 0"),
    QUESTION("ask: Of 12 and 0.25?\nanswer: 12 / 0.25\nexpect: 48\nexplain: It is 48."),
    QUESTION("ask: At 0.5?\nwith: damping=0.5\nanswer: time_constant\nexpect: 3.3\n"
             "explain: 3.3, and not 0.83.") FIGURES("0.83: time_constant with damping=2"),
};

START_TEST(true_questions_pass)
{
    ck_assert_str_eq(lint_step(sound[_i]), "");
}
END_TEST

static const char *const unsound[][2] = {
    {HALVED("expect: 1.65"), "1.65 is expected, but the answer is 3.30"},
    {HALVED("expect: 3"), "would be marked wrong"},
    {HALVED(""), "add an 'expect:' line"},
    {HALVED("expect: 3.3 s"), "is not a figure"},
    {HALVED("within: 0"), "'within' must be above 0"},
    {HALVED("within: 3 ms"), "'3 ms' is not a number in s"},
    {HALVED("mistake: 3.25\nreply: R"), "gives 3.25, which would be accepted"},
    {HALVED("mistake: 1"), "needs a 'reply:' line"},
    {HALVED("reply: R"), "must follow a 'mistake:' line"},
    {HALVED("choice: A"), "a question with an 'answer' has no 'choice'"},
    {HALVED("") HALVED(""), "is already named 'q'"},
    {ASK("answer: 3.3"), "a bare number proves nothing"},
    {ASK("answer: -3.3"), "a bare number proves nothing"},
    {ASK("answer: 2 - 2"), "the answer is 0, so it needs"},
    {ASK("with: spin0=0\nanswer: time_constant"), "the answer has no value"},
    {ASK("with: dampnig=1\nanswer: spin"), "the nearest is 'damping'"},
    {ASK(""), "needs 'choice:' lines, or an 'answer:' line"},
    {QUESTION("answer: spin"), "needs an 'ask:' line"},
    {CHOOSE("1", "0", ""), "a bare number proves nothing"},
    {CHOOSE(FALLS, RISES, "expect: B"), "'B' is expected, but 'A' is true"},
    {CHOOSE(FALLS, FALLS, ""), "a question needs one true choice, but 'A' and 'B' are true"},
    {CHOOSE(RISES, RISES, ""), "but none is true"},
    {CHOOSE(FALLS, RISES, "unit: s"), "a question with choices has no 'unit'"},
    {QUESTION("ask: Q\nanswer: time_constant\nexpect: 1.65\nexplain: It is 1.75."),
     "nothing proves 1.75"},
    {"\nIt is 3.3.\n" HALVED("expect: 3.3"), "nothing proves 3.3"},
    {QUESTION("ask: $\\frac{1}$\nanswer: spin\nexplain: E"), "in $\\frac{1}$"},
};

START_TEST(false_questions_are_named)
{
    sample_assert_has(lint_step(unsound[_i][0]), unsound[_i][1]);
}
END_TEST

static const struct {
    const char *unit, *typed;
    double value; // NaN if it is refused
} typings[] = {
    {"s", "3.3", 3.3},        {"s", "3,3 s", 3.3},     {"s", "3.3S", 3.3},
    {"s", "1/4 s", 0.25},     {"s", "3300 ms", NAN},   {"s", "1,000", NAN},
    {"s", "s", NAN},          {"s", "", NAN},          {"", "2 m", NAN},
    {"", "\u22122e-1", -0.2}, {"%", "37 %", 37},       {"rad", "90deg", M_PI / 2},
    {"rad", "0.5 rad", 0.5},  {"deg", "30\u00B0", 30}, {"deg", "30 degrees", 30},
    {"m/s", "90deg", NAN},    {"m/s", "2 m", NAN},     {"kg m^2", "2 kg\u00B7m\u00B2", 2},
    {"N m", "12Nm", 12},      {"1/s", "21 /s", 21},    {"1/s", "21/s", 21},
    {"1/s", "21 1/s", 21},
};

START_TEST(a_number_is_read_with_its_unit_or_without)
{
    struct question question = {.unit = (char *)typings[_i].unit};
    struct error error;
    double value = 0;
    bool read = question_read_number(&question, typings[_i].typed, &value, &error);
    ck_assert_msg(read == !isnan(typings[_i].value), "%s", typings[_i].typed);
    if (read)
        ck_assert_double_eq_tol(value, typings[_i].value, 1e-12);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, true_questions_pass, 0, COUNT(sound));
    tcase_add_loop_test(cases, false_questions_are_named, 0, COUNT(unsound));
    tcase_add_loop_test(cases, a_number_is_read_with_its_unit_or_without, 0, COUNT(typings));
}
