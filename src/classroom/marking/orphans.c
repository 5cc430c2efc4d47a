#include "classroom/marking/orphans.h"

#include "base/file.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

void orphans_adopt(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

// waitpid knows only our own children, and a child's id cannot be reused until we collect it.
static bool is_running_child(pid_t pid)
{
    return pid > 0 && waitpid(pid, NULL, WNOHANG) == 0;
}

static int end_children(void)
{
    int ended = 0;
    char **names = file_list("/proc");
    for (char **name = names; *name; name++) {
        pid_t pid = (pid_t)strtol(*name, NULL, 10);
        if (is_running_child(pid) && kill(pid, SIGKILL) == 0)
            ended += waitpid(pid, NULL, 0) == pid;
    }
    file_list_free(names);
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
