#include "terminal/signals.h"

#include "base/mem.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum signal_effect { ENDS, WAKES, CRASHES };

static const struct {
    int number;
    enum signal_effect meaning;
} caught[] = {
    {SIGHUP, ENDS},     {SIGINT, ENDS},    {SIGQUIT, ENDS},    {SIGTERM, ENDS},
    {SIGXCPU, ENDS},    {SIGWINCH, WAKES}, {SIGTSTP, WAKES},   {SIGCONT, WAKES},
    {SIGCHLD, WAKES},   {SIGILL, CRASHES}, {SIGABRT, CRASHES}, {SIGFPE, CRASHES},
    {SIGSEGV, CRASHES}, {SIGBUS, CRASHES}, {SIGTRAP, CRASHES}, {SIGSYS, CRASHES},
    {SIGUSR1, ENDS},    {SIGUSR2, ENDS},   {SIGALRM, ENDS},    {SIGPIPE, ENDS},
};

static struct {
    pid_t owner;
    int wake[2];
    signals_rescue *rescue;
    void *context;
    struct sigaction before[COUNT(caught)];
    volatile sig_atomic_t seen[COUNT(caught)], ending;
    char stack[1 << 16]; // a crash may be the stack running out
} state;

static int index_of(int number)
{
    int index = 0;
    while (caught[index].number != number)
        index++;
    return index;
}

static void handle(int number)
{
    int index = index_of(number), saved_errno = errno;
    bool forked = getpid() != state.owner; // the terminal is not a child's to restore
    if (forked || caught[index].meaning == CRASHES) {
        if (!forked)
            state.rescue(state.context);
        sigaction(number, &state.before[index], NULL);
        raise(number);
    } else {
        if (caught[index].meaning == ENDS && !state.ending)
            state.ending = number;
        state.seen[index] = 1;
        ssize_t written = write(state.wake[1], "", 1);
        (void)written; // a full pipe wakes the reader just as well
    }
    errno = saved_errno;
}

static void catch_one(int index)
{
    int number = caught[index].number;
    struct sigaction action = {.sa_handler = handle};
    action.sa_flags = SA_ONSTACK | (caught[index].meaning == WAKES ? SA_RESTART : 0);
    sigemptyset(&action.sa_mask);
    sigaction(number, NULL, &state.before[index]);
    state.seen[index] = 0;
    // nohup, and shells without job control, ignore these on purpose.
    bool optional = caught[index].meaning == ENDS || number == SIGTSTP;
    if (!optional || state.before[index].sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

// Running out of memory ends the program by exit.
static void rescue_at_exit(void)
{
    if (state.context && getpid() == state.owner)
        state.rescue(state.context);
}

bool signals_catch(signals_rescue *rescue, void *context)
{
    if (pipe(state.wake) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(state.wake[end], F_SETFL, O_NONBLOCK);
        fcntl(state.wake[end], F_SETFD, FD_CLOEXEC);
    }
    if (!state.owner)
        atexit(rescue_at_exit);
    state.owner = getpid();
    state.rescue = rescue;
    state.context = context;
    state.ending = 0;
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = state.stack, .ss_size = sizeof state.stack}, NULL);
    for (int i = 0; i < COUNT(caught); i++)
        catch_one(i);
    return true;
}

void signals_release(void)
{
    for (int i = 0; i < COUNT(caught); i++)
        sigaction(caught[i].number, &state.before[i], NULL);
    close(state.wake[0]);
    close(state.wake[1]);
    state.context = NULL;
}

int signals_descriptor(void)
{
    return state.wake[0];
}

void signals_drain(void)
{
    char bytes[64];
    while (read(state.wake[0], bytes, sizeof bytes) > 0)
        continue;
}

int signals_ending(void)
{
    return state.ending;
}

bool signals_take(int number)
{
    int index = index_of(number);
    if (!state.seen[index])
        return false;
    state.seen[index] = 0;
    return true;
}

void signals_stop(bool whole_group)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &state.before[index_of(SIGTSTP)], &ours);
    kill(whole_group ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
