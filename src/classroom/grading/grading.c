#include "classroom/grading/grading.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/mark.h"
#include "classroom/workspace/material.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { MISSING_NAMED = 5 };

// One distinct file.
struct submitted_file {
    const struct exercise *exercise;
    struct buf source;
    bool marked;
    struct verdict verdict;
};

struct worker {
    struct job job;
    struct submitted_file *file; // NULL while it is free
};

static bool is_same(const struct submitted_file *a, const struct submitted_file *b)
{
    return a->exercise == b->exercise && !a->marked && !b->marked &&
           a->source.length == b->source.length &&
           strcmp(buf_text(&a->source), buf_text(&b->source)) == 0;
}

static void read_submitted(struct submitted_file *file, const char *path,
                           const struct exercise *exercise)
{
    *file = (struct submitted_file){.exercise = exercise};
    if (!path)
        file->verdict = verdict_make(STANDING_MISSING, "not handed in", "%s.c was not handed in.\n",
                                     exercise->name);
    file->marked = !path || !mark_read(path, &file->source, &file->verdict);
}

static const struct verdict *hand_in(struct grading *grading, const char *path,
                                     const struct exercise *exercise)
{
    struct submitted_file *file = &grading->files[grading->file_count];
    read_submitted(file, path, exercise);
    for (struct submitted_file *earlier = grading->files; earlier < file; earlier++) {
        if (is_same(earlier, file)) {
            buf_free(&file->source);
            return &earlier->verdict;
        }
    }
    grading->file_count++;
    return &file->verdict;
}

static void collect(struct grading *grading, struct student *student)
{
    int missing = 0;
    struct buf names = {0};
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (!grading->chosen[i])
            continue;
        const struct verdict *verdict = hand_in(grading, student->files[i], exercise_list[i]);
        student->sheet.verdicts[i] = verdict;
        if (verdict->standing == STANDING_MISSING)
            buf_addf(&names, "%s%s.c", missing++ ? ", " : "", exercise_list[i]->name);
    }
    if (missing > MISSING_NAMED)
        submission_note(student, "%d of %d files missing or unreadable", missing,
                        sheet_count(&student->sheet));
    else if (missing > 0)
        submission_note(student, "%s missing or unreadable", names.data);
    buf_free(&names);
}

static bool cannot_mark(struct verdict verdict, struct error *error)
{
    for (char *line; (line = strchr(verdict.report, '\n'));)
        *line = ' ';
    return error_set(error, "cannot mark on this machine: %.500s", text_trim(verdict.report));
}

// If a solution does not pass here, no student's work would.
static bool prepare(struct buf *others, struct error *error)
{
    struct verdict verdict;
    if (!mark_prepare(others, &verdict))
        return cannot_mark(verdict, error);
    char *solved = material_solved(exercise_list[0]);
    struct buf source = {0};
    buf_add(&source, solved);
    verdict = mark_and_wait(&(struct attempt){exercise_list[0], &source, others, GRADING_SEED});
    buf_free(&source);
    free(solved);
    return verdict.standing == STANDING_PASSED || cannot_mark(verdict, error);
}

static void wait_for_any(const struct worker *workers, int count)
{
    struct pollfd channels[GRADING_MAX_JOBS];
    nfds_t busy = 0;
    for (int i = 0; i < count; i++)
        if (workers[i].file)
            channels[busy++] = (struct pollfd){workers[i].job.channel, POLLIN, 0};
    if (busy > 0)
        poll(channels, busy, -1);
}

static bool start(struct worker *worker, struct submitted_file *file, const struct attempt *model,
                  struct error *error)
{
    struct attempt attempt = {file->exercise, &file->source, model->others, model->seed};
    worker->file = file;
    return job_start(&worker->job, mark_work, &attempt, error);
}

static bool finish(struct worker *worker, struct error *error)
{
    struct submitted_file *file = worker->file;
    file->verdict = mark_result(&worker->job);
    job_free(&worker->job);
    worker->file = NULL;
    return file->verdict.standing != STANDING_UNMARKED || cannot_mark(file->verdict, error);
}

static bool mark_all(struct grading *grading, const struct buf *others, struct error *error)
{
    const struct attempt model = {.others = others, .seed = grading->seed};
    struct worker workers[GRADING_MAX_JOBS] = {0};
    int next = 0, done = 0, total = grading->file_count;
    bool ok = true;
    while (ok && done < total) {
        wait_for_any(workers, grading->jobs);
        for (struct worker *worker = workers; ok && worker < workers + grading->jobs; worker++) {
            if (worker->file && job_done(&worker->job)) {
                ok = finish(worker, error);
                done++;
            }
            for (; ok && !worker->file && next < total; next++) {
                if (grading->files[next].marked)
                    done++;
                else
                    ok = start(worker, &grading->files[next], &model, error);
            }
        }
        if (grading->progress)
            grading->progress(ok ? done : total, total);
    }
    for (int i = 0; i < grading->jobs; i++)
        job_free(&workers[i].job);
    return ok;
}

bool grading_run(struct grading *grading, struct roster *roster, struct error *error)
{
    struct buf others = {0};
    grading->files = mem_alloc((size_t)roster->count * EXERCISE_COUNT, sizeof *grading->files);
    bool ok = prepare(&others, error);
    for (int i = 0; ok && i < roster->count; i++)
        collect(grading, &roster->students[i]);
    ok = ok && mark_all(grading, &others, error);
    buf_free(&others);
    return ok;
}

void grading_free(struct grading *grading)
{
    for (int i = 0; i < grading->file_count; i++)
        buf_free(&grading->files[i].source);
    free(grading->files);
}
