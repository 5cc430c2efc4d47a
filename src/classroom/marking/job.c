// The caller forks a keeper, and the keeper forks the work. The keeper runs nobody else's code, so
// it is still there to tidy up when the work is killed, or when the caller is.
#include "classroom/marking/job.h"

#include "base/file.h"
#include "base/system.h"
#include "classroom/marking/orphans.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

// A last resort: the work has shorter limits of its own.
enum { JOB_MILLISECONDS = 240000 };

bool job_keep_only(int output, int channel)
{
    // Moved out of the way first, since any of the three may have one of the low numbers.
    output = fcntl(output, F_DUPFD, JOB_CHANNEL + 1);
    channel = fcntl(channel, F_DUPFD, JOB_CHANNEL + 1);
    int input = open("/dev/null", O_RDONLY);
    if (output < 0 || channel < 0 || input < 0 || dup2(input, STDIN_FILENO) < 0 ||
        dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0 ||
        dup2(channel, JOB_CHANNEL) < 0)
        return false;
    system_close_from(JOB_CHANNEL + 1);
    return true;
}

bool job_send(int channel, const void *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        ssize_t more = send(channel, (const char *)bytes + sent, length - sent, MSG_NOSIGNAL);
        if (more <= 0)
            return false;
        sent += (size_t)more;
    }
    return true;
}

// The caller's handlers may draw on its terminal, and its unwritten output is not ours.
static void leave_caller(int channel, const char *folder)
{
    setsid();
    if (!job_keep_only(open("/dev/null", O_WRONLY), channel)) {
        rmdir(folder);
        _exit(EMFILE);
    }
    fflush(stdout);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
}

static void do_work(job_work *work, const void *context)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_IGN); // a write then fails with a cause
    struct buf result = {0};
    work(context, &result);
    job_send(JOB_CHANNEL, result.data, result.length);
    buf_free(&result);
}

// Waits for the work to end or the caller to hang up. Every signal stays blocked. The exit status
// is the job's setup_error.
static _Noreturn void keep(const char *folder, job_work *work, const void *context)
{
    bool adopts = system_adopt_orphans();
    umask(022);
    // Only its owner may enter `folder`, so the one inside is hidden even if it is given away.
    char *inner = buf_format("%s/work", folder);
    int alive[2];
    bool ready = chmod(folder, 0700) == 0 && mkdir(inner, 0700) == 0 && pipe(alive) == 0;
    pid_t worker = ready ? fork() : -1;
    int setup_error = worker < 0 ? errno : 0;
    if (worker == 0) {
        if (chdir(inner) == 0)
            do_work(work, context);
        _exit(write(alive[1], "", 1) != 1); // its children may be holding the pipe open
    }
    if (worker > 0) {
        close(alive[1]);
        struct pollfd ends[] = {{alive[0], POLLIN, 0}, {JOB_CHANNEL, POLLIN, 0}};
        poll(ends, 2, JOB_MILLISECONDS);
        kill(worker, SIGKILL);
        waitpid(worker, NULL, 0);
        if (adopts)
            orphans_end();
        else
            orphans_end_session();
    }
    file_remove_tree(folder);
    if (file_exists(folder) && setup_error == 0) // runaway code nests folders beyond PATH_MAX
        execl("/bin/sh", "sh", "-c", "chmod -R u+rwx \"$0\"; rm -rf \"$0\"; exit 0", folder,
              (char *)NULL);
    _exit(setup_error);
}

static bool fork_keeper(struct job *job, const char *folder, job_work *work, const void *context)
{
    // A socket, unlike a pipe, cannot be opened again through /proc.
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    pid_t keeper = fork();
    if (keeper == 0) {
        leave_caller(ends[1], folder);
        keep(folder, work, context);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    if (keeper > 0)
        *job = (struct job){.keeper = keeper, .channel = ends[0]};
    else
        close(ends[0]);
    return keeper > 0;
}

const char *job_folder(void)
{
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

bool job_folder_usable(struct error *error)
{
    struct statvfs status;
    if (statvfs(job_folder(), &status) != 0)
        return error_set(error, "cannot use the temporary folder %.400s: %s; set TMPDIR to another",
                         job_folder(), strerror(errno));
    return !system_forbids_programs(&status) ||
           error_set(error,
                     "programs may not run from the temporary folder %.400s, which is mounted "
                     "noexec; set TMPDIR to another",
                     job_folder());
}

bool job_start(struct job *job, job_work *work, const void *context, struct error *error)
{
    *job = (struct job){0};
    if (!job_folder_usable(error))
        return false;
    const char *parent = job_folder();
    char *folder = buf_format("%s/mechtutor-XXXXXX", parent);
    if (!mkdtemp(folder)) {
        error_set(error, "cannot make a folder in %.400s: %s", parent, strerror(errno));
    } else if (!fork_keeper(job, folder, work, context)) {
        error_set(error, "cannot start a process: %s", strerror(errno));
        rmdir(folder);
    }
    free(folder);
    return job->keeper != 0;
}

static void hang_up(struct job *job)
{
    shutdown(job->channel, SHUT_RDWR);
    close(job->channel);
    int status = 0;
    while (waitpid(job->keeper, &status, 0) < 0 && errno == EINTR)
        continue;
    job->setup_error = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    job->keeper = 0;
}

bool job_done(struct job *job)
{
    while (job->keeper) {
        char block[16384];
        ssize_t got = recv(job->channel, block, sizeof block, MSG_DONTWAIT);
        if (got > 0)
            buf_add_bytes(&job->result, block, (size_t)got);
        else if (got < 0 && (errno == EAGAIN || errno == EINTR))
            return false;
        else
            hang_up(job);
    }
    return true;
}

void job_wait(struct job *job)
{
    while (!job_done(job))
        poll(&(struct pollfd){job->channel, POLLIN, 0}, 1, -1);
}

void job_free(struct job *job)
{
    if (job->keeper)
        hang_up(job);
    buf_free(&job->result);
}
