#include "classroom/coach.h"

#include "base/file.h"
#include "base/mem.h"
#include "classroom/marking/compile.h"
#include "classroom/marking/mark.h"
#include "classroom/material.h"
#include "classroom/rehearsal.h"
#include "classroom/workspace.h"
#include "tutor/source.h"

#include <stdlib.h>

enum { MAX_HINTS = 8 };

struct coach {
    int index; // of the exercise
    char *title, *file, *solution, *hints[MAX_HINTS];
    uint64_t stamp;
    struct setup setup; // of the check under way
    struct job job;
    struct verdict verdict;
    struct recording recording;
};

// A scene calls some laws only with certain settings: a choice must be one of `needs`, and is
// otherwise set to the first.
static const struct {
    const char *needs[2];
} cues[EXERCISE_COUNT] = {
    [EXERCISE_reduced_inertia] = {{"clamp=exact"}},
    [EXERCISE_clamp_torque] = {{"clamp=exact", "clamp=recipe"}},
    [EXERCISE_wrap_angle] = {{"wrap=on"}},
    [EXERCISE_pd_torque] = {{"guidance=pursuit"}},
    [EXERCISE_bearing] = {{"guidance=pursuit"}},
    [EXERCISE_intercept] = {{"guidance=intercept"}},
    [EXERCISE_forward_kinematics] = {{"aim=angles", "drive=teleport"}},
    [EXERCISE_inverse_kinematics] = {{"aim=target"}},
    [EXERCISE_joint_pd] = {{"drive=joint"}},
    [EXERCISE_gravity_torque] = {{"gravity_comp=on"}},
    [EXERCISE_launch_vacuum] = {{"aim=vacuum", "aim=straight"}},
    [EXERCISE_launch_drag] = {{"aim=drag"}},
    [EXERCISE_steer_to_goal] = {{"navigate=on"}},
};

static int find(const struct step *step, struct error *error)
{
    return exercise_find(step->exercise ? step->exercise : "", error);
}

bool coach_exists(const struct step *step, struct error *error)
{
    return find(step, error) >= 0;
}

struct coach *coach_open(const struct step *step, struct error *error)
{
    int index = find(step, error);
    char *folder = index >= 0 ? workspace_find(error) : NULL;
    if (!folder || workspace_make(folder, false, error) < 0) {
        free(folder);
        return NULL;
    }
    const struct exercise *exercise = exercise_list[index];
    struct coach *coach = mem_alloc(1, sizeof *coach);
    coach->index = index;
    coach->title = material_title(exercise);
    coach->file = workspace_file(folder, exercise);
    coach->solution = source_of_law(exercise->name);
    for (int i = 0; i < MAX_HINTS; i++)
        coach->hints[i] = material_hint(exercise, i);
    coach->stamp = file_stamp(coach->file);
    free(folder);
    return coach;
}

void coach_close(struct coach *coach)
{
    if (!coach)
        return;
    job_free(&coach->job);
    recording_free(&coach->recording);
    for (int i = 0; i < MAX_HINTS; i++)
        free(coach->hints[i]);
    free(coach->solution);
    free(coach->file);
    free(coach->title);
    free(coach);
}

const char *coach_title(const struct coach *coach)
{
    return coach->title;
}

const char *coach_file(const struct coach *coach)
{
    return coach->file;
}

bool coach_saved(struct coach *coach)
{
    return file_stamp(coach->file) != coach->stamp;
}

struct errand {
    const struct coach *coach;
    struct buf source;
};

// The result is a verdict, followed by a recording if there is one.
static void check_and_film(const void *context, struct buf *result)
{
    const struct errand *errand = context;
    const struct exercise *exercise = exercise_list[errand->coach->index];
    struct buf others = {0}, frames = {0};
    struct verdict verdict;
    if (compile_others(&others, &verdict))
        verdict =
            mark_here(&(struct attempt){exercise, &errand->source, &others, MARK_PRACTICE_SEED});
    if (verdict.standing >= STANDING_UNTOUCHED)
        rehearsal_run(exercise, &errand->coach->setup, &frames, &verdict);
    buf_add_bytes(result, (const char *)&verdict, sizeof verdict);
    buf_add_bytes(result, buf_text(&frames), frames.length);
    buf_free(&others);
    buf_free(&frames);
}

static void conclude(struct coach *coach, const struct verdict *verdict)
{
    coach->verdict = *verdict;
    recording_free(&coach->recording);
    coach->recording = (struct recording){0};
}

void coach_check(struct coach *coach, const struct setup *setup)
{
    job_free(&coach->job);
    coach->stamp = file_stamp(coach->file);
    coach->setup = *setup;
    struct errand errand = {.coach = coach};
    struct verdict failure;
    struct error error;
    if (!mark_read(coach->file, &errand.source, &failure)) {
        conclude(coach, &failure);
    } else if (!job_start(&coach->job, check_and_film, &errand, &error)) {
        failure = verdict_unmarked(&error);
        conclude(coach, &failure);
    }
    buf_free(&errand.source);
}

bool coach_busy(struct coach *coach)
{
    if (!coach->job.keeper)
        return false;
    if (!job_done(&coach->job))
        return true;
    struct verdict verdict = mark_result(&coach->job);
    conclude(coach, &verdict);
    const struct buf *result = &coach->job.result;
    if (result->length > sizeof verdict &&
        !rehearsal_read(&coach->recording, &coach->setup, result->data + sizeof verdict,
                        result->length - sizeof verdict))
        verdict_say(&coach->verdict, "No animation: the run cannot be drawn. Look for NaN.\n");
    job_free(&coach->job);
    return false;
}

void coach_prepare(const struct coach *coach, struct setup *setup)
{
    const char *const *needs = cues[coach->index].needs;
    struct error ignored; // a lesson may borrow an exercise from another scene
    for (int i = 0; i < COUNT(cues->needs) && needs[i]; i++) {
        int param;
        double value;
        if (setup_parse(setup->scene, needs[i], &param, &value, &ignored) &&
            setup->params[param] == value)
            return;
    }
    if (needs[0])
        setup_set(setup, needs[0], &ignored);
}

bool coach_passed(const struct coach *coach)
{
    return coach->verdict.standing == STANDING_PASSED;
}

const char *coach_report(const struct coach *coach)
{
    return coach->verdict.report;
}

const struct recording *coach_recording(const struct coach *coach)
{
    return coach->recording.done ? &coach->recording : NULL;
}

const char *coach_hint(const struct coach *coach, int index)
{
    return index >= 0 && index < MAX_HINTS ? coach->hints[index] : NULL;
}

const char *coach_solution(const struct coach *coach)
{
    return coach->solution;
}
