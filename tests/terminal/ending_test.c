// However the tutor ends, the learner's place is kept and the terminal is given back.
#include "base/clock.h"
#include "base/mem.h"
#include "support/shell.h"
#include "support/suite.h"
#include "support/swing.h"

#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void check_place_is_second(void)
{
    ck_assert_int_eq(shell_run("grep -x 'swing - place second' mechtutor/progress").status, 0);
}

static struct pty *start_at_second(struct pty_options options, const char *environment)
{
    struct pty *pty = swing_start(options, environment, "1");
    pty_type(pty, "n");
    pty_wait_for(pty, "step 2 of 3");
    return pty;
}

static void stop_output(struct pty *pty)
{
    pty_type(pty, "\023");
    pty_wait_quiet(pty, 0.2);
}

enum { RUNNING, PAUSED, BLOCKED, STATES };

// The search for leaks, in a sanitized build, would be most of the time measured.
static double time_to_end(bool sighup, int state)
{
    struct pty *pty =
        start_at_second((struct pty_options){.detached = !sighup}, "ASAN_OPTIONS=detect_leaks=0");
    if (state == PAUSED) {
        pty_type(pty, " ");
        pty_wait_for(pty, "paused");
    } else if (state == BLOCKED) {
        stop_output(pty);
    }
    double start = clock_now();
    pty_hang_up(pty);
    int status = pty_wait_exit(pty);
    double took = clock_now() - start;
    // It may see the hang-up a moment before the signal is sent.
    ck_assert(status == 0 || (sighup && WIFSIGNALED(status) && WTERMSIG(status) == SIGHUP));
    check_place_is_second();
    pty_free(pty);
    return took;
}

// A busy machine can only add to the time, so the best of several tries is the program's own.
START_TEST(a_dropped_connection_ends_it_within_100_ms)
{
    double best = INFINITY;
    for (int try = 0; try < 10 && best >= 0.1; try++)
        best = fmin(best, time_to_end(_i % 2, _i / 2));
    ck_assert_double_lt(best, 0.1);
}
END_TEST

static void check_ended_by(struct pty *pty, int number)
{
    int status = pty_wait_exit(pty);
    ck_assert_msg(WIFSIGNALED(status) && WTERMSIG(status) == number, "wait status %#x",
                  (unsigned)status);
    ck_assert(pty_modes_are_original(pty));
    ck_assert(!pty->screen.alternate && !pty->screen.pen.bold && !pty->screen.pen.colour);
    check_place_is_second();
    pty_free(pty);
}

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT, SIGFPE, SIGBUS};

START_TEST(a_signal_restores_the_terminal_and_is_the_exit_status)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    struct pty *pty = start_at_second((struct pty_options){0},
                                      "ASAN_OPTIONS=handle_segv=0:handle_sigfpe=0:handle_sigbus=0");
    swing_wait_past(pty, 0.1); // the save follows the step's first frame
    ck_assert(!pty_modes_are_original(pty) && pty->screen.alternate);
    kill(pty->pid, signals[_i]);
    check_ended_by(pty, signals[_i]);
}
END_TEST

START_TEST(ctrl_c_ends_it)
{
    struct pty *pty = start_at_second((struct pty_options){0}, "");
    pty_type(pty, "\003");
    check_ended_by(pty, SIGINT);
}
END_TEST

START_TEST(sigterm_ends_it_while_output_is_stopped)
{
    struct pty *pty = start_at_second((struct pty_options){0}, "");
    stop_output(pty);
    kill(pty->pid, SIGTERM);
    check_ended_by(pty, SIGTERM);
}
END_TEST

START_TEST(q_ends_it_while_output_is_stopped)
{
    struct pty *pty = start_at_second((struct pty_options){0}, "");
    stop_output(pty);
    pty_quit(pty);
}
END_TEST

// Nothing reads the terminal from here on, and whole screens are asked for until it is full.
START_TEST(sigterm_ends_it_when_the_terminal_is_full)
{
    struct pty *pty =
        swing_start((struct pty_options){.width = 200, .height = 60, .mute = true}, "", "--fps 60");
    for (int i = 0; i < 50; i++) {
        pty_type(pty, "\014");
        shell_run("sleep 0.01");
    }
    kill(pty->pid, SIGTERM);
    int status = 0;
    ck_assert_int_eq(waitpid(pty->pid, &status, 0), pty->pid);
    pty->pid = 0;
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM && pty_modes_are_original(pty));
    pty_free(pty);
}
END_TEST

void test_add_cases(TCase *cases)
{
    tcase_add_loop_test(cases, a_dropped_connection_ends_it_within_100_ms, 0, 2 * STATES);
    tcase_add_loop_test(cases, a_signal_restores_the_terminal_and_is_the_exit_status, 0,
                        COUNT(signals));
    tcase_add_test(cases, ctrl_c_ends_it);
    tcase_add_test(cases, sigterm_ends_it_while_output_is_stopped);
    tcase_add_test(cases, q_ends_it_while_output_is_stopped);
    tcase_add_test(cases, sigterm_ends_it_when_the_terminal_is_full);
}
