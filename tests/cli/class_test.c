// `progress --class`, on files that the tutor itself wrote and on some written by hand.
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TUTOR "MECHTUTOR_DATA=$PWD $MECHTUTOR"
#define CLASS TUTOR " progress --class "
#define HEADER "mechtutor-progress 1\\n"

// More damping shortens the time constant, so "down" is right.
static void write_lesson(void)
{
    shell_run(
        "mkdir -p lessons/01-spin; cat >lessons/01-spin/lesson.md <<'END'\n"
        "# Spin\n\n```lesson\nscene: damper\n```\n\n"
        "## Guess\n\nIt slows.\n\n```simulation\nset: gravity=0 spin0=5 damping=1\n"
        "vary: damping spin0\n```\n\n"
        "```predict\nquestion: And *now*?\nchange: damping=2\nwatch: time_constant\n"
        "choice: It goes **up**\nwhen: now > before\nchoice: down\nwhen: now < before\n```\n\n"
        "## Stop\n\nDo it.\n\n```simulation\nset: gravity=0 spin0=5 damping=1\n```\n\n"
        "```challenge\ntask: Stop it.\ngoal: damping > 3\nhint: One.\nhint: Two.\n"
        "solution: damping=4\n```\nEND");
}

static void visit(const char *state, const char *commands)
{
    struct shell_result result = shell_run(
        "printf '%s\\nq\\n' | XDG_STATE_HOME=$PWD/%s " TUTOR " open spin --plain", commands, state);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

static void check_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%s", part, text);
}

START_TEST(each_learner_has_a_row_and_nothing_is_written)
{
    write_lesson();
    visit("class/ann", "1\\nn\\ni\\ni");
    visit("class/bo", "2\\nn\\ndamping=4");
    visit("class/cy", "n\\ni\\ni\\ni\\np");
    shell_run("mkdir class/di; find class -exec ls -dl {} + >before");
    struct shell_result result = shell_run(CLASS "class");
    ck_assert_str_eq(result.out,
                     "learner  at step         for    to do there         hints  met  shown\n"
                     "ann      spin 2/2 stop   0 min  challenge, 2 hints      2    0      0\n"
                     "bo       spin 2/2 stop   0 min  -                       0    1      0\n"
                     "cy       spin 1/2 guess  0 min  prediction              2    0      1\n"
                     "di       no progress\n\n"
                     "The last three count all lessons: hints taken, challenges met, solutions "
                     "shown.\n\nFirst answers to predictions, the most often missed first:\n\n"
                     "spin 1, guess: missed by 1 of 2\n  And now?\n"
                     "   1     wrong It goes up\n   1     right down\n");
    ck_assert_int_eq(result.status, 0);
    ck_assert_int_eq(shell_run("find class -exec ls -dl {} + | cmp - before").status, 0);
}
END_TEST

static const struct {
    const char *commands, *counts;
} histories[] = {
    {"1", "1,1,It goes up,wrong,1,0"},
    {"1\\ndamping=3\\n2", "1,1,It goes up,wrong,1,0"},
    {"1\\nreset lesson yes\\n2", "1,1,It goes up,wrong,1,0"},
    {"1\\nreset lesson yes\\ndamping=3\\n2\\nreset lesson yes\\n2", "1,1,It goes up,wrong,1,0"},
    {"spin0=3\\n2", "1,0,down,right,1,0"},
    {"damping=3\\nu\\n2", "0,0,down,right,0,1"},
    {"sweep damping\\n2", "0,0,down,right,0,1"},
    {"damping=3\\nreset lesson yes\\n2", "0,0,down,right,0,1"},
};

START_TEST(the_first_answer_counts_and_one_after_the_result_is_apart)
{
    write_lesson();
    visit("ann", histories[_i].commands);
    char row[200];
    snprintf(row, sizeof row, "spin,1,guess,And now?,%s\n", histories[_i].counts);
    ck_assert_str_eq(shell_run(CLASS "ann --predictions --format csv | sed 1d").out, row);
    shell_run("XDG_STATE_HOME=$PWD/ann " TUTOR " progress --reset spin");
    ck_assert_str_eq(shell_run(CLASS "ann --predictions --format csv | sed 1d").out, row);
}
END_TEST

static const char *const layouts[] = {
    "home", "home/",  "home/*",          "home/*/.local/state",
    "srv",  "srv/*",  "srv/*/mechtutor", "srv/*/mechtutor/progress",
    "sent", "sent/*", "home home/ann",   "./home/ann/../bo srv/ann",
};

START_TEST(learners_are_found_however_they_are_named)
{
    write_lesson();
    visit("srv/ann", "1");
    visit("srv/bo", "n");
    shell_run("mkdir sent; for who in ann bo; do mkdir -p home/$who/.local\n"
              "cp -R srv/$who home/$who/.local/state; done\n"
              "cp srv/ann/mechtutor/progress sent/ann.progress\n"
              "cp srv/bo/mechtutor/progress sent/bo.txt");
    ck_assert_str_eq(shell_run(CLASS "%s --format csv | sed 1d | cut -d, -f1-5", layouts[_i]).out,
                     "ann,ok,spin,1,guess\nbo,ok,spin,2,stop\n");
}
END_TEST

START_TEST(the_time_runs_from_the_last_move)
{
    write_lesson();
    shell_run("mkdir -p ann/mechtutor; printf '" HEADER "- - lesson spin\\nspin - place guess\\n"
              "- - moved %%s spin/guess\\n' $(($(date +%%s) - 3 * 3600)) >ann/mechtutor/progress");
    visit("ann", "spin0=3");
    check_has(shell_run(CLASS "ann").out, "guess  3 h ");
    // As release 0.1.0 moves.
    shell_run("echo 'spin - place stop' >>ann/mechtutor/progress\n"
              "TZ=UTC0 touch -t 202001020304 ann/mechtutor/progress");
    check_has(shell_run(CLASS "ann").out, " days* ");
    check_has(shell_run(CLASS "ann --format csv").out, ",2020-01-02T03:04:00Z,");
    visit("ann", "p");
    check_has(shell_run(CLASS "ann").out, "guess  0 min ");
}
END_TEST

START_TEST(what_cannot_be_read_is_named)
{
    write_lesson();
    visit("class/ann", "1");
    visit("class/shut", "1");
    shell_run(
        "cd class; echo rubbish >bad; echo mechtutor-progress 2 >new; chmod 0 shut/mechtutor");
    struct shell_result result =
        shell_run(CLASS "class gone; s=$?; chmod 700 class/shut/*; exit $s");
    ck_assert_int_eq(result.status, 1);
    check_has(result.out, "bad      class/bad is damaged (line 1");
    check_has(result.out, "new      class/new is from a newer");
    check_has(result.out, "gone     cannot read gone: ");
    if (geteuid() != 0)
        check_has(result.out, "shut     cannot read class/shut/mechtutor/progress: ");
    check_has(shell_run(CLASS "class --predictions").err, "bad: class/bad is damaged");
    ck_assert_str_eq(shell_run(CLASS "class gone --format csv | awk -F, '{ print NF }' | uniq").out,
                     "15\n");
}
END_TEST

START_TEST(namesakes_are_told_apart_and_text_stays_text)
{
    write_lesson();
    visit("a/ann", "1");
    visit("b/ann", "1");
    shell_run("printf '" HEADER "- - lesson +x%%%%1B\\nspin guess answer @y%%%%1B[2J\\n' >=z");
    struct shell_result result = shell_run(CLASS "a b =z");
    check_has(result.out, "\na/ann/mechtutor/progress ");
    check_has(result.out, "wrong @y?[2J (no longer a choice)");
    ck_assert_ptr_null(strchr(result.out, '\033'));
    check_has(shell_run(CLASS "=z --format csv").out, "\n'=z,ok,'+x?,");
    check_has(shell_run(CLASS "=z --format csv --predictions").out, ",'@y?[2J");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, each_learner_has_a_row_and_nothing_is_written);
    tcase_add_loop_test(cases, the_first_answer_counts_and_one_after_the_result_is_apart, 0,
                        COUNT(histories));
    tcase_add_loop_test(cases, learners_are_found_however_they_are_named, 0, COUNT(layouts));
    tcase_add_test(cases, the_time_runs_from_the_last_move);
    tcase_add_test(cases, what_cannot_be_read_is_named);
    tcase_add_test(cases, namesakes_are_told_apart_and_text_stays_text);
}
