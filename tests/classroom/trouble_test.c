// Trouble with the machine is never a student's mark.
#include "base/mem.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// What the compiler does, in the words of gcc and its linker; and the cause that is then given.
static const struct {
    const char *commands, *cause;
} failures[] = {
    {"exit 1", "may be full"},
    {"kill -KILL $$", "the compiler was ended (Killed)"},
    {"kill -SEGV $$", "the compiler was ended (Segm"},
    {"echo 'gcc: fatal error: Killed signal terminated program cc1'; exit 1", "Killed signal"},
    {"echo 'ld: final link failed: No space left on device'; exit 1", "No space left"},
    {"echo 'snell.c:9:1: fatal error: error writing to -: Disk quota exceeded'; exit 1", "quota"},
    {"echo 'snell.c:1:10: fatal error: math.h: Too many open files'; exit 1", "Too many open"},
    {"echo 'snell.c:9:1: internal compiler error: Bus error'; exit 4", "internal compiler"},
    {"echo 'gcc: fatal error: vfork: Resource temporarily unavailable'; exit 1", "vfork"},
    {"echo 'cc1: out of memory allocating 4064 bytes'; exit 1", "out of memory"},
    {"echo 'ld: cannot find -lm: No such file or directory'; exit 1", "cannot find -lm"},
    {"echo 'cc1: error while loading shared libraries: libz.so.1'; exit 127", "libz"},
    {"exit 0", "cannot load the compiled function"},
    {"echo short >learner.so; exit 0", "cannot load the compiled function"},
    {"exit 127", "need a C compiler"},
};

START_TEST(a_failure_of_the_compiler_leaves_the_file_unmarked)
{
    struct buf others = {0}, source = {0};
    struct verdict verdict;
    ck_assert(mark_prepare(&others, &verdict));
    char *text = answer_source("snell", "// Bob's\n" RIGHT_SNELL);
    buf_add(&source, text);
    for (int i = 0; i < COUNT(failures); i++) {
        trouble_wrap_compiler(failures[i].commands);
        verdict = mark_once(&(struct attempt){answer_exercise("snell"), &source, &others, 1});
        ck_assert_msg(verdict.standing == STANDING_UNMARKED, "%s", verdict.report);
        ASSERT_HAS(verdict.report, failures[i].cause);
    }
    free(text);
    buf_free(&source);
    buf_free(&others);
}
END_TEST

START_TEST(trouble_that_passes_changes_no_mark)
{
    trouble_make_class();
    trouble_wrap_compiler("if mkdir $SHARED/once; then kill -KILL $$; fi 2>/dev/null");
    struct shell_result result = shell_run(GRADE " >/dev/null && rmdir shared/once && cat m.csv");
    ck_assert_str_eq(result.out, MARKS_HEADER "ann,1,1,1,\nbob,1,1,1,\ncat,1,1,1,\n");
    ck_assert_int_eq(answer_mark("snell", "// Bob's\n" RIGHT_SNELL).standing, STANDING_PASSED);
    ck_assert_int_eq(rmdir("shared/once"), 0);
}
END_TEST

// The first run is killed, as it would be by a machine that is short of memory.
START_TEST(a_function_killed_once_is_run_again)
{
    trouble_make_class();
    char *here = getcwd(NULL, 0);
    char *body = buf_format("int mkdir(const char *, unsigned);\n"
                            "if (mkdir(\"%s/shared/once\", 0777) == 0) raise(%s);" RIGHT_SNELL,
                            here, _i ? "SIGKILL" : "SIGTERM");
    struct verdict verdict = answer_mark("snell", body);
    ck_assert_msg(verdict.standing == STANDING_PASSED, "%s", verdict.report);
    ck_assert_int_eq(rmdir("shared/once"), 0);
    free(body);
    free(here);
}
END_TEST

START_TEST(a_marking_process_that_is_lost_gives_no_mark)
{
    ck_assert_int_eq(mark_result(&(struct job){0}).standing, STANDING_UNMARKED);
}
END_TEST

START_TEST(a_missing_temporary_folder_is_named)
{
    trouble_make_class();
    struct shell_result result = shell_run("TMPDIR=/no/such " GRADE);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, "temporary folder /no/such: No such file");
    ck_assert_int_ne(access("m.csv", F_OK), 0);
}
END_TEST

// Root can read anything, so it marks as another user.
START_TEST(what_cannot_be_read_is_left_unmarked)
{
    trouble_make_class();
    struct shell_result result =
        shell_run("cp $MECHTUTOR shared; chmod 0 class/bob/snell.c class/cat; cd shared\n"
                  "%s ./mechtutor grade ../class --only snell --csv m.csv\n"
                  "status=$?; chmod 755 ../class/cat; exit $status",
                  geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups" : "");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.out, "Marked 1 student of 3. The mean is 1.00 of 1.");
    const char *marks = shell_run("cat shared/m.csv").out;
    ASSERT_HAS(marks, "ann,1,1,1,\nbob,,1,,NOT MARKED: snell.c: cannot read ");
    ASSERT_HAS(marks, "\ncat,,1,,\"NOT MARKED: snell.c; cat cannot be read: Permission denied\"\n");
}
END_TEST

START_TEST(a_student_who_makes_files_for_ever_is_named)
{
    trouble_make_class();
    answer_write("class/bob/snell.c", "snell",
                 "for (int n = 0;; n++) { char name[20]; sprintf(name, \".%d\", n);"
                 "FILE *file = fopen(name, \"w\"); fputs(name, file); fclose(file); }");
    ck_assert_str_eq(shell_run(GRADE " >/dev/null && cat m.csv").out, MARKS_HEADER
                     "ann,1,1,1,\nbob,0,1,0,snell.c was stopped for filling the temporary folder\n"
                     "cat,1,1,1,\n");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, a_failure_of_the_compiler_leaves_the_file_unmarked);
    tcase_add_test(cases, trouble_that_passes_changes_no_mark);
    tcase_add_loop_test(cases, a_function_killed_once_is_run_again, 0, 2);
    tcase_add_test(cases, a_marking_process_that_is_lost_gives_no_mark);
    tcase_add_test(cases, a_missing_temporary_folder_is_named);
    tcase_add_test(cases, what_cannot_be_read_is_left_unmarked);
    tcase_add_test(cases, a_student_who_makes_files_for_ever_is_named);
}
