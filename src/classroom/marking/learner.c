#include "classroom/marking/learner.h"

#include "classroom/marking/compile.h"
#include "classroom/marking/job.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

// If the learner calls exit, the handlers inherited from the marker must not run.
static void exit_at_once(void)
{
    fflush(stdout);
    _exit(EXIT_SUCCESS);
}

any_law *learner_load(void)
{
    clearenv();
    atexit(exit_at_once);
    setvbuf(stdout, NULL, _IONBF, 0); // what it prints just before a crash matters most
    void *library = dlopen(COMPILE_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    void *symbol = library ? dlsym(library, COMPILE_SYMBOL) : NULL;
    if (!symbol) {
        printf("%s\nIf programs may not run from the temporary folder, set TMPDIR.\n", dlerror());
        _exit(EXIT_FAILURE);
    }
    any_law *law;
    memcpy((void *)&law, (const void *)&symbol, sizeof law);
    return law;
}

static void serve(const void *context)
{
    const struct exercise *exercise = context;
    any_law *law = learner_load();
    struct question question;
    while (recv(JOB_CHANNEL, &question, sizeof question, MSG_WAITALL) == sizeof question) {
        struct answer answer = exercise->call(law, question.in);
        job_send(JOB_CHANNEL, &answer, sizeof answer);
    }
}

bool learner_start(struct learner *learner, const struct exercise *exercise, struct error *error)
{
    static const struct allowance allowance = {LEARNER_SECONDS, LEARNER_SILENCE, LEARNER_MEGABYTES,
                                               false};
    *learner = (struct learner){.exercise = exercise};
    return confine_start(&learner->process, allowance, serve, exercise, error);
}

struct answer learner_ask(struct learner *learner, const struct question *question)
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
        return "Look for a bad pointer, an index past the end of an array, or a function that "
               "calls itself.";
    case SIGFPE:
        return "Look for a whole number divided by zero.";
    case SIGABRT:
        return "An assertion failed, or abort was called.";
    default:
        return "Something sent it a signal.";
    }
}

struct verdict learner_explain(const struct confined *process)
{
    switch (process->ending) {
    case ENDED_CRASH:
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
    case ENDED_MEMORY:
        return verdict_make(STANDING_STOPPED, "too much memory",
                            "Your function ran out of memory: it may use %d MB, and needs none.\n",
                            process->allowance.megabytes);
    default:
        return verdict_make(STANDING_STOPPED, "exit instead of return",
                            "Your function ended the program. It must return its answer, and not "
                            "call exit.\n");
    }
}
