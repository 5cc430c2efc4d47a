#include "bench/learner.h"

#include "base/clock.h"
#include "base/mem.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void give_up(const char *why)
{
    fprintf(stderr, "bench: %s\n", why);
    exit(EXIT_FAILURE);
}

// Of every learner that is running. poll would look at all 200 for each frame of one.
static int watched(void)
{
    static int set = -1;
    if (set < 0)
        set = epoll_create1(EPOLL_CLOEXEC);
    return set;
}

static void become_tutor(int master, const char *folder, const char *lesson)
{
    const char *program = getenv("MECHTUTOR");
    setsid();
    int slave = open(ptsname(master), O_RDWR);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int fd = 0; fd < 3; fd++)
        dup2(slave, fd);
    setenv("XDG_STATE_HOME", buf_format("%s/%ld", folder, (long)getpid()), 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    if (program)
        execl(program, program, lesson ? "open" : NULL, lesson, "1", "--idle=86400", (char *)NULL);
    _exit(EXIT_FAILURE);
}

void learner_start(struct learner *learner, const char *folder, const char *lesson)
{
    *learner = (struct learner){.master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC),
                                .awaited = "q quit",
                                .asked_at = clock_now()};
    if (learner->master < 0 || grantpt(learner->master) != 0 || unlockpt(learner->master) != 0)
        give_up("no pty");
    emulator_resize(&learner->screen, 80, 24);
    epoll_ctl(watched(), EPOLL_CTL_ADD, learner->master,
              &(struct epoll_event){EPOLLIN, {.ptr = learner}});
    learner->pid = fork();
    if (learner->pid == 0)
        become_tutor(learner->master, folder, lesson);
}

void learner_stop(struct learner *learner)
{
    epoll_ctl(watched(), EPOLL_CTL_DEL, learner->master, NULL);
    close(learner->master);
    waitpid(learner->pid, NULL, 0);
    emulator_free(&learner->screen);
}

static void send_keys(const struct learner *learner, const char *keys)
{
    if (*keys && write(learner->master, keys, strlen(keys)) < 0)
        give_up("the tutor has gone");
}

void learner_press(struct learner *learner, const char *keys, const char *awaited)
{
    if (strstr(emulator_text(&learner->screen), awaited))
        give_up("the answer to a key was on the screen before it");
    learner->awaited = awaited;
    learner->asked_at = clock_now();
    send_keys(learner, keys);
}

static void take_output(struct learner *learner)
{
    char block[8192];
    ssize_t got = read(learner->master, block, sizeof block);
    if (got <= 0)
        give_up("the tutor has gone");
    learner->bytes += got;
    for (ssize_t i = 0; i < got; i++)
        emulator_feed(&learner->screen, block[i]);
    learner->frames += learner->screen.replies.length > 0;
    send_keys(learner, buf_text(&learner->screen.replies));
    buf_clear(&learner->screen.replies);
    if (learner->awaited && strstr(emulator_text(&learner->screen), learner->awaited)) {
        learner->took = clock_now() - learner->asked_at;
        learner->awaited = NULL;
    }
}

void learners_pump(struct learner *learners, int count, double seconds)
{
    double now = clock_now();
    for (int i = 0; i < count; i++)
        if (learners[i].awaited && now - learners[i].asked_at > 30)
            give_up(emulator_text(&learners[i].screen));
    struct epoll_event ready[64];
    int found = epoll_wait(watched(), ready, COUNT(ready), (int)(1000 * seconds));
    for (int i = 0; i < found; i++)
        take_output(ready[i].data.ptr);
}

double learner_wait(struct learner *learner)
{
    while (learner->awaited)
        learners_pump(learner, 1, 1);
    return learner->took;
}

static double read_proc(const struct learner *learner, const char *file, int field)
{
    char *path = buf_format("/proc/%ld/%s", (long)learner->pid, file), line[200], *rest = line;
    FILE *in = fopen(path, "r");
    if (!in || !fgets(line, sizeof line, in))
        give_up("cannot read /proc");
    fclose(in);
    free(path);
    while (field-- > 0)
        strtod(rest, &rest);
    return strtod(rest, NULL);
}

double learner_cpu(const struct learner *learner)
{
    return 1e-9 * read_proc(learner, "schedstat", 0);
}

double learner_memory(const struct learner *learner)
{
    return read_proc(learner, "statm", 1) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

double learner_own_memory(const struct learner *learner)
{
    double shared = read_proc(learner, "statm", 2) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
    return learner_memory(learner) - shared;
}
