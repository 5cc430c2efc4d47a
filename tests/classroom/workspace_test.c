// The student's commands: workspace, exercise, and `make check` in a workspace.
#include "classroom/answer.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Without the settings that the project's own make passes down.
#define MAKE "env -u MAKEFLAGS -u MAKELEVEL -u MECHTUTOR_DATA make -s"

START_TEST(make_check_works_after_a_move)
{
    ck_assert_int_eq(shell_run("$MECHTUTOR workspace --solved a && mv a \"it's moved\" && "
                               "find . -type f -exec touch -t 200001010000 {} +")
                         .status,
                     0);
    ck_assert_int_eq(chdir("it's moved"), 0);
    struct shell_result result = shell_run(MAKE " check");
    ck_assert_msg(result.status == 0, "%s%s", result.out, result.err);
    ASSERT_HAS(result.out, "All pass.");
    char score[32];
    snprintf(score, sizeof score, "Score: %d of", exercise_set_built_in().count);
    ASSERT_HAS(result.out, score);

    shell_run("echo oops >>exercises/missile/wrap_angle.c; $MECHTUTOR exercise thrust --reset");
    result = shell_run(MAKE " check LESSON=missile");
    ck_assert_int_ne(result.status, 0);
    ASSERT_HAS(result.out, "pass bearing pd_torque intercept\n");
    ASSERT_HAS(result.out, "todo thrust\n");
    ASSERT_HAS(result.out, "Score: 3 of 5");
    ASSERT_HAS(result.out, "Next: exercises/missile/wrap_angle.c\nwrap_angle.c does not compile");

    ck_assert_int_eq(shell_run(MAKE " check EXERCISE=joint_pd SEED=9").status, 0);
    ASSERT_HAS(shell_run(MAKE " check EXERCISE=snel").err, "the nearest is 'snell'");
}
END_TEST

static const char *passed_steps(void)
{
    return shell_run("$MECHTUTOR progress --format csv | grep ',passed,' | cut -d, -f2").out;
}

START_TEST(what_make_check_passes_counts_in_the_tutor)
{
    const char *in = "cd mechtutor/workspace &&";
    shell_run("$MECHTUTOR workspace --solved mechtutor/workspace; %s echo oops "
              ">exercises/damper/euler_step.c",
              in);
    shell_run("%s " MAKE " check LESSON=damper EXERCISE=snell", in);
    ck_assert_str_eq(passed_steps(), "damper\ndamper\ndamper\narcherfish\n");

    // A reset forgets a pass that the tutor has not yet seen, too.
    shell_run("%s " MAKE " check LESSON=damper; $MECHTUTOR progress --reset damper", in);
    ck_assert_str_eq(passed_steps(), "archerfish\n");

    struct pty *pty =
        pty_start((struct pty_options){.width = 120, .height = 40}, "$MECHTUTOR open missile");
    pty_wait_for(pty, "step 1 of");
    pty_type(pty, "t");
    pty_wait_for(pty, "exercise");
    ck_assert(!pty_shows(pty, "exercise, done"));
    shell_run("%s " MAKE " check EXERCISE=bearing", in);
    pty_wait_for(pty, "exercise, done");
    pty_quit(pty);
}
END_TEST

START_TEST(running_it_again_adds_and_never_overwrites)
{
    struct shell_result result =
        shell_run("$MECHTUTOR workspace w >/dev/null && cd w && echo mine >exercises/arm/joint_pd.c"
                  " && rm exercises/archerfish/snell.c && echo old >kit/main.c && "
                  "$MECHTUTOR workspace . && cat exercises/arm/joint_pd.c kit/main.c");
    ASSERT_HAS(result.out, "Added 1 of the");
    ASSERT_HAS(result.out, "mine\n// The marker");
    result = shell_run("mkdir p && echo all: >p/Makefile && $MECHTUTOR workspace p");
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, "has its own Makefile");
}
END_TEST

START_TEST(a_source_that_is_not_the_kits_is_set_aside_and_kept)
{
    struct shell_result result =
        shell_run("$MECHTUTOR workspace w >/dev/null && cd w/kit/src/base && echo mine >old.c && "
                  "$MECHTUTOR workspace ../../.. >/dev/null && ls old* && cat old*");
    ck_assert_str_eq(result.out, "old.c.1.bak\nmine\n");
}
END_TEST

START_TEST(every_reset_keeps_a_backup)
{
    struct shell_result result = shell_run(
        "$MECHTUTOR workspace w && cd w/exercises/archerfish && for n in one two; do "
        "echo $n >snell.c && $MECHTUTOR exercise snell --reset; done && cat snell.c.*.bak snell.c");
    ASSERT_HAS(result.out, "one\ntwo\n// Snell's law");
}
END_TEST

START_TEST(hints_are_graded_and_solutions_public)
{
    struct shell_result result = shell_run("$MECHTUTOR exercise snell --hint 2");
    ASSERT_HAS(result.out, "Hint 2 of 3");
    ck_assert_ptr_null(strstr(result.out, "asin"));
    ASSERT_HAS(shell_run("$MECHTUTOR exercise archerfish/snell --solution").out, "asin(");
    ck_assert_int_eq(shell_run("$MECHTUTOR exercise snell --hint 4").status, 2);
    ck_assert_int_eq(shell_run("$MECHTUTOR exercise nothing").status, 2);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, make_check_works_after_a_move);
    tcase_add_test(cases, what_make_check_passes_counts_in_the_tutor);
    tcase_add_test(cases, running_it_again_adds_and_never_overwrites);
    tcase_add_test(cases, a_source_that_is_not_the_kits_is_set_aside_and_kept);
    tcase_add_test(cases, every_reset_keeps_a_backup);
    tcase_add_test(cases, hints_are_graded_and_solutions_public);
}
