// What the program leaves on the disk, and what it does when it cannot write there.
#include "base/mem.h"
#include "support/need.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#define TUTOR "\"$MECHTUTOR\" "

static const char *const first_runs[] = {
    "echo n | " TUTOR "open damper --plain",
    TUTOR "exercise snell --reset",
    "unset XDG_STATE_HOME; echo n | " TUTOR "open damper --plain",
};

START_TEST(state_folders_are_private_and_others_are_left_alone)
{
    shell_run("umask 022; mkdir home; export HOME=$PWD/home XDG_STATE_HOME=$PWD/home/a/b; %s",
              first_runs[_i]);
    ck_assert_str_ne(shell_run("find home -name mechtutor").out, "");
    ck_assert_str_eq(shell_run("find home -type d ! -perm 700").out, "home\n");
}
END_TEST

START_TEST(a_workspace_of_ones_own_follows_the_umask)
{
    ck_assert_int_eq(shell_run("umask 022; " TUTOR "workspace mechtutor-work").status, 0);
    ck_assert_str_eq(shell_run("find mechtutor-work -type d ! -perm 755").out, "");
}
END_TEST

// Whether a core is a file depends on the machine, so the limit is read as well.
START_TEST(restricted_leaves_no_core)
{
    struct pty *pty =
        pty_start((struct pty_options){0},
                  "sh -c 'ulimit -S -c $(ulimit -H -c); exec " TUTOR "open damper --restricted %s'",
                  _i ? "--plain" : "");
    pty_wait_for(pty, _i ? "\n>" : "1 of");
    ck_assert_int_eq(
        shell_run("grep -E '^Max core file size +0 +0 ' /proc/%ld/limits", (long)pty->pid).status,
        0);
    pty_type(pty, "\034");
    int status = pty_wait_exit(pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGQUIT);
    ck_assert_str_eq(shell_run("find . -name 'core*'").out, "");
    pty_free(pty);
}
END_TEST

static const int blocks[] = {0, 1, 1000};

START_TEST(under_a_limit_on_files_the_tutor_runs_and_says_what_it_lacks)
{
    struct pty *pty = pty_start((struct pty_options){0},
                                "sh -c 'ulimit -f %d; exec " TUTOR "open damper'", blocks[_i]);
    bool plain = blocks[_i] < 1000;
    pty_wait_for(pty, plain ? "\n>" : "1 of");
    ck_assert_int_eq(strstr(pty->output.data, "ulimit -f limits files") != NULL, plain);
    ck_assert_int_eq(pty->screen.alternate, !plain);
    pty_type(pty, plain ? "q\r" : "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
}
END_TEST

static const struct {
    const char *arguments;
    bool writes;
} commands[] = {
    {"list", false},
    {"show damper", false},
    {"progress", false},
    {"scenes", false},
    {"run damper --format csv", false},
    {"sweep damper damping 0 1 --points 3", false},
    {"exercise snell", false},
    {"help", false},
    {"lint ok.md", false},
    {"run damper --format csv >out", true},
    {"--help >out", true},
    {"new a.md --scene damper", true},
    {"workspace work", true},
    {"exercise snell --reset", true},
    {"progress --reset damper", true},
    {"grade class --csv marks.csv", true},
};

// The limit holds for the test's own capture too, so that goes through a pipe.
START_TEST(where_no_file_can_grow_a_command_works_or_names_the_cause)
{
    shell_run("mkdir -p class/ann; " TUTOR "exercise snell --solution >class/ann/snell.c; " TUTOR
              "new ok.md --scene damper");
    const char *out =
        shell_run("(ulimit -f 0; exec 2>&1; " TUTOR "%s; echo \"status $?\") | tail -n 20",
                  commands[_i].arguments)
            .out;
    ck_assert_msg(strstr(out, commands[_i].writes ? "status 1\n" : "status 0\n"), "%s", out);
    ck_assert_msg(!commands[_i].writes || strstr(out, "File too large"), "%s", out);
    ck_assert_str_eq(shell_run("find . -name '*.tmp' -o -name a.md -o -name marks.csv").out, "");
}
END_TEST

// The limit stops the table; a link to nowhere stops the script, as the last free block would.
static const char *const obstacles[] = {"ulimit -f 2", "ln -s no/where damper-1.sh"};

START_TEST(a_run_is_saved_as_both_files_or_neither)
{
    const char *out =
        shell_run("(%s; echo o | " TUTOR "open damper --plain) | cat", obstacles[_i]).out;
    ck_assert_msg(strstr(out, "Not saved"), "%s", out);
    ck_assert_str_eq(shell_run("find . -type f -name 'damper-*'").out, "");
}
END_TEST

void test_add_cases(TCase *cases)
{
    need("test -r /proc/self/limits", "/proc");
    tcase_add_loop_test(cases, state_folders_are_private_and_others_are_left_alone, 0,
                        COUNT(first_runs));
    tcase_add_test(cases, a_workspace_of_ones_own_follows_the_umask);
    tcase_add_loop_test(cases, restricted_leaves_no_core, 0, 2);
    tcase_add_loop_test(cases, under_a_limit_on_files_the_tutor_runs_and_says_what_it_lacks, 0,
                        COUNT(blocks));
    tcase_add_loop_test(cases, where_no_file_can_grow_a_command_works_or_names_the_cause, 0,
                        COUNT(commands));
    tcase_add_loop_test(cases, a_run_is_saved_as_both_files_or_neither, 0, COUNT(obstacles));
}
