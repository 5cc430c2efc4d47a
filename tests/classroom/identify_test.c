// Each student's hidden value, its recording, and marking their answer.
#include "base/file.h"
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/assignment/assignment.h"
#include "classroom/assignment/identify_mark.h"
#include "classroom/assignment/secret.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define KEY "000102030405060708090a0b0c0d0e0f"
#define MAKE_FOR "$MECHTUTOR workspace --assignment week4.md --student"

static const struct siphash_key counting = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};

static void save_assignment(void)
{
    shell_run("printf '%%s\\n' '```identify' 'name: bar' 'scene: damper' 'set: gravity=0 spin0=5' "
              "'hidden: damping = 1 to 6' 'record: angle spin' 'within: 5%%' '```' >week4.md");
}

static const char *open_as_the_readme_says(void)
{
    return shell_run("cd w && echo q | eval \"$MECHTUTOR $(sed -n 's/^mechtutor open/open/p' "
                     "README.md) --plain\"")
        .out;
}

// From the reference implementation's table, for the message 00 01 02 and so on.
START_TEST(the_hash_is_siphash)
{
    unsigned char message[63];
    for (int i = 0; i < COUNT(message); i++)
        message[i] = (unsigned char)i;
    ck_assert_uint_eq(siphash(&counting, message, 0), 0x726FDB47DD0E0E31);
    ck_assert_uint_eq(siphash(&counting, message, 8), 0x93F5F5799A932462);
    ck_assert_uint_eq(siphash(&counting, message, 15), 0xA129CA6149BE45E5);
    ck_assert_uint_eq(siphash(&counting, message, 63), 0x958A324CEB064572);
}
END_TEST

// Worked out with OpenSSL's SipHash. Courses are marked by these: they must never change.
START_TEST(an_id_always_gets_the_same_value)
{
    struct identify_task task = {.name = "bar", .range = {1, 6}};
    ck_assert_double_eq(identify_value(&task, &counting, "12340"), 5.71026536);
    ck_assert_double_eq(identify_value(&task, &counting, "0012340"), 5.71026536);
    ck_assert_double_eq(identify_value(&task, &counting, "Ann"), 4.57359365);
    task.name = "Drop";
    ck_assert_double_eq(identify_value(&task, &counting, "12340"), 4.76590887);
    task.logarithmic = true;
    ck_assert_double_eq(identify_value(&task, &counting, "12340"), 3.85557664);
}
END_TEST

// Each step keeps 1 - c dt / I of the spin, so the bar turns through w (I / c - dt) in all.
START_TEST(the_recording_gives_the_value_and_nothing_else_does)
{
    save_assignment();
    ck_assert_int_eq(shell_run("echo " KEY " >week4.key; " MAKE_FOR " ' 12340' w").status, 0);
    ASSERT_HAS(shell_run("head -2 w/data/bar.csv").out, "t,angle,spin\n0,0,5\n");
    double turned = strtod(shell_run("tail -1 w/data/bar.csv | cut -d, -f2").out, NULL);
    double inertia =
        strtod(shell_run("grep '^| .inertia. ' w/README.md | cut -d'|' -f3").out, NULL);
    ck_assert_double_eq_tol(inertia / (turned / 5 + 1.0 / 240), 5.71026536, 1e-4);
    ck_assert_str_eq(shell_run("grep -rlE '5[.]710|" KEY "' w").out, "");

    const char *readme = shell_run("cat w/README.md").out;
    ASSERT_HAS(readme, "between 1 and 6 N m s, and an answer within 5% of it");
    ASSERT_HAS(readme, "| `spin0` | 5 rad/s |");
    ASSERT_HAS(open_as_the_readme_says(), "misfit");
}
END_TEST

// x = exp(-k t), with the value 4.57359365 for ann.
START_TEST(a_models_block_is_handed_out_without_the_rest_of_its_file)
{
    struct shell_result result = shell_run(
        "mkdir t; echo " KEY
        " >t/week.key; printf '%%s\\n' '# Decay' needle '```model' 'name: decay' "
        "'time: 1' 'parameter: k = 1' 'state: x = 1' 'rate: -k * x' '```' >t/decay.md; "
        "printf '%%s\\n' '```identify' 'name: bar' 'scene: decay.md' 'hidden: k = 1 to 6' "
        "'record: x' 'within: 5%%' '```' >t/week.md; $MECHTUTOR lint t/week.md && "
        "$MECHTUTOR workspace w --assignment t/week.md --student ann && mv t away");
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
    double last = strtod(shell_run("tail -1 w/data/bar.csv | cut -d, -f2").out, NULL);
    ck_assert_double_eq_tol(last, exp(-4.57359365), 1e-8);
    ck_assert_str_eq(shell_run("grep -rl needle w").out, "");
    ASSERT_HAS(open_as_the_readme_says(), "misfit");
    result = shell_run("echo 4.5 >>w/answers.txt; mkdir class; mv w class/ann; mv away t; "
                       "$MECHTUTOR grade class --assignment t/week.md --csv m.csv >&2; cat m.csv");
    ck_assert_str_eq(result.out, "student,total,out_of,bar,notes\nann,1,1,1,\n");
}
END_TEST

START_TEST(the_secret_is_made_once_and_is_private)
{
    save_assignment();
    ASSERT_HAS(shell_run(MAKE_FOR " ann a").out, "Made the secret week4.key");
    ASSERT_HAS(shell_run("ls -l week4.key").out, "-rw-------");
    ck_assert_int_eq(shell_run(MAKE_FOR " ANN b && cmp a/data/bar.csv b/data/bar.csv").status, 0);
    ASSERT_HAS(shell_run(MAKE_FOR " bob a").err, "for the student ann");
    ASSERT_HAS(shell_run(MAKE_FOR " ann .").err, "would then hold the secret");
    ASSERT_HAS(shell_run("$MECHTUTOR workspace c --assignment week4.md").err, "give --student");

    ASSERT_HAS(shell_run("rm week4.key; " MAKE_FOR " ann a").err, "week4.key is missing");
    ck_assert(!file_exists("week4.key"));
    ASSERT_HAS(shell_run(MAKE_FOR " ann c && cmp a/data/bar.csv c/data/bar.csv").out, "differ");
    ASSERT_HAS(shell_run("echo 0123 >week4.key; " MAKE_FOR " ann d").err, "is damaged");
}
END_TEST

// The values are 5.710 for 12340 and 4.574 for ann.
static const struct {
    const char *command;
    double score;
    const char *note;
} answers[] = {
    {"echo 'bar: 5.43'", 1, ""},
    {"echo 'bar: 5,99'", 1, ""},
    {"echo 'bar: 5.42'", 0, ""},
    {"echo 'bar: 6'", 0, ""},
    {"echo 'bar: 60'", 0, ""},
    {"echo 'bar:'", 0, ""},
    {"echo 'bar: 5.7 or so'", 0, "answers.txt, line 1, for bar: '5.7 or so' is ambiguous"},
    // 4.6 fits from 4.381 to 4.842, which is 9% of the range.
    {"echo 'bar: 4.6'", 0, "fits another student's value (ann), as an honest slip would 9 times"},
    {MAKE_FOR " 12340 w >&2; cat w/answers.txt; echo 2", 0, ""},
    {MAKE_FOR " ann w >&2; cat w/answers.txt; echo 4.6", 0, "the workspace made for ann"},
    {"echo 5.7", 0, "bar: no line of answers.txt answers it, but one reads '5.7'"},
    {"echo bar:; echo 'damping = 5.7'", 0, "one reads 'damping = 5.7'"},
    {"echo '# data/rod.csv is recording 12'; echo 'rod: 2'; echo bar:", 0, ""},
};

START_TEST(an_answer_is_marked_against_the_students_own_value)
{
    save_assignment();
    shell_run("echo " KEY " >week4.key");
    struct error error;
    struct identify_class class = {.ids = (const char *const[]){"ann", "12340"}, .count = 2};
    struct assignment *assignment = assignment_load("week4.md", &error);
    ck_assert(assignment && secret_read(assignment->secret_path, &class.secret, &error));
    shell_run("(%s) >answers.txt", answers[_i].command);
    struct buf note = {0};
    struct verdict verdict =
        identify_mark(assignment->tasks, &class, "12340", "answers.txt", &note);
    ck_assert_double_eq(verdict.score, answers[_i].score);
    ASSERT_HAS(buf_text(&note), answers[_i].note);
    ck_assert_msg(*answers[_i].note || !note.length, "%s", note.data);
    ck_assert_ptr_null(strstr(verdict.report, "5.71"));
    buf_free(&note);
    assignment_free(assignment);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, the_hash_is_siphash);
    tcase_add_test(cases, an_id_always_gets_the_same_value);
    tcase_add_test(cases, the_recording_gives_the_value_and_nothing_else_does);
    tcase_add_test(cases, a_models_block_is_handed_out_without_the_rest_of_its_file);
    tcase_add_test(cases, the_secret_is_made_once_and_is_private);
    tcase_add_loop_test(cases, an_answer_is_marked_against_the_students_own_value, 0,
                        COUNT(answers));
}
