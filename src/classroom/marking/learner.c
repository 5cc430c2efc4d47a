#include "classroom/marking/learner.h"

#include "base/system.h"
#include "classroom/checks/case_table.h"
#include "classroom/marking/compile.h"
#include "classroom/marking/job.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

// A function that is refused memory or a file crashes or gives up, and only errno tells why.
static void exit_if_refused(void)
{
    static const char full[] = "\nthe function could not make a file, since the disk is full\n";
    if (errno == ENOMEM)
        _exit(CONFINE_EXIT_MEMORY);
    if (errno == ENOSPC || errno == EDQUOT) {
        (void)!write(STDOUT_FILENO, full, sizeof full - 1);
        _exit(CONFINE_EXIT_TROUBLE);
    }
}

// If the learner calls exit, the handlers inherited from the marker must not run.
static void exit_at_once(void)
{
    exit_if_refused();
    fflush(stdout);
    _exit(EXIT_SUCCESS);
}

static void on_crash(int signal_number)
{
    exit_if_refused();
    raise(signal_number);
}

any_law *learner_load(void)
{
    static char *no_variables[] = {NULL};
    environ = no_variables;
    atexit(exit_at_once);
    struct sigaction once = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGSEGV, &once, NULL);
    sigaction(SIGABRT, &once, NULL);
    setvbuf(stdout, NULL, _IONBF, 0); // what it prints just before a crash matters most
    uint64_t needed = system_library_bytes(COMPILE_LIBRARY) >> 20; // MB
    errno = 0;
    void *library =
        needed < LEARNER_MEGABYTES ? dlopen(COMPILE_LIBRARY, RTLD_NOW | RTLD_LOCAL) : NULL;
    void *symbol = library ? dlsym(library, COMPILE_SYMBOL) : NULL;
    if (!symbol) {
        if (needed > LEARNER_MEGABYTES / 2)
            _exit(CONFINE_EXIT_MEMORY);
        printf("\ncannot load the compiled function (%s); if the temporary folder is mounted "
               "noexec, set TMPDIR to another\n",
               dlerror());
        _exit(CONFINE_EXIT_TROUBLE);
    }
    any_law *law;
    memcpy((void *)&law, (const void *)&symbol, sizeof law);
    return law;
}

static void serve(const void *context)
{
    const struct exercise *exercise = context;
    any_law *law = learner_load();
    struct law_call question;
    while (recv(JOB_CHANNEL, &question, sizeof question, MSG_WAITALL) == sizeof question) {
        struct answer answer = exercise->table ? case_table_call(exercise->table, law, question.in)
                                               : exercise->call(law, question.in);
        job_send(JOB_CHANNEL, &answer, sizeof answer);
    }
}

bool learner_start(struct learner *learner, const struct exercise *exercise, struct error *error)
{
    static const struct allowance allowance = {LEARNER_SECONDS, LEARNER_SILENCE, LEARNER_MEGABYTES,
                                               false, 1};
    *learner = (struct learner){.exercise = exercise};
    return confine_start(&learner->process, allowance, serve, exercise, error);
}

struct answer learner_ask(struct learner *learner, const struct law_call *question)
{
    struct answer answer;
    if (!learner->process.broken)
        learner->last = *question;
    if (!confine_send(&learner->process, question, sizeof *question) ||
        !confine_receive(&learner->process, &answer, sizeof answer))
        return ANSWER(NAN, NAN);
    for (int i = 0; i < ANSWER_VALUES; i++)
        learner->tried |= answer.out[i] != 0;
    return answer;
}

static const char *crash_cause(int signal_number)
{
    switch (signal_number) {
    case SIGSEGV:
    case SIGBUS:
        return "Look for a bad pointer, an index past the end of an array, a function that "
               "calls itself, or local arrays beyond the stack's limit of 8 MB.";
    case SIGFPE:
        return "Look for a whole number divided by zero.";
    case SIGABRT:
        return "An assertion failed, or abort was called.";
    case SIGILL:
    case SIGTRAP:
        return "Look for a bad pointer.";
    default:
        return "Something sent it a signal.";
    }
}

struct verdict learner_explain(const struct confined *process)
{
    struct error cause;
    if (confine_trouble(process, &cause))
        return verdict_unmarked(&cause);
    switch (process->ending) {
    case ENDED_CRASH:
    case ENDED_KILLED:
        return verdict_make(STANDING_STOPPED, "crash", "Your function crashed (%s). %s\n",
                            strsignal(process->code), crash_cause(process->code));
    case ENDED_BUSY:
        return verdict_make(STANDING_STOPPED, "endless loop",
                            "Your function was stopped after %d s. Look for an endless loop.\n",
                            process->allowance.seconds);
    case ENDED_SILENT:
        return verdict_make(STANDING_STOPPED, "no answer",
                            "Your function gave no answer in time. Is it sleeping, waiting for "
                            "something, or in an endless loop?\n");
    case ENDED_FLOOD:
        return verdict_make(STANDING_STOPPED, "too much output",
                            "Your function was stopped for printing or writing over %d MB. Is "
                            "there a printf in an endless loop?\n",
                            CONFINE_FILE_MEGABYTES);
    case ENDED_FILES:
        return verdict_make(STANDING_STOPPED, LEARNER_TOO_MANY_FILES,
                            "Your function was stopped for making over %d files, or %d MB of them. "
                            "It needs none.\n",
                            CONFINE_FOLDER_FILES, CONFINE_FOLDER_MEGABYTES);
    case ENDED_MEMORY:
        return verdict_make(STANDING_STOPPED, "too much memory",
                            "Your function ran out of memory: the limit is %d MB. Look for a "
                            "huge array or malloc.\n",
                            process->allowance.megabytes);
    default:
        return verdict_make(STANDING_STOPPED, "exit instead of return",
                            "Your function ended the program. It must return its answer, and not "
                            "call exit.\n");
    }
}
