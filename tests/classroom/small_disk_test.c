// Marking with a temporary folder that is really full, or mounted noexec. Each is a file system
// that only the test's own processes can see.
#include "base/file.h"
#include "classroom/answer.h"
#include "classroom/trouble.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILL "cat /dev/zero >tmp/fill 2>/dev/null\n"

// Root has to stay the real root, since the marker changes from it to another user.
static const char *unshare(void)
{
    return geteuid() == 0 ? "unshare --mount" : "unshare --mount --map-current-user --keep-caps";
}

static struct shell_result run_on_tmpfs(const char *options, const char *commands)
{
    struct error error;
    ck_assert(file_replace("commands", commands, strlen(commands), &error));
    return shell_run("mkdir -p tmp; %s sh -c 'mount -t tmpfs -o %s none tmp && "
                     "TMPDIR=$PWD/tmp sh commands'",
                     unshare(), options);
}

// The disk fills just before Bob's file is compiled, and is emptied when the compiler has failed.
START_TEST(a_disk_that_is_full_for_a_moment_changes_no_mark)
{
    trouble_make_class();
    trouble_wrap_compiler("if mkdir $SHARED/once 2>/dev/null; then\n"
                          "cat /dev/zero >fill 2>/dev/null\n"
                          "cc \"$@\" || { mkdir $SHARED/failed; exit 1; }; fi");
    struct shell_result result =
        run_on_tmpfs("size=2m", GRADE " --jobs 1 >/dev/null && rmdir shared/failed && cat m.csv");
    ck_assert_str_eq(result.out, MARKS_HEADER "ann,1,1,1,\nbob,1,1,1,\ncat,1,1,1,\n");
}
END_TEST

START_TEST(a_disk_that_stays_full_is_named)
{
    trouble_make_class();
    struct shell_result result = run_on_tmpfs("size=1m", FILL GRADE);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, "/tmp, cannot write");
    ASSERT_HAS(result.err, "No space left on device");
}
END_TEST

static const char *const runaways[] = {
    "for (int n = 0;; n++) { char name[20]; sprintf(name, \"%d\", n);"
    "FILE *file = fopen(name, \"w\"); fputs(name, file); fclose(file); }",
    "static char block[1 << 20]; for (int n = 0;; n++) { char name[20]; sprintf(name, \"%d\", n);"
    "FILE *file = fopen(name, \"w\"); fwrite(block, 1, sizeof block, file); fclose(file); }",
    "int mkdir(const char *, unsigned); for (;;) if (mkdir(\"d\", 0777) || chdir(\"d\")) abort();",
};

START_TEST(a_runaway_costs_only_its_own_exercise)
{
    trouble_make_class();
    answer_write("class/ann/snell.c", "snell", runaways[_i]);
    struct shell_result result =
        run_on_tmpfs("size=64m,nr_inodes=4000", GRADE " --jobs 3 >/dev/null && cat m.csv; ls tmp");
    ck_assert_str_eq(result.out,
                     MARKS_HEADER "ann,0,1,0,snell.c was stopped for filling the temporary folder\n"
                                  "bob,1,1,1,\ncat,1,1,1,\n");
}
END_TEST

START_TEST(a_noexec_folder_is_named_by_all_three)
{
    trouble_make_class();
    struct shell_result result = run_on_tmpfs(
        "noexec", GRADE " 2>&1; $MECHTUTOR workspace --solved w >/dev/null; cd w\n"
                        "if " MAKE_CHECK " 2>&1; then exit 1; fi\n"
                        "printf 'e\\nq\\n' | VISUAL=true $MECHTUTOR open missile 8 --plain 2>&1");
    ck_assert_int_eq(result.status, 0);
    int named = 0;
    for (const char *at = result.out; (at = strstr(at, "noexec")); at++)
        named++;
    ck_assert_msg(named >= 3 && !strstr(result.out, "ended the program"), "%s", result.out);
}
END_TEST

void test_add_cases(TCase *cases)
{
    char *probe = buf_format("%s mount -t tmpfs none /mnt 2>/dev/null", unshare());
    bool possible = system(probe) == 0;
    free(probe);
    if (!possible) { // no package can put this right, so it is a skip under CI too
        puts("Skipped: this test needs leave to mount a tmpfs in a mount namespace of its own");
        exit(77);
    }
    tcase_add_test(cases, a_disk_that_is_full_for_a_moment_changes_no_mark);
    tcase_add_test(cases, a_disk_that_stays_full_is_named);
    tcase_add_loop_test(cases, a_runaway_costs_only_its_own_exercise, 0,
                        sizeof runaways / sizeof *runaways);
    tcase_add_test(cases, a_noexec_folder_is_named_by_all_three);
}
