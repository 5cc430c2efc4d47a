#include "classroom/marking/mark.h"

#include "base/file.h"
#include "classroom/checks/findings.h"
#include "classroom/marking/compile.h"
#include "classroom/marking/learner.h"
#include "classroom/marking/source_text.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>

enum { KILLED_TRIES = 3 };

static void pause_after(int tries)
{
    static const int milliseconds[MARK_TRIES] = {0, 200, 600, 1800};
    poll(NULL, 0, milliseconds[tries]);
}

// Trouble that has a name, such as "no compiler", does not pass by itself.
bool mark_is_worth_retrying(const struct verdict *verdict)
{
    return verdict->standing == STANDING_UNMARKED && !*verdict->mistake;
}

bool mark_wait_to_retry(const struct verdict *verdict, int tries)
{
    bool again = tries < MARK_TRIES && mark_is_worth_retrying(verdict);
    if (again)
        pause_after(tries);
    return again;
}

// The result is a verdict, followed by the object file if there is one.
static void prepare_work(const void *context, struct buf *result)
{
    (void)context;
    struct verdict failure = {0};
    struct buf object = {0};
    bool ok = compile_others(&object, &failure);
    buf_add_bytes(result, (const char *)&failure, sizeof failure);
    buf_add_bytes(result, buf_text(&object), ok ? object.length : 0);
    buf_free(&object);
}

static bool prepare_once(struct buf *others, struct verdict *failure)
{
    struct job job;
    struct error error;
    if (!job_start(&job, prepare_work, NULL, &error)) {
        *failure = verdict_unmarked(&error);
        return false;
    }
    job_wait(&job);
    *failure = mark_result(&job);
    bool ok = job.result.length > sizeof *failure;
    if (ok)
        buf_add_bytes(others, job.result.data + sizeof *failure,
                      job.result.length - sizeof *failure);
    job_free(&job);
    return ok;
}

bool mark_prepare(struct buf *others, struct verdict *failure)
{
    struct error error;
    if (!job_folder_usable(&error)) {
        *failure = verdict_unmarked(&error);
        return false;
    }
    for (int tries = 1; !prepare_once(others, failure); tries++)
        if (!mark_wait_to_retry(failure, tries))
            return false;
    return true;
}

static bool is_absent_or_unfit(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || errno == ELOOP;
    return !S_ISREG(status.st_mode) || status.st_size > MARK_FILE_BYTES;
}

bool mark_read(const char *path, struct buf *source, struct verdict *failure)
{
    struct error error;
    if (!file_read(path, MARK_FILE_BYTES, source, &error))
        *failure = is_absent_or_unfit(path) ? verdict_make(STANDING_MISSING, "file cannot be read",
                                                           "Not checked: %s.\n", error.text)
                                            : verdict_unmarked(&error);
    else if (!source_text_decode(source))
        *failure = verdict_make(STANDING_BROKEN, "not a text file",
                                "The file is not plain text. Save it from a text editor, as "
                                "UTF-8.\n");
    else
        return true;
    return false;
}

// FNV-1a.
uint64_t mark_fingerprint(const char *text)
{
    uint64_t hash = 14695981039346656037ULL;
    for (; *text; text++)
        if (!strchr(" \t\r\n", *text))
            hash = (hash ^ (unsigned char)*text) * 1099511628211ULL;
    return hash;
}

static struct verdict conclude(const struct learner *learner, const struct findings *findings)
{
    const struct exercise *exercise = learner->exercise;
    if (learner->process.broken) {
        struct verdict verdict = learner_explain(&learner->process);
        if (verdict.standing == STANDING_UNMARKED)
            return verdict;
        struct buf given = {0};
        exercise_show(&given, exercise, learner->last.in, NULL);
        verdict_say(&verdict, "  given     %s\n", buf_text(&given));
        buf_free(&given);
        return verdict;
    }
    if (!learner->tried)
        return verdict_make(STANDING_UNTOUCHED, "",
                            "Not started: law_%s gives 0 whatever it is asked. The task is at the "
                            "top of %s.c.\n",
                            exercise->name, exercise->name);
    return findings_verdict(findings, exercise);
}

static void add_output(struct verdict *verdict, const struct confined *process, off_t from)
{
    bool for_case = from > 0 && confine_printed(process) > from;
    struct buf printed = {0};
    confine_add_output(&printed, process, for_case ? from : 0);
    if (printed.length > 0) {
        verdict_say(verdict, "%s printed this, which is not marked:\n",
                    for_case ? "For that case it" : "It");
        verdict_quote(verdict, printed.data, 4);
    }
    buf_free(&printed);
}

static struct verdict examine_once(const struct attempt *attempt, bool *killed)
{
    *killed = false;
    struct learner learner;
    struct error error;
    if (!learner_start(&learner, attempt->exercise, &error))
        return verdict_unmarked(&error);
    struct seeds seeds = {attempt->seed,
                          attempt->seed ^ mark_fingerprint(buf_text(attempt->source))};
    struct findings findings = {0};
    attempt->exercise->check(&learner, seeds, &findings);
    confine_end(&learner.process);
    struct verdict verdict = conclude(&learner, &findings);
    *killed = learner.process.broken && learner.process.ending == ENDED_KILLED;
    if (verdict.standing != STANDING_UNMARKED)
        add_output(&verdict, &learner.process, findings.printed_before);
    confine_close(&learner.process);
    findings_free(&findings);
    return verdict;
}

// A signal such as SIGKILL is the function's own doing only if it always comes at the same case.
static struct verdict examine(const struct attempt *attempt)
{
    bool killed;
    struct verdict first = examine_once(attempt, &killed);
    for (int tries = 1; killed && tries < KILLED_TRIES; tries++) {
        pause_after(1);
        struct verdict again = examine_once(attempt, &killed);
        if (!killed)
            return again;
        if (strcmp(again.report, first.report) != 0)
            return verdict_make(STANDING_UNMARKED, "",
                                "Not checked: something keeps killing the process that runs the "
                                "function. The machine may be short of memory.\n");
    }
    return first;
}

struct verdict mark_here(const struct attempt *attempt)
{
    struct verdict verdict;
    struct buf warning = {0};
    if (compile_learner(attempt->exercise, attempt->source, attempt->others, &warning, &verdict)) {
        verdict = examine(attempt);
        if (warning.length > 0 && verdict.standing != STANDING_UNMARKED) {
            verdict_say(&verdict, "The compiler warns:\n");
            verdict_quote(&verdict, warning.data, 2);
        }
    }
    buf_free(&warning);
    return verdict;
}

void mark_work(const void *attempt, struct buf *result)
{
    struct verdict verdict = mark_here(attempt);
    buf_add_bytes(result, (const char *)&verdict, sizeof verdict);
}

struct verdict mark_result(const struct job *job)
{
    struct verdict verdict;
    if (job->setup_error)
        return verdict_make(STANDING_UNMARKED, "",
                            "Not checked: cannot start a process in %s: %s.\n", job_folder(),
                            strerror(job->setup_error));
    if (job->result.length < sizeof verdict)
        return verdict_make(STANDING_UNMARKED, "",
                            "Not checked: the marking process was ended before it finished.\n");
    memcpy(&verdict, job->result.data, sizeof verdict);
    return verdict;
}

struct verdict mark_once(const struct attempt *attempt)
{
    struct job job;
    struct error error;
    if (!job_start(&job, mark_work, attempt, &error))
        return verdict_unmarked(&error);
    job_wait(&job);
    struct verdict verdict = mark_result(&job);
    job_free(&job);
    return verdict;
}

struct verdict mark_and_wait(const struct attempt *attempt)
{
    struct verdict verdict = mark_once(attempt);
    for (int tries = 1; mark_wait_to_retry(&verdict, tries); tries++)
        verdict = mark_once(attempt);
    return verdict;
}
