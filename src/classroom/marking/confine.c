#include "classroom/marking/confine.h"

#include "base/clock.h"
#include "base/file.h"
#include "classroom/marking/job.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NOBODY = 65534, TOTAL_SECONDS = 45 };

bool confine_prepare(struct error *error)
{
    if (geteuid() == 0 && chown(".", NOBODY, NOBODY) != 0)
        return error_set(error, "cannot change from root to user %d: %s; use an ordinary account",
                         NOBODY, strerror(errno));
    return true;
}

// The limit on memory counts what is mapped already: under a sanitizer, terabytes.
static rlim_t mapped_bytes(void)
{
    struct buf text = {0};
    struct error ignored;
    file_read("/proc/self/statm", 4096, &text, &ignored);
    rlim_t pages = strtoull(buf_text(&text), NULL, 10);
    buf_free(&text);
    return pages * (rlim_t)sysconf(_SC_PAGESIZE);
}

// Fails only where the limit is lower already.
static void limit(int resource, rlim_t most)
{
    setrlimit((unsigned)resource, &(struct rlimit){most, most});
}

static void enter_limits(struct allowance allowance)
{
    setpgid(0, 0);
    limit(RLIMIT_AS, mapped_bytes() + ((rlim_t)allowance.megabytes << 20));
    limit(RLIMIT_CPU, (rlim_t)allowance.seconds);
    limit(RLIMIT_FSIZE, (rlim_t)CONFINE_FILE_MEGABYTES << 20);
    limit(RLIMIT_STACK, (rlim_t)8 << 20);
    limit(RLIMIT_CORE, 0);
    if (geteuid() == 0 && (setgroups(0, NULL) != 0 || setgid(NOBODY) != 0 || setuid(NOBODY) != 0)) {
        perror("cannot change from root to an unprivileged user");
        _exit(EXIT_FAILURE);
    }
    if (!allowance.may_fork)
        limit(RLIMIT_NPROC, 0);
}

bool confine_start(struct confined *child, struct allowance allowance, void (*run)(const void *),
                   const void *context, struct error *error)
{
    *child = (struct confined){.allowance = allowance, .deadline = clock_now() + TOTAL_SECONDS};
    char name[] = "../output-XXXXXX";
    int ends[2];
    child->output = mkostemp(name, O_APPEND);
    if (child->output < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return error_set(error, "cannot make a temporary file: %s", strerror(errno));
    child->pid = fork();
    if (child->pid < 0)
        return error_set(error, "cannot start a process: %s", strerror(errno));
    if (child->pid == 0) {
        job_keep_only(child->output, ends[1]);
        enter_limits(allowance);
        run(context);
        _exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    child->channel = ends[0];
    return true;
}

bool confine_send(struct confined *child, const void *bytes, size_t length)
{
    if (!child->broken)
        child->broken =
            send(child->channel, bytes, length, MSG_NOSIGNAL | MSG_DONTWAIT) != (ssize_t)length;
    return !child->broken;
}

static bool has_message(const struct confined *child, int seconds)
{
    return poll(&(struct pollfd){child->channel, POLLIN, 0}, 1, 1000 * seconds) != 0;
}

static double processor_time(pid_t pid)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

// On a busy machine a child may be slow through no fault of its own, so while it is computing it
// is left to the limit on processor time.
static bool stays_silent(const struct confined *child)
{
    if (has_message(child, child->allowance.silence - 1))
        return false;
    for (;;) {
        double before = processor_time(child->pid);
        if (has_message(child, 1))
            return false;
        if (processor_time(child->pid) - before < 0.005 || clock_now() > child->deadline)
            return true;
    }
}

bool confine_receive(struct confined *child, void *bytes, size_t length)
{
    for (size_t have = 0; have < length && !child->broken;) {
        child->silent = clock_now() > child->deadline || stays_silent(child);
        ssize_t got = child->silent ? 0 : read(child->channel, (char *)bytes + have, length - have);
        if (got > 0)
            have += (size_t)got;
        else
            child->broken = true;
    }
    return !child->broken;
}

static bool exits_soon(const struct confined *child)
{
    double deadline = clock_now() + child->allowance.silence;
    while (clock_now() < deadline) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid)
            return true;
        usleep(200);
    }
    return false;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static enum ending ending_of(const struct confined *child, int status, const struct rusage *used)
{
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    // Running out of memory shows only as a crash on a null pointer, so go by how much was used.
    if (used->ru_maxrss - own.ru_maxrss > 1024L * child->allowance.megabytes / 2)
        return ENDED_MEMORY;
    if (signal_number == SIGXFSZ)
        return ENDED_FLOOD;
    if (seconds_of(used->ru_utime) + seconds_of(used->ru_stime) > 0.8 * child->allowance.seconds &&
        (signal_number == SIGKILL || signal_number == SIGXCPU))
        return ENDED_BUSY;
    if (child->silent)
        return ENDED_SILENT;
    return signal_number ? ENDED_CRASH : ENDED_ITSELF;
}

void confine_end(struct confined *child)
{
    if (child->broken && !child->silent)
        child->silent = !exits_soon(child);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    int status = 0;
    struct rusage used = {0};
    wait4(child->pid, &status, 0, &used);
    child->ending = ending_of(child, status, &used);
    child->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

off_t confine_printed(const struct confined *child)
{
    struct stat status;
    return fstat(child->output, &status) == 0 ? status.st_size : 0;
}

void confine_add_output(struct buf *out, const struct confined *child, off_t from)
{
    char block[16384];
    ssize_t got = pread(child->output, block, sizeof block, from);
    for (ssize_t i = 0; i < got; i++)
        buf_add_bytes(out, block[i] ? &block[i] : "?", 1);
}

void confine_close(struct confined *child)
{
    close(child->channel);
    close(child->output);
}
