#include "classroom/grading.h"

#include "base/mem.h"
#include "base/text.h"
#include "classroom/marking/mark.h"
#include "classroom/material.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { MISSING_NAMED = 5 };

// One distinct file.
struct paper {
    const struct exercise *exercise;
    struct buf source;
    bool marked;
    struct verdict verdict;
};

struct desk {
    struct job job;
    struct paper *paper; // NULL while it is free
};

static bool is_same(const struct paper *a, const struct paper *b)
{
    return a->exercise == b->exercise && !a->marked && !b->marked &&
           a->source.length == b->source.length &&
           strcmp(buf_text(&a->source), buf_text(&b->source)) == 0;
}

static void read_paper(struct paper *paper, const char *path, const struct exercise *exercise)
{
    *paper = (struct paper){.exercise = exercise};
    if (!path)
        paper->verdict = verdict_make(STANDING_MISSING, "not handed in",
                                      "%s.c was not handed in.\n", exercise->name);
    paper->marked = !path || !mark_read(path, &paper->source, &paper->verdict);
}

static const struct verdict *hand_in(struct grading *grading, const char *path,
                                     const struct exercise *exercise)
{
    struct paper *paper = &grading->papers[grading->paper_count];
    read_paper(paper, path, exercise);
    for (struct paper *earlier = grading->papers; earlier < paper; earlier++) {
        if (is_same(earlier, paper)) {
            buf_free(&paper->source);
            return &earlier->verdict;
        }
    }
    grading->paper_count++;
    return &paper->verdict;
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

static void wait_for_any(const struct desk *desks, int count)
{
    struct pollfd channels[GRADING_MAX_JOBS];
    nfds_t busy = 0;
    for (int i = 0; i < count; i++)
        if (desks[i].paper)
            channels[busy++] = (struct pollfd){desks[i].job.channel, POLLIN, 0};
    if (busy > 0)
        poll(channels, busy, -1);
}

static bool start(struct desk *desk, struct paper *paper, const struct attempt *model,
                  struct error *error)
{
    struct attempt attempt = {paper->exercise, &paper->source, model->others, model->seed};
    desk->paper = paper;
    return job_start(&desk->job, mark_work, &attempt, error);
}

static bool finish(struct desk *desk, struct error *error)
{
    struct paper *paper = desk->paper;
    paper->verdict = mark_result(&desk->job);
    job_free(&desk->job);
    desk->paper = NULL;
    return paper->verdict.standing != STANDING_UNMARKED || cannot_mark(paper->verdict, error);
}

static bool mark_all(struct grading *grading, const struct buf *others, struct error *error)
{
    const struct attempt model = {.others = others, .seed = grading->seed};
    struct desk desks[GRADING_MAX_JOBS] = {0};
    int next = 0, done = 0, total = grading->paper_count;
    bool ok = true;
    while (ok && done < total) {
        wait_for_any(desks, grading->jobs);
        for (struct desk *desk = desks; ok && desk < desks + grading->jobs; desk++) {
            if (desk->paper && job_done(&desk->job)) {
                ok = finish(desk, error);
                done++;
            }
            for (; ok && !desk->paper && next < total; next++) {
                if (grading->papers[next].marked)
                    done++;
                else
                    ok = start(desk, &grading->papers[next], &model, error);
            }
        }
        if (grading->progress)
            grading->progress(ok ? done : total, total);
    }
    for (int i = 0; i < grading->jobs; i++)
        job_free(&desks[i].job);
    return ok;
}

bool grading_run(struct grading *grading, struct roster *roster, struct error *error)
{
    struct buf others = {0};
    grading->papers = mem_alloc((size_t)roster->count * EXERCISE_COUNT, sizeof *grading->papers);
    bool ok = prepare(&others, error);
    for (int i = 0; ok && i < roster->count; i++)
        collect(grading, &roster->students[i]);
    ok = ok && mark_all(grading, &others, error);
    buf_free(&others);
    return ok;
}

void grading_free(struct grading *grading)
{
    for (int i = 0; i < grading->paper_count; i++)
        buf_free(&grading->papers[i].source);
    free(grading->papers);
}
