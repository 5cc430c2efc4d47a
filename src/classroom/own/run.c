#include "classroom/own/run.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/compile.h"
#include "classroom/marking/learner.h"
#include "classroom/marking/mark.h"
#include "lesson/outline.h"

#include <stdlib.h>
#include <string.h>

struct own_run_args {
    const struct own_folder *own;
    const struct buf *source;
    const struct law_call *questions;
    int count;
};

// Adds the answers to some of the questions, from one process.
static bool ask_some(const struct exercise *exercise, const struct law_call *questions, int count,
                     struct buf *answers, struct verdict *failure)
{
    struct learner learner;
    struct error error;
    if (!learner_start(&learner, exercise, &error)) {
        *failure = verdict_unmarked(&error);
        return false;
    }
    for (int i = 0; i < count; i++) {
        struct answer answer = learner_ask(&learner, &questions[i]);
        buf_add_bytes(answers, (const char *)&answer, sizeof answer);
    }
    confine_end(&learner.process);
    if (learner.process.broken) {
        struct buf given = {0};
        exercise_show(&given, exercise, learner.last.in, NULL);
        *failure = learner_explain(&learner.process);
        verdict_say(failure, "It was given %s.\n", buf_text(&given));
        buf_free(&given);
    }
    confine_close(&learner.process);
    return !learner.process.broken;
}

// The result is a verdict, followed by the answers if there are all of them. A process is asked as
// much as a student's is, so that the limit on time is as hard to meet.
static void work(const void *context, struct buf *result)
{
    const struct own_run_args *args = context;
    const struct exercise *exercise = &args->own->exercise;
    struct verdict failure = {0};
    struct buf warning = {0}, answers = {0};
    bool ok = compile_learner(exercise, args->source, &args->own->others, &warning, &failure);
    for (int done = 0, most = FORMULA_CASES * (args->own->check_count + 1);
         ok && done < args->count; done += most)
        ok = ask_some(exercise, args->questions + done,
                      args->count - done < most ? args->count - done : most, &answers, &failure);
    buf_add_bytes(result, (const char *)&failure, sizeof failure);
    buf_add_bytes(result, buf_text(&answers), ok ? answers.length : 0);
    buf_free(&warning);
    buf_free(&answers);
}

static bool run_once(const struct own_run_args *args, struct answer *answers,
                     struct verdict *failure)
{
    struct job job;
    struct error error;
    if (!job_start(&job, work, args, &error)) {
        *failure = verdict_unmarked(&error);
        return false;
    }
    job_wait(&job);
    *failure = mark_result(&job);
    size_t size = (size_t)args->count * sizeof *answers;
    bool ok = job.result.length == sizeof *failure + size;
    if (ok)
        memcpy(answers, job.result.data + sizeof *failure, size);
    job_free(&job);
    return ok;
}

bool own_run(struct own_folder *own, struct own_file *file, const struct law_call *questions,
             int count, struct answer *answers)
{
    struct own_run_args args = {own, &file->text, questions, count};
    struct verdict failure;
    if (own->others.length == 0 && !mark_prepare(&own->others, &failure))
        return own_run_blame(own, file, failure);
    for (int tries = 1; !run_once(&args, answers, &failure); tries++)
        if (!mark_wait_to_retry(&failure, tries))
            return own_run_blame(own, file, failure);
    return true;
}

// The compiler knew the file as NAME.c, and says "NAME.c:LINE:COLUMN: error: ...".
bool own_run_blame(const struct own_folder *own, struct own_file *file, struct verdict verdict)
{
    char *place = buf_format("%s.c:", own->exercise.name), *rest = verdict.report;
    struct buf text = {0};
    int number = file->line;
    if (verdict.standing == STANDING_BROKEN && !text_starts_with(rest, "The ")) {
        strsep(&rest, "\n");
        buf_add(&text, "this does not compile:");
    }
    for (char *line; (line = strsep(&rest, "\n"));) {
        const char *at = strstr(line, place), *cause = at ? strstr(at, "error: ") : NULL;
        if (cause) {
            number = (int)strtol(at + strlen(place), NULL, 10);
            if (rest && *rest == ' ')
                strsep(&rest, "\n"); // the line that it quotes
        }
        outline_add_words(&text, cause ? cause + strlen("error: ") : line);
        buf_add(&text, cause ? "." : "");
    }
    problems_add(&file->problems, number, "%s", buf_text(&text));
    buf_free(&text);
    free(place);
    return false;
}
