#include "classroom/marking/orphans.h"

#include "base/system.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// waitpid knows only our own children, and a child's id cannot be reused until we collect it.
static bool is_running_child(pid_t pid)
{
    return waitpid(pid, NULL, WNOHANG) == 0;
}

static int end_children(void)
{
    int ended = 0;
    pid_t *all = system_processes();
    for (const pid_t *pid = all; *pid; pid++)
        if (is_running_child(*pid) && kill(*pid, SIGKILL) == 0)
            ended += waitpid(*pid, NULL, 0) == *pid;
    free(all);
    return ended;
}

void orphans_end(void)
{
    // Each death hands us the next generation. A child that cannot be seen or killed is given up.
    for (int fruitless = 0; fruitless < 100;) {
        pid_t ended = waitpid(-1, NULL, WNOHANG);
        if (ended < 0)
            return;
        if (ended == 0)
            fruitless = end_children() > 0 ? 0 : fruitless + 1;
    }
}

void orphans_end_session(void)
{
    pid_t self = getpid(), *all = system_processes();
    for (const pid_t *pid = all; *pid; pid++)
        if (*pid != self && getsid(*pid) == self)
            kill(*pid, SIGKILL);
    free(all);
}
