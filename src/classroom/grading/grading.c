#include "classroom/grading/grading.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/assignment/secret.h"
#include "classroom/grading/copies.h"
#include "classroom/grading/tasks.h"
#include "classroom/grading/totals.h"
#include "classroom/marking/learner.h"
#include "classroom/marking/mark.h"
#include "classroom/workspace/material.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { FILES_NAMED = 5 };

// After a failure the next file waits a moment, or a short spell of trouble would fail them all.
enum { BACK_OFF_MILLISECONDS = 25, BACK_OFFS = 40 };

// One distinct file.
struct submitted_file {
    const struct exercise *exercise;
    struct buf source;
    bool settled; // its verdict is final
    struct verdict verdict;
};

struct worker {
    struct job job;
    struct submitted_file *file; // NULL while it is free
};

static bool is_same(const struct submitted_file *a, const struct submitted_file *b)
{
    return a->exercise == b->exercise && !a->settled && !b->settled &&
           a->source.length == b->source.length &&
           strcmp(buf_text(&a->source), buf_text(&b->source)) == 0;
}

static void read_submitted(struct submitted_file *file, const struct student *student, int index)
{
    const char *path = student->files[index], *name = student->sheet.exercises.items[index]->name;
    *file = (struct submitted_file){.exercise = student->sheet.exercises.items[index]};
    if (!path && student->incomplete)
        file->verdict =
            verdict_make(STANDING_UNMARKED, "",
                         "Not checked: %s.c may be in a file that could not be used.\n", name);
    else if (!path)
        file->verdict =
            verdict_make(STANDING_MISSING, "not handed in", "%s.c was not handed in.\n", name);
    file->settled = !path || !mark_read(path, &file->source, &file->verdict);
}

static const struct verdict *hand_in(struct grading *grading, const struct student *student,
                                     int index)
{
    struct submitted_file *file = &grading->files[grading->file_count];
    read_submitted(file, student, index);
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
    for (int i = 0; i < student->sheet.exercises.count; i++)
        if (grading->chosen[i])
            student->sheet.verdicts[i] = hand_in(grading, student, i);
}

// The report on one line. The caller frees it.
static char *cause_of(const struct verdict *verdict)
{
    static const char preface[] = "Not checked: ";
    struct buf line = {0};
    const char *at = verdict->report;
    for (at += text_starts_with(at, preface) ? strlen(preface) : 0; *at; at++)
        if (!strchr(" \n", *at) || !strchr(" \n", at[1]))
            buf_add_bytes(&line, *at == '\n' ? " " : at, 1);
    if (line.data && text_ends_with(line.data, "."))
        line.data[--line.length] = '\0';
    return buf_take(&line);
}

static bool cannot_mark(struct verdict verdict, struct error *error)
{
    char *cause = cause_of(&verdict);
    error_set(error, "cannot mark on this machine: %.500s", cause);
    free(cause);
    return false;
}

// "a.c, b.c", or "7 of 21 files"; empty if none has that standing. The caller frees it.
static char *files_with(const struct cohort *cohort, const struct student *student,
                        enum mark_status standing)
{
    const struct sheet *sheet = &student->sheet;
    int count = 0, tasks = cohort_task_count(cohort);
    struct buf names = {0};
    for (int i = 0; i < sheet->exercises.count; i++)
        if (sheet->verdicts[i] && sheet->verdicts[i]->standing == standing)
            buf_addf(&names, "%s%s.c", count++ ? ", " : "", sheet->exercises.items[i]->name);
    if (tasks > 0 && student->tasks[0].standing == standing)
        buf_addf(&names, "%s%s", count++ ? ", " : "", ANSWERS_FILE);
    if (count > FILES_NAMED) {
        buf_clear(&names);
        buf_addf(&names, "%d of %d files", count, sheet_count(sheet) + (tasks > 0));
    }
    return buf_take(&names);
}

// What leaves a student without a total goes before the other notes.
static void note_unmarked(const struct cohort *cohort, struct student *student)
{
    char *names = files_with(cohort, student, STANDING_UNMARKED), *cause = NULL;
    char *others = buf_take(&student->notes);
    for (int i = 0; i < totals_item_count(cohort) && !cause; i++) {
        const struct verdict *verdict = totals_item(cohort, student, i).verdict;
        const char *path = i < cohort->exercises.count ? student->files[i] : student->answers;
        if (verdict && verdict->standing == STANDING_UNMARKED && path)
            cause = cause_of(verdict);
    }
    submission_note(student, "NOT MARKED: %s%s%s", names, cause ? ": " : "", cause ? cause : "");
    if (*others)
        submission_note(student, "%s", others);
    free(others);
    free(cause);
    free(names);
}

static void note_results(const struct cohort *cohort, struct student *student)
{
    for (int i = 0; i < student->sheet.exercises.count; i++) {
        const struct verdict *verdict = student->sheet.verdicts[i];
        if (verdict && strcmp(verdict->mistake, LEARNER_TOO_MANY_FILES) == 0)
            submission_note(student, "%s.c was stopped for filling the temporary folder",
                            student->sheet.exercises.items[i]->name);
    }
    char *missing = files_with(cohort, student, STANDING_MISSING);
    if (*missing && !student->absent)
        submission_note(student, "%s missing or unreadable", missing);
    free(missing);
    if (!totals_is_marked(cohort, student))
        note_unmarked(cohort, student);
}

// If a solution does not pass here, no student's work would.
static bool prepare(struct exercise_set exercises, struct buf *others, struct error *error)
{
    struct verdict verdict;
    if (!mark_prepare(others, &verdict))
        return cannot_mark(verdict, error);
    char *solved = material_solved(exercises.items[0]);
    struct buf source = {0};
    buf_add(&source, solved);
    verdict = mark_and_wait(&(struct attempt){exercises.items[0], &source, others, GRADING_SEED});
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

// One pass over the files that are not settled.
struct marking_pass {
    struct grading *grading;
    const struct buf *others;
    int next, running;
    int settled;  // in this pass or before it
    int failures; // in a row
};

static void record(struct marking_pass *pass, struct submitted_file *file, struct verdict verdict)
{
    file->verdict = verdict;
    file->settled = !mark_is_worth_retrying(&verdict);
    pass->settled += file->settled;
    pass->failures = file->settled ? 0 : pass->failures + 1;
    if (pass->failures > 0 && pass->failures <= BACK_OFFS)
        poll(NULL, 0, BACK_OFF_MILLISECONDS);
}

static void start_next(struct marking_pass *pass, struct worker *worker)
{
    while (!worker->file && pass->next < pass->grading->file_count) {
        struct submitted_file *file = &pass->grading->files[pass->next++];
        struct attempt attempt = {file->exercise, &file->source, pass->others, pass->grading->seed};
        struct error error;
        if (file->settled)
            continue;
        if (job_start(&worker->job, mark_work, &attempt, &error)) {
            worker->file = file;
            pass->running++;
        } else {
            record(pass, file, verdict_unmarked(&error));
        }
    }
}

static void finish(struct marking_pass *pass, struct worker *worker)
{
    record(pass, worker->file, mark_result(&worker->job));
    job_free(&worker->job);
    worker->file = NULL;
    pass->running--;
}

// Returns the verdict of a file that is still not settled, or NULL.
static const struct verdict *mark_unsettled(struct grading *grading, const struct buf *others,
                                            int jobs)
{
    struct marking_pass pass = {.grading = grading, .others = others};
    struct worker workers[GRADING_MAX_JOBS] = {0};
    for (int i = 0; i < grading->file_count; i++)
        pass.settled += grading->files[i].settled;
    do {
        wait_for_any(workers, jobs);
        for (struct worker *worker = workers; worker < workers + jobs; worker++) {
            if (worker->file && job_done(&worker->job))
                finish(&pass, worker);
            start_next(&pass, worker);
        }
        if (grading->progress)
            grading->progress(pass.running > 0 ? pass.settled : grading->file_count,
                              grading->file_count);
    } while (pass.running > 0);
    for (int i = 0; i < grading->file_count; i++)
        if (!grading->files[i].settled)
            return &grading->files[i].verdict;
    return NULL;
}

// The later tries are of one file at a time, in case the trouble was too many at once.
static void mark_all(struct grading *grading, const struct buf *others)
{
    const struct verdict *trouble = mark_unsettled(grading, others, grading->jobs);
    for (int tries = 1; trouble && mark_wait_to_retry(trouble, tries); tries++)
        trouble = mark_unsettled(grading, others, tries < MARK_TRIES / 2 ? grading->jobs : 1);
}

// A file may include or print the secret, and its report goes back to the student.
static void withhold_secret(struct grading *grading)
{
    for (int i = 0; i < grading->file_count; i++) {
        struct verdict *verdict = &grading->files[i].verdict;
        secret_withhold(&grading->secret, verdict->report, sizeof verdict->report);
        secret_withhold(&grading->secret, verdict->mistake, sizeof verdict->mistake);
    }
}

bool grading_run(struct grading *grading, struct cohort *cohort, struct error *error)
{
    struct buf others = {0};
    if (cohort->exercises.count > 0 && !prepare(cohort->exercises, &others, error)) {
        buf_free(&others);
        return false;
    }
    cohort_gather(cohort);
    grading->files =
        mem_alloc((size_t)cohort->count * (size_t)cohort->exercises.count, sizeof *grading->files);
    for (int i = 0; i < cohort->count; i++)
        collect(grading, &cohort->students[i]);
    if (grading->file_count > 0)
        mark_all(grading, &others);
    if (cohort_task_count(cohort) > 0)
        withhold_secret(grading);
    tasks_mark(cohort, &grading->secret);
    copies_note(cohort);
    for (int i = 0; i < cohort->count; i++)
        note_results(cohort, &cohort->students[i]);
    buf_free(&others);
    return true;
}

void grading_free(struct grading *grading)
{
    for (int i = 0; i < grading->file_count; i++)
        buf_free(&grading->files[i].source);
    free(grading->files);
    free(grading->chosen);
}
