// Questions, the review and looking things up, in both front ends and as commands. In review.md the
// number asked for is I / c = 1.6525 / 0.5 s, and the heat at the start is c w^2 = 25 W.
#include "base/mem.h"
#include "support/shell.h"
#include "support/stage.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define ESC "\033"
#define ON_OFFER "MECHTUTOR_PATH=\"$MECHTUTOR_DATA/tests/tui/review.md\" $MECHTUTOR "
#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in\n%.2500s", part, text)

static void open_at(int step)
{
    shell_run("cp \"$MECHTUTOR_DATA/tests/tui/review.md\" own.md");
    stage_open("own.md", step, (struct options){0});
}

static const char *fact(const char *step, const char *name)
{
    return progress_get(stage.progress, "slowing", step, name);
}

START_TEST(questions_wait_for_their_key_and_come_one_at_a_time)
{
    open_at(1);
    ASSERT_SHOWS("T asks 2 questions");
    ASSERT_HIDES("What is its");
    stage_type("T");
    ASSERT_SHOWS("Answer with a number in s, to within 5%.");
    ASSERT_HIDES("You double the starting");
    stage_type("3,2 s\n");
    ASSERT_SHOWS("Right: 3.2 s");
    ASSERT_SHOWS("It is I/c.");
    stage_type("\n3");
    ASSERT_SHOWS("Answer with a number from 1 to 2.");
    stage_type("2\n");
    ASSERT_SHOWS("2 of 2 right.");
    ASSERT_HIDES("T questions");
    stage_type("M");
    ASSERT_SHOWS("Nothing to review");
    stage_close();
}
END_TEST

START_TEST(what_is_not_a_number_in_the_unit_is_no_answer)
{
    open_at(1);
    stage_type("T\n3300 ms\n");
    ASSERT_SHOWS("'3300 ms' is not a number in s.");
    stage_type(ESC);
    ASSERT_SHOWS("2 left for later.");
    ck_assert_str_eq(fact("recap", "predicted.slow"), "");
    stage_close();
}
END_TEST

START_TEST(the_review_asks_what_was_missed_and_keeps_the_first_answers)
{
    open_at(0);
    stage_type("2nT0.83\n");
    ASSERT_SHOWS("You said: 0.83 s");
    ASSERT_SHOWS("In fact: 3.3");
    ASSERT_SHOWS("do not multiply");
    stage_type("\n2\nt");
    ASSERT_SHOWS("prediction, missed");
    ASSERT_SHOWS("1 of 2 missed");
    stage_type("mM");
    ASSERT_SHOWS("Review 1 of 2");
    ASSERT_SHOWS("damping = 1 N m s");
    stage_type("1\n9\n\nM");
    ASSERT_SHOWS("Review 1 of 1");
    stage_type("3.3\n\nM");
    ASSERT_SHOWS("Nothing to review");
    ck_assert_str_eq(fact("torque", "answer"), "doubles");
    ck_assert_str_eq(fact("torque", "predicted"), "wrong");
    ck_assert_str_eq(fact("torque", "corrected"), "halves");
    ck_assert_str_eq(fact("recap", "answer.slow"), "0.83 s");
    ck_assert_str_eq(fact("recap", "corrected.slow"), "3.3 s");
    stage_close();
}
END_TEST

START_TEST(plain_mode_asks_and_reviews_across_visits)
{
    const char *out =
        shell_run("printf 'T\\nabc\\n1\\n1\\nt\\n' | " ON_OFFER "open slowing 2 --plain").out;
    ASSERT_HAS(out, "'abc' is not a number in s");
    ASSERT_HAS(out, "In fact: stays the same");
    ASSERT_HAS(out, "2. Recap; 2 of 2 missed");
    out = shell_run("printf 'review\\n3.3\\nn\\n' | " ON_OFFER "--plain").out;
    ASSERT_HAS(out, "try again the 2 that you missed");
    ASSERT_HAS(out, "1 of 1 right. 1 left for later.");
    ASSERT_HAS(out, "try again the 1 that you missed");
    ASSERT_HAS(shell_run("cat mechtutor/progress").out, "mechtutor-progress 1\n");
}
END_TEST

START_TEST(show_prints_the_questions_without_their_answers)
{
    const char *out = shell_run(ON_OFFER "show slowing 2").out;
    ASSERT_HAS(out, "Question 2. You double the starting");
    ck_assert(!strstr(out, "Only the ratio") && !strstr(out, "3.3"));
}
END_TEST

START_TEST(only_the_key_of_the_html_editions_has_the_answers)
{
    static const char *const editions[] = {"", "--worksheet", "--answers"};
    const char *out = shell_run(ON_OFFER "show slowing 2 --format html %s", editions[_i]).out;
    ASSERT_HAS(out, "Question 2.</strong> You double the starting");
    ck_assert_int_eq(strstr(out, "Your answer") != NULL, _i == 1);
    ck_assert_int_eq(strstr(out, "Answer:</strong> 3.3") != NULL, _i == 2);
    ck_assert_int_eq(strstr(out, "Right:</strong> stays the same") != NULL, _i == 2);
    ck_assert_int_eq(strstr(out, "Only the ratio") != NULL, _i == 2);
}
END_TEST

START_TEST(the_search_jumps_to_a_step_and_takes_q_as_a_letter)
{
    open_at(1);
    stage_type("/QUENCH tim");
    ASSERT_SHOWS("> slowing 1: Torque against the spin");
    ASSERT_SHOWS("  slowing 2: Recap");
    stage_type("\n");
    ck_assert(!stage.quit && stage.view == &view_step && stage.tutor.index == 0);
    stage_type("/zigzagless");
    ASSERT_SHOWS("No step has all");
    stage_type(ESC "Dzigz");
    ASSERT_SHOWS("No term");
    stage_type(ESC "1/zigzagless");
    ASSERT_SHOWS("That is zigzagless slowing.");
    stage_close();
}
END_TEST

static const char *const searches[][2] = {
    {"quench OMEGA", "slowing 1:"},
    {"quench \u03C9", "slowing 1:"},
    {"poincare", "slowing 2:"},
    {"quench dampers", "slowing 1:"},
    {"'critical damping'", "damper "},
    {"\"snell's\" window", "archerfish "},
    {"zigzagless", ""},
    {"quench multiply", ""},
    {"'?'", ""},
};

START_TEST(the_command_prints_the_best_step_first)
{
    struct shell_result result = shell_run(ON_OFFER "search %s", searches[_i][0]);
    ck_assert_int_eq(result.status, *searches[_i][1] ? 0 : 1);
    ck_assert_msg(strncmp(result.out, searches[_i][1], strlen(searches[_i][1])) == 0, "%.300s",
                  result.out);
    ck_assert_str_eq(shell_run("ls").out, "");
}
END_TEST

START_TEST(the_glossary_is_the_same_everywhere)
{
    static const char entry[] = "quench time (slowing 1: Torque against the spin)";
    ASSERT_HAS(shell_run(ON_OFFER "glossary slowing").out, entry);
    const char *out = shell_run("printf 'glossary quench\\n1\\n' | " ON_OFFER "--plain").out;
    ASSERT_HAS(out, entry);
    ASSERT_HAS(out, "Slowing down, step 1 of 2");
    open_at(1);
    stage_type("Dquench");
    ASSERT_SHOWS(entry);
    ASSERT_SHOWS("The quench time T is how long");
    stage_close();
}
END_TEST

START_TEST(symbols_have_their_meanings_units_and_present_values)
{
    open_at(0);
    stage_type("Y");
    ASSERT_SHOWS("H = 25 W");
    ASSERT_SHOWS("the rate at which heat is made");
    stage_type("\n=3\nY");
    ASSERT_SHOWS("H = 75 W");
    stage_close();
    ASSERT_HAS(
        shell_run("printf 'U\\nread 1.6525\\nY' | " ON_OFFER "open slowing 1 --plain --ascii").out,
        "w = 1.84 rad/s: "); // 5 / e
}
END_TEST

START_TEST(a_step_of_text_alone_has_questions_and_symbols_too)
{
    shell_run("printf '## A\\nA side $s$.\\n```simulation\\nmeans: s = its length\\n```\\n"
              "```question\\nask: Area?\\nanswer: 3 * 3\\nexplain: Squared.\\n```' >text.md");
    stage_open("text.md", 0, (struct options){0});
    stage_type("Y");
    ASSERT_SHOWS("s  its length");
    stage_type("\nT9\n");
    ASSERT_SHOWS("Right: 9");
    stage_close();
    const char *out = shell_run("printf 'Y\\n/side\\nT\\n8' | $MECHTUTOR open text.md --plain").out;
    ASSERT_HAS(out, "s: its length");
    ASSERT_HAS(out, "text 1: A");
    ASSERT_HAS(out, "In fact: 9");
}
END_TEST

START_TEST(a_why_is_searched_but_not_quoted_until_its_prediction_is_made)
{
    shell_run("sed 's/^## Recap/### Why\\n\\nSo it halves, as a zebra would.\\n\\n&/' "
              "\"$MECHTUTOR_DATA/tests/tui/review.md\" >own.md");
    stage_open("own.md", 0, (struct options){0});
    stage_type("/zebra");
    ASSERT_SHOWS("In this step's Why.");
    ASSERT_HIDES("halves");
    stage_type(ESC "1/zebra");
    ASSERT_SHOWS("So it halves, as a zebra would.");
    stage_close();
}
END_TEST

START_TEST(an_american_spelling_finds_the_british)
{
    static const char *const words[][2] = {
        {"center", "centre"}, {"Meters", "metres"}, {"counterclockwise", "anticlockwise"}};
    struct shell_result result =
        shell_run("$MECHTUTOR search %s >us && $MECHTUTOR search %s >uk && cmp us uk", words[_i][0],
                  words[_i][1]);
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, an_american_spelling_finds_the_british, 0, 3);
    tcase_add_test(cases, questions_wait_for_their_key_and_come_one_at_a_time);
    tcase_add_test(cases, what_is_not_a_number_in_the_unit_is_no_answer);
    tcase_add_test(cases, the_review_asks_what_was_missed_and_keeps_the_first_answers);
    tcase_add_test(cases, plain_mode_asks_and_reviews_across_visits);
    tcase_add_test(cases, show_prints_the_questions_without_their_answers);
    tcase_add_loop_test(cases, only_the_key_of_the_html_editions_has_the_answers, 0, 3);
    tcase_add_test(cases, the_search_jumps_to_a_step_and_takes_q_as_a_letter);
    tcase_add_loop_test(cases, the_command_prints_the_best_step_first, 0, COUNT(searches));
    tcase_add_test(cases, a_step_of_text_alone_has_questions_and_symbols_too);
    tcase_add_test(cases, a_why_is_searched_but_not_quoted_until_its_prediction_is_made);
    tcase_add_test(cases, the_glossary_is_the_same_everywhere);
    tcase_add_test(cases, symbols_have_their_meanings_units_and_present_values);
}
