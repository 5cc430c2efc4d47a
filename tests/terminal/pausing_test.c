// Ctrl-Z, Ctrl-S, the pause key, and pausing by itself.
#include "base/clock.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/swing.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

// Under the two seconds that the screen itself would take for a stall.
static const double AWAY_SECONDS = 1.5;

static bool is_wide(struct pty *pty, const void *unused)
{
    (void)unused;
    return pty->screen.alternate && emulator_at(&pty->screen, 99, 0)->reverse;
}

// The run may move on for as long as the test's own steps took, but not for the time away.
static void check_no_jump(struct pty *pty, double before, double since)
{
    pty_wait_until(pty, is_wide, NULL, "a title bar of the new width");
    swing_wait_past(pty, before);
    double present = clock_now() - since - AWAY_SECONDS;
    ck_assert_double_lt(swing_time(pty) - before, present + AWAY_SECONDS / 2);
}

START_TEST(ctrl_z_then_fg_repaints_with_no_jump)
{
    swing_write();
    struct pty *pty = pty_start((struct pty_options){0}, "-u ENV PS1='shell> ' sh -i");
    pty_type(pty, "\"$MECHTUTOR\" open swing\r");
    swing_wait_past(pty, 0.1);
    double before = swing_time(pty), since = clock_now();
    pty_type(pty, "\032");
    pty_wait_for(pty, "Stopped");
    ck_assert(!pty->screen.alternate);
    pty_resize(pty, 100, 30);
    pty_watch(pty, AWAY_SECONDS);
    pty_type(pty, "fg\r");
    check_no_jump(pty, before, since);
    pty_type(pty, "q");
    pty_wait_for(pty, "shell>");
    pty_type(pty, "echo status $?\r");
    pty_wait_for(pty, "status 0");
    pty_free(pty);
}
END_TEST

START_TEST(ctrl_s_then_ctrl_q_repaints_with_no_jump)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "");
    double before = swing_time(pty), since = clock_now();
    pty_type(pty, "\023");
    pty_watch(pty, AWAY_SECONDS / 3);
    pty_resize(pty, 100, 30);
    pty_watch(pty, AWAY_SECONDS * 2 / 3);
    pty_type(pty, "\021");
    check_no_jump(pty, before, since);
    pty_quit(pty);
}
END_TEST

START_TEST(sigstop_then_sigcont_repaints_with_no_jump)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "");
    double before = swing_time(pty), since = clock_now();
    kill(pty->pid, SIGSTOP);
    pty_watch(pty, AWAY_SECONDS);
    pty_resize(pty, 100, 30);
    kill(pty->pid, SIGCONT);
    check_no_jump(pty, before, since);
    pty_quit(pty);
}
END_TEST

START_TEST(ctrl_z_does_not_strand_a_login_with_no_shell)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "");
    pty_type(pty, "\032");
    swing_wait_past(pty, swing_time(pty) + 0.5);
    pty_quit(pty);
}
END_TEST

static long ask_proc(const struct pty *pty, const char *program, const char *file)
{
    struct shell_result result = shell_run("awk '%s' /proc/%d/%s", program, pty->pid, file);
    ck_assert_int_eq(result.status, 0);
    return strtol(result.out, NULL, 10);
}

static long sleeps(const struct pty *pty)
{
    return ask_proc(pty, "/^voluntary/ {print $2}", "status");
}

static long cpu_ticks(const struct pty *pty)
{
    return ask_proc(pty, "{print $14 + $15}", "stat");
}

// The runs are still being worked out just after the start, which is no part of being paused.
static void wait_until_idle(struct pty *pty)
{
    for (long before = -1, tries = 0; before != cpu_ticks(pty); tries++) {
        ck_assert_msg(tries < 100, "it never stopped working");
        before = cpu_ticks(pty);
        pty_wait_quiet(pty, 0.5);
    }
}

START_TEST(paused_it_writes_nothing_and_wakes_twice_a_second)
{
    struct pty *pty = swing_start((struct pty_options){.mute = _i}, "", "");
    pty_type(pty, " ");
    pty_wait_for(pty, "paused");
    wait_until_idle(pty);
    size_t written = pty->output.length;
    double start = clock_now();
    long slept = sleeps(pty), ticks = cpu_ticks(pty);
    pty_watch(pty, 2);
    slept = sleeps(pty) - slept;
    ck_assert_double_le((double)slept, ceil(2 * (clock_now() - start)));
    ck_assert_int_le(cpu_ticks(pty) - ticks, 2); // of 10 ms; a spin would be 200
    ck_assert_uint_eq(pty->output.length, written);
    pty_quit(pty);
}
END_TEST

START_TEST(left_alone_it_pauses_itself)
{
    struct pty *pty = swing_start((struct pty_options){0}, "", "--idle 1");
    pty_wait_for(pty, "paused");
    pty_wait_quiet(pty, 0.3);
    pty_type(pty, " ");
    swing_wait_past(pty, swing_time(pty));
    pty_quit(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_test(cases, ctrl_z_then_fg_repaints_with_no_jump);
    tcase_add_test(cases, ctrl_s_then_ctrl_q_repaints_with_no_jump);
    tcase_add_test(cases, sigstop_then_sigcont_repaints_with_no_jump);
    tcase_add_test(cases, ctrl_z_does_not_strand_a_login_with_no_shell);
    tcase_add_loop_test(cases, paused_it_writes_nothing_and_wakes_twice_a_second, 0, 2);
    tcase_add_test(cases, left_alone_it_pauses_itself);
}
