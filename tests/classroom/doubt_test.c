// A student scores 0 only for their own code, and gets nobody else's mark or secret.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/shell.h"
#include "support/suite.h"

#include <string.h>

// `put FILE PATH` copies right.c or wrong.c into the class, and `pack` makes a tar file of it
// there. `given PATH` copies an untouched workspace, and `list` writes a roster.
static void make_class(const char *commands)
{
    answer_write("right.c", "snell", RIGHT_SNELL);
    answer_write("wrong.c", "snell", "return 7;");
    struct shell_result result =
        shell_run("set -e; mkdir class; list() { printf '%%s\\n' \"$@\" >list.csv; }\n"
                  "put() { mkdir -p \"class/$(dirname \"$2\")\"; cp $1.c \"class/$2\"; }\n"
                  "pack() { cp $1.c snell.c; tar cf class/$2 snell.c; }\n"
                  "given() { $MECHTUTOR workspace class/$1 --only snell,thrust; }\n%s",
                  commands);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

#define LIST "list id,name 1,Ann 2,Bob 3,Cy; "
#define CANVAS_LIST \
    "list 'Student,ID,SIS Login ID,Section,w (7)' '    Points Possible,,,,1.00' Ann,1,a,S, " \
    "Bob,2,b,S,; "
#define ROSTER "--roster list.csv"
#define WEEKS "given ann/week3; given ann/week4; "

static const struct {
    const char *make, *options;
    const char *totals, *said;
} classes[] = {
    // A date is not a site's id.
    {"pack right ann_2026_12_25.tar; pack wrong bob_2026_12_25.tar", "", "ann,1 bob,0", ""},
    {CANVAS_LIST "pack right ann_2026_12_25.tar; pack wrong bob_2026_12_25.tar", ROSTER,
     "Ann,1 Bob,0", ""},
    {CANVAS_LIST "pack right ann_2026_12_25.tar; put right bob_2_9_snell.c", ROSTER,
     "Ann, Bob,1 ann,1", "but not their id"},

    // Archives beside other things.
    {"put right ann_1_8_snell.c; put wrong bob_2_9_snell.c; pack right cy.tar; "
     "pack right submissions.tar; pack right PH1-Week-77.tar",
     "", "ann,1 bob,0 cy,1", "submissions.tar"},
    {"given 7; given 8; pack right 7.tar", "", "7,1 8,0", "7.tar/snell.c was marked in place"},
    {LIST WEEKS "pack right ann.tar", ROSTER, "Ann,1 Bob,0 Cy,0", ""},
    {"pack right ann.tar; pack wrong bob.tar; put right snell.c", "", "ann,1 bob,0 snell.c,", ""},
    {"pack right ann.tar; pack wrong bob.tar; echo 1 >class/answers.txt", "", "ann,1 bob,0", ""},
    {"given ann; put right ann/work.rar", "", "ann,", "work.rar is not unpacked"},
    {"given ann; put right ann/snell.c; put right ann/work.rar", "--only thrust", "ann,",
     "NOT MARKED: thrust.c"},
    {"given ann; put right ann/snell.c; put right ann/work.rar", "", "ann,1", ""},

    // Matches that are by chance.
    {LIST "put right ann_8_11_snell.c; put wrong bobby_1_12_snell.c", ROSTER,
     "Ann, Bob, Cy, ann,1 bobby,0", "bobby (1): matches the same student"},
    {LIST "given lab-1/bob; given lab-1/cy; put right lab-1/bob/snell.c", ROSTER,
     "Ann,0 Bob,1 Cy,0", ""},
    {LIST "given lab-1/bob; given lab-1/cyril; put right lab-1/cyril/snell.c", ROSTER,
     "Ann, Bob,0 Cy, lab-1/cyril,1", ""},
    {LIST "given ann/2; given ann/3; put right ann/2/snell.c", ROSTER,
     "Ann, Bob, Cy, ann/2,1 ann/3,0", "ann/2: matches more than one"},

    // Work beside several workspaces.
    {LIST WEEKS "put right ann/snell.c", ROSTER, "Ann,1 Bob,0 Cy,0", ""},
    {LIST WEEKS "pack right ann/week4.tar", ROSTER, "Ann,1 Bob,0 Cy,0", ""},
    {WEEKS "put right ann/snell.c", "", "ann/week3, ann/week4,", "snell.c is in no workspace"},
    {WEEKS "pack right ann/week4.tar", "", "ann/week3, ann/week4,", "tar is in no workspace"},
    {WEEKS "cp class/ann/week3/exercises/*/snell.c class/ann", "", "ann/week3,0 ann/week4,0", ""},

    // A file that only calls the function.
    {"put right ann/snell-1.c; echo 'int main(void) { law_snell(1, 2); }' >class/ann/test_snell2.c",
     "", "ann,1", "test_snell2.c was not marked"},
};

START_TEST(each_student_has_their_own_total_or_none)
{
    make_class(classes[_i].make);
    ASSERT_HAS(shell_run(GRADE " %s", classes[_i].options).out, classes[_i].said);
    ck_assert_str_eq(shell_run("printf %%s \"$(tail -n +2 m.csv | cut -d, -f1,2 | xargs)\"").out,
                     classes[_i].totals);
}
END_TEST

START_TEST(work_in_the_kits_copy_of_a_starter_gets_no_zero)
{
    make_class("printf '```assignment\\nexercise: ./period\\n```\\n' >week.md\n"
               "$MECHTUTOR new period --exercise\n"
               "$MECHTUTOR workspace class/ann --assignment week.md; cp -R class/ann class/bob\n"
               "cp period/solution.c class/ann/kit/own/period/starter.c");
    ASSERT_HAS(shell_run("$MECHTUTOR grade class --assignment week.md --csv m.csv").out,
               "what belongs in period.c seems to be in kit/own/period/starter.c");
    ck_assert_str_eq(shell_run("cut -d, -f1,2 m.csv").out, "student,total\nann,\nbob,0\n");
}
END_TEST

#define WEEK \
    "printf '```assignment\\nexercise: snell\\n```\\n```identify\\nname: bar\\nscene: damper\\n" \
    "set: spin0=5\\nhidden: damping = 1 to 6\\nrecord: angle\\nwithin: 5%%\\n```\\n' >week.md\n" \
    "$MECHTUTOR workspace class/ann --assignment week.md --student ann\n"
#define GRADE_WEEK "$MECHTUTOR grade class --assignment week.md --csv m.csv --values v.csv"

START_TEST(values_are_private_and_marking_again_keeps_a_mode)
{
    make_class(WEEK);
    struct shell_result result =
        shell_run("umask 022; " GRADE_WEEK " >/dev/null; ls -l m.csv v.csv | cut -c1-10\n"
                  "chmod 660 m.csv; echo edit | tee -a m.csv >>v.csv; " GRADE_WEEK " >/dev/null\n"
                  "ls -l m.csv m.csv.1.bak v.csv v.csv.1.bak | cut -c1-10");
    ck_assert_str_eq(result.out, "-rw-r--r--\n-rw-------\n"
                                 "-rw-rw----\n-rw-r-----\n-rw-------\n-rw-------\n");
}
END_TEST

// The files have the key written in them, since whether they could read it depends on the account.
START_TEST(feedback_does_not_quote_the_secret)
{
    make_class(WEEK "key=$(cat week.key); mkdir class/bob class/cy\n"
                    "echo \"#error $key\" >class/bob/snell.c\n"
                    "{ echo '#include <stdio.h>'; sed \"s/return 7/printf(\\\"%140s%s\\\\\\\\nplain"
                    "\\\\\\\\n\\\", \\\"\\\", \\\"$key\\\"); fflush(stdout); &/\" wrong.c; } "
                    ">class/cy/snell.c");
    struct shell_result result =
        shell_run(GRADE_WEEK " >said; grep -rl $(cut -c1-12 week.key) said m.csv m-feedback");
    ck_assert_str_eq(result.out, "");
    ASSERT_HAS(shell_run("cat m-feedback/bob.txt").out, "(withheld)");
    ASSERT_HAS(shell_run("cat m-feedback/cy.txt").out, "  (withheld)\n  plain\n");
}
END_TEST

START_TEST(a_class_is_not_handed_the_solutions)
{
    make_class(WEEK LIST);
    struct shell_result result =
        shell_run("$MECHTUTOR workspace out --assignment week.md --roster list.csv --solved");
    ck_assert_int_eq(result.status, 2);
    ASSERT_HAS(result.err, "--solved does not go with --roster");
    ck_assert_int_ne(shell_run("ls out").status, 0);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, each_student_has_their_own_total_or_none, 0, COUNT(classes));
    tcase_add_test(cases, work_in_the_kits_copy_of_a_starter_gets_no_zero);
    tcase_add_test(cases, values_are_private_and_marking_again_keeps_a_mode);
    tcase_add_test(cases, feedback_does_not_quote_the_secret);
    tcase_add_test(cases, a_class_is_not_handed_the_solutions);
}
