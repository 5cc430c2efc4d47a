// Trouble with the machine that outlasts the marker's tries, and `make check` in trouble.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FULL "echo 'ld: final link failed: No space left on device'; exit 1"

START_TEST(one_student_is_left_unmarked_and_the_rest_are_marked)
{
    trouble_make_class();
    trouble_wrap_compiler(FULL);
    struct shell_result result = shell_run(GRADE);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.out, "Marked 2 students of 3. The mean is 1.00 of 1.");
    ASSERT_HAS(result.out, "bob: NOT MARKED: snell.c: the compiler failed");
    const char *marks = shell_run("cat m.csv").out;
    ASSERT_HAS(marks, "ann,1,1,1,\nbob,,1,,\"NOT MARKED: snell.c: ");
    ASSERT_HAS(marks, "No space left on device\"\ncat,1,1,1,\n");
    const char *feedback = shell_run("cat m-feedback/bob.txt").out;
    ASSERT_HAS(feedback, "No score: 1 of 1 could not be checked");
    ASSERT_HAS(feedback, "archerfish/snell: not marked\n");

    result = shell_run("$MECHTUTOR grade class/bob --only snell --gradescope r.json");
    ck_assert_int_eq(result.status, 1);
    const char *results = shell_run("cat r.json").out;
    ASSERT_HAS(results, "No space left on device");
    ck_assert_ptr_null(strstr(results, "score"));
}
END_TEST

START_TEST(make_check_gives_no_score_in_trouble_and_no_pass_for_a_setting)
{
    trouble_make_class();
    trouble_wrap_compiler(FULL);
    shell_run("$MECHTUTOR workspace w; cp class/bob/snell.c w/exercises/archerfish");
    ck_assert_int_eq(chdir("w"), 0);
    struct shell_result result = shell_run(MAKE_CHECK " EXERCISE=snell");
    ck_assert_int_ne(result.status, 0);
    ASSERT_HAS(result.out, "No score: 1 of 1 could not be checked");
    ASSERT_HAS(result.out, "No space left on device");
    ck_assert_ptr_null(strstr(result.out, "FAIL"));

    unsetenv("CC");
    static const char *const settings[] = {
        "CK_RUN_SUITE=other", "CK_RUN_CASE=snell",        "CK_INCLUDE_TAGS=x",  "CK_EXCLUDE_TAGS=x",
        "CK_FORK=yes",        "CK_DEFAULT_TIMEOUT=0.001", "CK_VERBOSITY=silent"};
    for (int i = 0; i < COUNT(settings); i++) {
        result = shell_run("%s " MAKE_CHECK " EXERCISE=snell,impact", settings[i]);
        ck_assert_msg(result.status != 0, "%s", settings[i]);
        ASSERT_HAS(result.out, "Score: 1 of 2");
        ck_assert_int_eq(shell_run("%s " MAKE_CHECK " EXERCISE=snell", settings[i]).status, 0);
    }
}
END_TEST

// A stopped process stands for one that a busy machine does not run, for longer than it may sleep.
START_TEST(a_right_answer_that_is_kept_waiting_passes)
{
    trouble_make_class();
    char *here = getcwd(NULL, 0);
    char *body =
        buf_format("static int calls; if (calls++ == 0) {"
                   "FILE *file = fopen(\"%s/shared/pid\", \"w\");"
                   "fprintf(file, \"%%d\", getpid()); fclose(file); raise(SIGSTOP); }" RIGHT_SNELL,
                   here);
    answer_write("class/bob/snell.c", "snell", body);
    struct shell_result result =
        shell_run(GRADE " >/dev/null &\nuntil test -s shared/pid; do sleep 0.1; done\n"
                        "sleep 7; kill -CONT $(cat shared/pid); wait $! && cat m.csv");
    ck_assert_str_eq(result.out, MARKS_HEADER "ann,1,1,1,\nbob,1,1,1,\ncat,1,1,1,\n");
    free(body);
    free(here);
}
END_TEST

// The first cannot hold the marker's own files, and the second is too small for the linker's.
START_TEST(a_low_limit_on_file_size_gives_no_marks)
{
    trouble_make_class();
    struct shell_result result = shell_run("prlimit --fsize=%d " GRADE, _i ? 14000 : 1000);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, _i ? "ulimit" : "File too large");
    ck_assert_int_ne(access("m.csv", F_OK), 0);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, one_student_is_left_unmarked_and_the_rest_are_marked);
    tcase_add_test(cases, make_check_gives_no_score_in_trouble_and_no_pass_for_a_setting);
    tcase_add_test(cases, a_right_answer_that_is_kept_waiting_passes);
    tcase_add_loop_test(cases, a_low_limit_on_file_size_gives_no_marks, 0, 2);
}
