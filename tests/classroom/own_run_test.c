// What the tutor shows and saves in an exercise is the run of the learner's own function.
#include "classroom/answer.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// With no thrust the bearing holds still, at 1 rad from the nose.
static void write_lesson(const char *body, double seconds)
{
    shell_run(
        "printf '## A\\n$$\\\\tau = k_p e - k_d \\\\omega$$\\n```simulation\\nscene: missile\\n"
        "set: thrust=0 air_drag=0 kp=0.15 kd=0.01 target_x=4 target_y=0 heading0=-1 "
        "step_rate=1000\\n"
        "time: %g\\nvary: kp\\nmeasure: overshoot\\nexercise: pd_torque\\n```\\n' "
        ">a.md;"
        "$MECHTUTOR workspace mechtutor/workspace",
        seconds);
    answer_write("mechtutor/workspace/exercises/missile/pd_torque.c", "pd_torque", body);
}

// What plain mode says after the exercise has been checked.
static const char *after_check(const char *commands)
{
    struct shell_result result =
        shell_run("printf 'e\\n%s\\n' | $MECHTUTOR open a.md --plain --ascii", commands);
    const char *checked = strstr(result.out, "to check it again.");
    ck_assert_msg(checked, "%s%s", result.out, result.err);
    return checked;
}

// I e'' + kd e' + kp e + ki (the integral of e) = 0, from e = 1 at rest, by small steps.
static double true_overshoot(double ki)
{
    double error = 1, rate = 0, sum = 0, least = 0, dt = 1e-6;
    for (int i = 0; i < 1000000; i++) {
        sum += error * dt;
        rate -= (0.01 * rate + 0.15 * error + ki * sum) / 0.0025 * dt;
        error += rate * dt;
        least = fmin(least, error);
    }
    return -100 * least;
}

// A law that was called twice a step would double ki. Long runs keep fewer frames than steps.
START_TEST(a_static_sum_gives_the_true_overshoot)
{
    write_lesson(
        "static double sum; sum += error / 1000; return kp * error + 0.3 * sum - kd * spin;",
        _i ? 8 : 1);
    const char *said =
        strstr(shell_run("echo e | $MECHTUTOR open a.md --plain").out, "drives the run");
    ck_assert_ptr_nonnull(said);
    ASSERT_HAS(said, "overshoot");
    said = strstr(said, "overshoot");
    ck_assert_double_eq_tol(strtod(said + strcspn(said, "0123456789"), NULL), true_overshoot(0.3),
                            0.5);
    ck_assert_double_gt(true_overshoot(0.6) - true_overshoot(0.3), 10);
}
END_TEST

// A steady 0.005 N m on 0.0025 kg m^2 gives a spin of 2 t.
#define STEADY "return 0.005;"

static void check_saved_run(void)
{
    const char *last = shell_run("awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }"
                                 "END { print $1, $at[\"spin\"], $at[\"torque\"] }' missile-1.csv")
                           .out;
    ck_assert_str_eq(last, "1 2 0.005\n");
    ASSERT_HAS(shell_run("cat missile-1.sh").out, "does not repeat it");
}

START_TEST(plain_mode_saves_the_learners_run)
{
    write_lesson(STEADY, 1);
    ASSERT_HAS(after_check("o"), "Saved your function's run");
    check_saved_run();
}
END_TEST

START_TEST(the_screen_saves_the_learners_run)
{
    write_lesson(STEADY, 1);
    struct pty *pty =
        pty_start((struct pty_options){.width = 120, .height = 40}, "$MECHTUTOR open a.md");
    pty_wait_for(pty, "e exercise");
    pty_type(pty, "E");
    pty_wait_for(pty, "Your function drives the run.");
    pty_type(pty, "o");
    pty_wait_for(pty, "Saved your function's run");
    pty_type(pty, "v");
    pty_wait_for(pty, "not yours");
    pty_quit(pty);
    check_saved_run();
}
END_TEST

START_TEST(a_function_that_cannot_run_saves_the_reference_and_says_so)
{
    write_lesson("oops", 1);
    ASSERT_HAS(after_check("o"), "Saved the reference's run");
    ck_assert_int_eq(
        shell_run("PATH=${MECHTUTOR%%/*}:$PATH sh missile-1.sh | cmp - missile-1.csv").status, 0);
}
END_TEST

// At 0.5 s the spin is 1 and the error 1 - 0.25.
START_TEST(equations_graphs_and_changes_follow_the_learners_run)
{
    write_lesson(STEADY, 1);
    ASSERT_HAS(after_check("read 0.5"), "0.15 * 0.7");
    ASSERT_HAS(after_check("g spin"), "At 1 s: spin 2 rad/s; reference");
    ASSERT_HAS(after_check("kp=0.2"), "Your function drives the run.");
    ASSERT_HAS(after_check("v"), "not yours");
    ck_assert_ptr_null(strstr(after_check("close\\ng spin"), "reference"));
}
END_TEST

START_TEST(a_run_that_the_learners_function_blows_up_has_a_warning)
{
    write_lesson("return kp * error + 10 * spin;", 1);
    ASSERT_HAS(
        shell_run("echo e | $MECHTUTOR open a.md --plain | sed -n '/drives the run/,$p'").out,
        "Warning.");
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_static_sum_gives_the_true_overshoot, 0, 2);
    tcase_add_test(cases, plain_mode_saves_the_learners_run);
    tcase_add_test(cases, the_screen_saves_the_learners_run);
    tcase_add_test(cases, a_function_that_cannot_run_saves_the_reference_and_says_so);
    tcase_add_test(cases, equations_graphs_and_changes_follow_the_learners_run);
    tcase_add_test(cases, a_run_that_the_learners_function_blows_up_has_a_warning);
}
