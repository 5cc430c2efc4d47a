#include "terminal/job.h"

#include "base/clock.h"
#include "terminal/signals.h"
#include "terminal/tty.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

// From the background, asking for the terminal would otherwise stop the caller.
static void come_forward(void)
{
    sigset_t blocked, before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTTOU);
    sigprocmask(SIG_BLOCK, &blocked, &before);
    tcsetpgrp(STDIN_FILENO, getpgrp());
    sigprocmask(SIG_SETMASK, &before, NULL);
}

// In a group of its own, so that Ctrl-C is the job's alone and a hang-up reaches all of it.
static pid_t start(const char *command)
{
    pid_t job = fork();
    if (job == 0) {
        setpgid(0, 0);
        come_forward();
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(CANNOT_RUN);
    }
    if (job > 0)
        setpgid(job, job);
    return job;
}

// The learner's shell knows only of the tutor, which therefore stops and goes on with the job.
static void stop_with(pid_t job)
{
    come_forward();
    signals_stop(true);
    tcsetpgrp(STDIN_FILENO, job);
    kill(-job, SIGCONT);
}

static void hang_up(pid_t job, double seconds)
{
    kill(-job, SIGHUP);
    kill(-job, SIGCONT);
    double end = clock_now() + seconds;
    while (waitpid(job, NULL, WNOHANG) == 0 && clock_now() < end)
        poll(NULL, 0, 5);
}

static int wait_for(pid_t job)
{
    for (bool gone = false;; gone = tty_wait(0, signals_descriptor(), -1) & TTY_GONE) {
        signals_drain();
        if (gone || signals_ending()) {
            // On a terminal that is still there, the job needs time to put its screen away.
            hang_up(job, gone || signals_ending() == SIGHUP ? 0 : 1);
            return SIGNALLED + SIGHUP;
        }
        int status = 0;
        pid_t changed = waitpid(job, &status, WNOHANG | WUNTRACED);
        if (changed < 0)
            return CANNOT_RUN;
        if (changed > 0 && WIFSTOPPED(status))
            stop_with(job);
        else if (changed > 0)
            return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    }
}

int job_run(const char *command)
{
    pid_t job = start(command);
    if (job < 0)
        return CANNOT_RUN;
    int status = wait_for(job);
    if (tcgetpgrp(STDIN_FILENO) == job)
        come_forward();
    return status;
}
