// mechtutor grade, on a class as untidy as a real one.
#include "base/mem.h"
#include "classroom/answer.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

#define COPIED "euler_step.c: the same code as the solution"
#define SNAPSHOT "find class -printf '%%p %%m %%u %%s %%T@\\n' | sort"

static void make_class(void)
{
    ck_assert_int_eq(
        shell_run("set -e; $MECHTUTOR workspace --solved solved; mkdir class; cd class\n"
                  "for name in 'Zoë Ng' =1+1 crlf half crash link missing nested/lab/w group/a "
                  "group/b; do mkdir -p \"$name\"; cp -R ../solved/exercises \"$name\"; done\n"
                  "$MECHTUTOR workspace fresh; mkdir empty loose; : >late.zip; : >marks.txt\n"
                  "cp ../solved/exercises/damper/*.c loose; : >loose/extra.c\n"
                  "sed -i 's/$/\\r/' crlf/exercises/damper/*.c\n"
                  "rm missing/exercises/damper/euler_step.c\n"
                  "ln -sf \"$PWD/loose/euler_step.c\" link/exercises/damper")
            .status,
        0);
    answer_write("class/half/exercises/damper/damper_torque.c", "damper_torque",
                 "return -damping * spin;");
    answer_write("class/group/b/exercises/damper/damper_torque.c", "damper_torque",
                 "return spin * -damping;");
    answer_write("class/crash/exercises/damper/damper_torque.c", "damper_torque", "abort();");
}

START_TEST(an_untidy_class_is_marked_and_left_as_it_was)
{
    make_class();
    struct shell_result result =
        shell_run(SNAPSHOT " >before; $MECHTUTOR grade class --csv marks.csv --only "
                           "damper_torque,euler_step; test $? = 1 && " SNAPSHOT " | cmp - before");
    ck_assert_msg(result.status == 0, "%s", result.err);
    ASSERT_HAS(result.out, "mistake\n       2  damper_torque       base's spin left out\n");
    ck_assert_str_eq(shell_run("cat marks.csv").out,
                     "student,total,out_of,damper_torque,euler_step,notes\n"
                     "'=1+1,2,2,1,1," COPIED "\n"
                     "Zoë Ng,2,2,1,1," COPIED "\n"
                     "crash,1,2,0,1," COPIED "\n"
                     "crlf,2,2,1,1," COPIED "\n"
                     "empty,0,2,0,0,\"damper_torque.c, euler_step.c missing or unreadable\"\n"
                     "fresh,0,2,0,0,\n"
                     "group/a,2,2,1,1,\"one of 2 workspaces in group; " COPIED "\"\n"
                     "group/b,1.5,2,0.5,1,\"one of 2 workspaces in group; " COPIED "\"\n"
                     "half,1.5,2,0.5,1," COPIED "\n"
                     "late,,2,,,\"NOT MARKED: damper_torque.c, euler_step.c; late.zip is not "
                     "unpacked: it is empty\"\n"
                     "link,1,2,1,0,\"exercises/damper/euler_step.c is a link or a special file, "
                     "and was not read; euler_step.c missing or unreadable\"\n"
                     "loose,2,2,1,1,\"extra.c is not an exercise; " COPIED "\"\n"
                     "missing,1,2,1,0,euler_step.c missing or unreadable\n"
                     "nested,2,2,1,1," COPIED "\n");
    ASSERT_HAS(shell_run("cat marks-feedback/half.txt").out,
               "Likely mistake: base's spin left out");
    ck_assert_str_eq(shell_run("ls marks-feedback | wc -l").out, "14\n");
}
END_TEST

START_TEST(one_submission_gives_gradescope_results)
{
    shell_run("$MECHTUTOR workspace --solved up && rm up/exercises/archerfish/impact.c");
    ck_assert_str_eq(
        shell_run("$MECHTUTOR grade up --gradescope r.json --only snell --only impact --seed 5 "
                  ">/dev/null && cat r.json")
            .out,
        "{\"score\": 1, \"output\": \"impact.c missing or unreadable\", \"tests\": [\n"
        "  {\"name\": \"archerfish/snell\", \"score\": 1, \"max_score\": 1, \"status\": "
        "\"passed\", "
        "\"output\": \"Passed all 3 checks.\\n\"},\n"
        "  {\"name\": \"archerfish/impact\", \"score\": 0, \"max_score\": 1, \"status\": "
        "\"failed\", "
        "\"output\": \"impact.c was not handed in.\\n\"}\n]}\n");
}
END_TEST

START_TEST(every_workspace_gets_a_row_and_old_feedback_none)
{
    struct shell_result result =
        shell_run("set -e; $MECHTUTOR workspace d; $MECHTUTOR workspace --solved d/ann\n"
                  "$MECHTUTOR workspace d/bob; $MECHTUTOR workspace --solved d/bob/new\n"
                  "$MECHTUTOR grade d --only snell --csv d/marks.csv\n"
                  "$MECHTUTOR grade d --only snell --csv d/again.csv --feedback d/comments\n"
                  "$MECHTUTOR grade d --only snell --csv m.csv");
    ck_assert_msg(result.status == 0, "%s", result.err);
    ck_assert_str_eq(shell_run("cut -d, -f1,2 m.csv").out,
                     "student,total\n.,0\nann,1\nbob,0\nbob/new,1\n");
}
END_TEST

static const struct {
    const char *make, *results;
} uploads[] = {
    {"mv w up/hw; mkdir up/notes; : >up/notes/a.txt", "{\"score\": 1, \"output\": \"\""},
    {"cp -R w/exercises up; $MECHTUTOR workspace up/old", "{\"score\": 1, \"output\": \"\""},
    {"$MECHTUTOR workspace up; mv w up/new",
     "{\"score\": 1, \"output\": \"new/exercises/damper/damper_torque.c was marked in place"},
    {":", "{\"score\": 0, \"output\": \"snell.c missing or unreadable\""},
    {": >up/snell.c.txt; : >up/snell.c.1.bak",
     "{\"score\": 0, \"output\": \"snell.c.txt was not marked: the exercise's file is snell.c; "
     "snell.c missing or unreadable\""},
    {": >up/snel.c", "snel.c was not marked: the exercise's file is snell.c"},
    {": >'up/snell (1).c'", "snell (1).c was not marked: the exercise's file is snell.c"},
};

START_TEST(any_upload_gives_gradescope_results)
{
    struct shell_result result = shell_run("set -e; $MECHTUTOR workspace --solved w; mkdir up; %s\n"
                                           "$MECHTUTOR grade up --only snell --gradescope r.json",
                                           uploads[_i].make);
    ck_assert_msg(result.status == 0, "%s", result.err);
    result = shell_run("cat r.json");
    ASSERT_HAS(result.out, uploads[_i].results);
}
END_TEST

START_TEST(a_class_is_not_one_upload)
{
    shell_run("$MECHTUTOR workspace class/ann; $MECHTUTOR workspace class/bob");
    struct shell_result result = shell_run("$MECHTUTOR grade class --gradescope r.json");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, "holds 2 workspaces");
}
END_TEST

START_TEST(what_cannot_be_marked_gives_no_marks)
{
    shell_run("$MECHTUTOR workspace class/ann; mkdir none; echo old >m.csv");
    struct shell_result result = shell_run("CC=no-such-cc $MECHTUTOR grade class --csv m.csv");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, "need a C compiler");
    ASSERT_HAS(shell_run("$MECHTUTOR grade none --csv m.csv").err, "has none");
    ASSERT_HAS(shell_run("$MECHTUTOR grade class --csv no/m.csv").err, "cannot write no/m.csv");
    ck_assert_int_eq(shell_run("$MECHTUTOR grade class").status, 2);
    ck_assert_int_eq(shell_run("$MECHTUTOR grade class --csv m.csv --only leg").status, 2);
    ck_assert_str_eq(shell_run("cat m.csv").out, "old\n");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, an_untidy_class_is_marked_and_left_as_it_was);
    tcase_add_test(cases, one_submission_gives_gradescope_results);
    tcase_add_test(cases, every_workspace_gets_a_row_and_old_feedback_none);
    tcase_add_loop_test(cases, any_upload_gives_gradescope_results, 0, COUNT(uploads));
    tcase_add_test(cases, a_class_is_not_one_upload);
    tcase_add_test(cases, what_cannot_be_marked_gives_no_marks);
}
