#include "classroom/marking/confine.h"

#include "base/clock.h"
#include "base/system.h"
#include "base/text.h"
#include "classroom/marking/job.h"
#include "classroom/marking/usage.h"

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
#include <unistd.h>

enum { NOBODY = 65534 };

// By the clock. After the first a child may not sleep at all, and after the second it is given up.
enum { SLEEPING_SECONDS = 45, TOTAL_SECONDS = 75 };

// Between looks at a waiting child's folder, and at its state, which may cost a run of ps.
enum { FOLDER_MILLISECONDS = 50, STATE_MILLISECONDS = 250 };

bool confine_prepare(struct error *error)
{
    if (geteuid() == 0 && chown(".", NOBODY, NOBODY) != 0)
        return error_set(error, "cannot change from root to user %d: %s; use an ordinary account",
                         NOBODY, strerror(errno));
    return true;
}

static rlim_t memory_limit(struct allowance allowance)
{
    // It counts what is mapped already: under a sanitizer, terabytes. Where that is not known there
    // is no limit, and await_message watches what the child holds.
    rlim_t mapped = (rlim_t)system_mapped_bytes();
    return mapped ? mapped + ((rlim_t)allowance.megabytes << 20) : RLIM_INFINITY;
}

static rlim_t inherited_limit(int resource)
{
    struct rlimit limits = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit((unsigned)resource, &limits);
    return limits.rlim_max;
}

static void limit(int resource, rlim_t soft, rlim_t hard)
{
    rlim_t most = inherited_limit(resource);
    setrlimit((unsigned)resource,
              &(struct rlimit){soft < most ? soft : most, hard < most ? hard : most});
}

static rlim_t file_limit(struct allowance allowance)
{
    return (rlim_t)(CONFINE_FILE_MEGABYTES * allowance.room) << 20;
}

static void enter_limits(struct allowance allowance)
{
    rlim_t memory = memory_limit(allowance), seconds = (rlim_t)allowance.seconds;
    rlim_t file = file_limit(allowance), stack = (rlim_t)8 << 20;
    setpgid(0, 0);
    signal(SIGXFSZ, SIG_DFL);
    limit(RLIMIT_AS, memory, memory);
    limit(RLIMIT_CPU, seconds, seconds + 1); // so that the signal is SIGXCPU, which says why
    limit(RLIMIT_FSIZE, file, file);
    limit(RLIMIT_STACK, stack, stack);
    limit(RLIMIT_CORE, 0, 0);
    if (geteuid() == 0 && (setgroups(0, NULL) != 0 || setgid(NOBODY) != 0 || setuid(NOBODY) != 0)) {
        perror("cannot change from root to an unprivileged user");
        _exit(CONFINE_EXIT_TROUBLE);
    }
    if (!allowance.may_fork)
        limit(RLIMIT_NPROC, 0, 0);
}

bool confine_start(struct confined *child, struct allowance allowance, void (*run)(const void *),
                   const void *context, struct error *error)
{
    *child = (struct confined){.allowance = allowance, .started = clock_now()};
    char name[] = "../output-XXXXXX";
    int ends[2];
    child->output = mkostemp(name, O_APPEND);
    if (child->output < 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return error_set(error, "cannot make a file in %.400s: %s", job_folder(), strerror(errno));
    child->pid = fork();
    if (child->pid < 0)
        return error_set(error, "cannot start a process: %s", strerror(errno));
    if (child->pid == 0) {
        if (!job_keep_only(child->output, ends[1])) {
            dprintf(child->output, "cannot start a process: too many open files\n");
            _exit(CONFINE_EXIT_TROUBLE);
        }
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

static bool has_message(const struct confined *child, int milliseconds)
{
    return poll(&(struct pollfd){child->channel, POLLIN, 0}, 1, milliseconds) > 0;
}

static bool fills_folder(const struct confined *child)
{
    int room = child->allowance.room;
    return usage_folder_exceeds(".", CONFINE_FOLDER_FILES * room,
                                (off_t)CONFINE_FOLDER_MEGABYTES * room << 20);
}

// On a busy machine a child may be slow through no fault of its own, so only the time for which it
// is seen asleep counts against it. While it computes it is left to the limit on processor time.
static bool await_message(struct confined *child)
{
    for (int waited = 0, slept = 0; !child->silent && !child->stalled;) { // ms
        double age = clock_now() - child->started;
        bool late = age >= SLEEPING_SECONDS;
        int pause = late ? 1 : FOLDER_MILLISECONDS;
        child->stalled = age > TOTAL_SECONDS;
        if (has_message(child, pause))
            return !child->stalled;
        if (fills_folder(child))
            return false;
        waited += pause;
        if (waited < STATE_MILLISECONDS && !late)
            continue;
        struct process_state state = system_process_state(child->pid);
        if (!system_mapped_bytes() && state.resident >> 20 > (uint64_t)child->allowance.megabytes)
            kill(child->pid, SIGKILL); // ending_of sees why
        // One that has just answered is asleep too.
        if (state.asleep && !has_message(child, 0)) {
            slept += waited;
            child->silent =
                slept >= 1000 * child->allowance.silence || (late && !child->allowance.may_fork);
        }
        waited = 0;
    }
    return false;
}

bool confine_receive(struct confined *child, void *bytes, size_t length)
{
    for (size_t have = 0; have < length && !child->broken;) {
        ssize_t got =
            await_message(child) ? read(child->channel, (char *)bytes + have, length - have) : 0;
        if (got > 0)
            have += (size_t)got;
        else
            child->broken = true;
    }
    return !child->broken;
}

static void await_exit(struct confined *child)
{
    double patience = clock_now() + child->allowance.silence;
    while (!child->silent && !child->stalled) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid)
            return;
        usleep(200);
        child->silent = clock_now() > patience && system_process_state(child->pid).asleep;
        child->stalled = clock_now() - child->started > TOTAL_SECONDS;
    }
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static bool is_fault(int signal_number)
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        if (signal_number == faults[i])
            return true;
    return false;
}

// A compiler's driver outlives the pass that met a limit, and reports the signal in words.
static bool met_signal(const struct confined *child, int status, int signal_number)
{
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == signal_number;
    struct buf printed = {0};
    if (child->allowance.may_fork && WEXITSTATUS(status) != 0)
        confine_add_output(&printed, child, 0);
    bool met = strstr(buf_text(&printed), strsignal(signal_number));
    buf_free(&printed);
    return met;
}

static enum ending at_limit(enum ending ending, int resource, rlim_t allowed)
{
    return inherited_limit(resource) < allowed ? ENDED_ULIMIT : ending;
}

static enum ending ending_of(const struct confined *child, int status, const struct rusage *used)
{
    struct allowance allowance = child->allowance;
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    double seconds = seconds_of(used->ru_utime) + seconds_of(used->ru_stime);
    long grown = system_peak_kilobytes(used) - system_peak_kilobytes(&own);
    if (status != 0 && grown > 1024L * allowance.megabytes * 2 / 5)
        return ENDED_MEMORY;
    if (code == CONFINE_EXIT_MEMORY)
        return at_limit(ENDED_MEMORY, RLIMIT_AS, memory_limit(allowance));
    if (met_signal(child, status, SIGXFSZ))
        return at_limit(ENDED_FLOOD, RLIMIT_FSIZE, file_limit(allowance));
    if (met_signal(child, status, SIGXCPU) ||
        (signal_number == SIGKILL && seconds > 0.8 * allowance.seconds))
        return ENDED_BUSY;
    if (child->silent)
        return ENDED_SILENT;
    if (child->stalled)
        return ENDED_STALLED;
    if (code == CONFINE_EXIT_TROUBLE)
        return ENDED_TROUBLE;
    if (signal_number)
        return is_fault(signal_number) ? ENDED_CRASH : ENDED_KILLED;
    return ENDED_ITSELF;
}

void confine_end(struct confined *child)
{
    bool filled = fills_folder(child);
    if (child->broken && !filled)
        await_exit(child);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL);
    int status = 0;
    struct rusage used = {0};
    wait4(child->pid, &status, 0, &used);
    filled = filled || fills_folder(child);
    child->broken |= filled;
    child->ending = filled ? ENDED_FILES : ending_of(child, status, &used);
    child->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

static void set_last_line(struct error *cause, const struct confined *child)
{
    off_t printed = confine_printed(child), most = (off_t)sizeof cause->text - 1;
    struct buf tail = {0};
    confine_add_output(&tail, child, printed > most ? printed - most : 0);
    const char *text = tail.data ? text_trim(tail.data) : "", *newline = strrchr(text, '\n');
    if (*text)
        error_set(cause, "%s", newline ? newline + 1 : text);
    else
        error_set(cause, "a process failed, and could not write why; %.400s may be full",
                  job_folder());
    buf_free(&tail);
}

bool confine_trouble(const struct confined *child, struct error *cause)
{
    if (child->ending == ENDED_STALLED)
        error_set(cause, "the machine is too busy: a process could not finish in %d s",
                  TOTAL_SECONDS);
    else if (child->ending == ENDED_ULIMIT)
        error_set(cause, "this account's limit on memory or file size is too low; see ulimit -a");
    else if (child->ending == ENDED_TROUBLE)
        set_last_line(cause, child);
    return child->ending >= ENDED_STALLED;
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
