#include "classroom/session/exercise_session.h"

#include "base/file.h"
#include "base/mem.h"
#include "classroom/challenge/challenge.h"
#include "classroom/marking/compile.h"
#include "classroom/marking/mark.h"
#include "classroom/session/learner_run.h"
#include "classroom/workspace/material.h"
#include "classroom/workspace/workspace.h"
#include "tutor/source.h"

#include <stdlib.h>
#include <string.h>

struct exercise_session {
    const struct exercise *exercise;
    char *title, *file, *solution, **hints;
    int hint_count;
    uint64_t stamp;
    struct setup setup; // of the check under way, or of the last one's run
    struct job job;
    struct verdict verdict;
    struct recording recording;
};

const struct exercise *exercise_of_step(const struct step *step, struct error *error)
{
    struct exercise_set exercises = exercise_set_built_in();
    int index = exercise_find(exercises, step->exercise ? step->exercise : "", error);
    return index >= 0 ? exercises.items[index] : NULL;
}

bool exercise_session_exists(const struct step *step, struct error *error)
{
    return exercise_of_step(step, error) != NULL;
}

struct exercise_session *exercise_session_open(const struct step *step, struct error *error)
{
    const struct exercise *exercise = exercise_of_step(step, error);
    char *folder = exercise ? workspace_find_for(exercise, error) : NULL;
    if (!folder || workspace_make(exercise_set_built_in(), folder, false, error) < 0) {
        free(folder);
        return NULL;
    }
    struct exercise_session *session = mem_alloc(1, sizeof *session);
    session->exercise = exercise;
    session->title = material_title(exercise);
    session->file = workspace_file(folder, exercise);
    session->solution = source_of_law(exercise->name);
    for (char *hint; (hint = material_hint(exercise, session->hint_count));)
        *MEM_APPEND(session->hints, session->hint_count) = hint;
    session->stamp = file_stamp(session->file);
    free(folder);
    return session;
}

void exercise_session_close(struct exercise_session *session)
{
    if (!session)
        return;
    job_free(&session->job);
    recording_free(&session->recording);
    for (int i = 0; i < session->hint_count; i++)
        free(session->hints[i]);
    free(session->hints);
    free(session->solution);
    free(session->file);
    free(session->title);
    free(session);
}

const struct exercise *exercise_session_exercise(const struct exercise_session *session)
{
    return session->exercise;
}

const char *exercise_session_name(const struct exercise_session *session)
{
    return session->exercise->name;
}

const char *exercise_session_title(const struct exercise_session *session)
{
    return session->title;
}

const char *exercise_session_file(const struct exercise_session *session)
{
    return session->file;
}

bool exercise_session_saved(struct exercise_session *session)
{
    return file_stamp(session->file) != session->stamp;
}

// A step's picture, plots and table are of its own scene, so it can show no other.
static bool plays_worst_case(const struct exercise_session *session, const struct verdict *verdict)
{
    return verdict->challenge.ran && session->exercise->challenge->scene == session->setup.scene;
}

static struct setup setup_to_play(const struct exercise_session *session,
                                  const struct verdict *verdict)
{
    return plays_worst_case(session, verdict)
               ? challenge_setup(session->exercise->challenge, verdict->challenge.worst)
               : session->setup;
}

struct check_args {
    const struct exercise_session *session;
    struct buf source;
};

// The result is a verdict, followed by a recording if there is one.
static void check_and_record(const void *context, struct buf *result)
{
    const struct check_args *args = context;
    const struct exercise *exercise = args->session->exercise;
    struct buf others = {0}, frames = {0};
    struct verdict verdict;
    if (compile_others(&others, &verdict))
        verdict =
            mark_here(&(struct attempt){exercise, &args->source, &others, MARK_PRACTICE_SEED});
    struct setup setup = setup_to_play(args->session, &verdict);
    if (verdict.standing >= STANDING_UNTOUCHED)
        learner_run_record(exercise, &setup, &frames, &verdict);
    buf_add_bytes(result, (const char *)&verdict, sizeof verdict);
    buf_add_bytes(result, buf_text(&frames), frames.length);
    buf_free(&others);
    buf_free(&frames);
}

static void conclude(struct exercise_session *session, const struct verdict *verdict)
{
    session->verdict = *verdict;
    session->setup = setup_to_play(session, verdict);
    recording_free(&session->recording);
    session->recording = (struct recording){0};
}

void exercise_session_check(struct exercise_session *session, const struct setup *setup)
{
    job_free(&session->job);
    session->stamp = file_stamp(session->file);
    session->setup = *setup;
    struct check_args args = {.session = session};
    struct verdict failure;
    struct error error;
    if (!mark_read(session->file, &args.source, &failure)) {
        conclude(session, &failure);
    } else if (!job_start(&session->job, check_and_record, &args, &error)) {
        failure = verdict_unmarked(&error);
        conclude(session, &failure);
    }
    buf_free(&args.source);
}

bool exercise_session_busy(struct exercise_session *session)
{
    if (!session->job.keeper)
        return false;
    if (!job_done(&session->job))
        return true;
    struct verdict verdict = mark_result(&session->job);
    conclude(session, &verdict);
    const struct buf *result = &session->job.result;
    if (result->length > sizeof verdict &&
        !learner_run_read(&session->recording, &session->setup, result->data + sizeof verdict,
                          result->length - sizeof verdict))
        verdict_say(&session->verdict, "No animation: the run cannot be drawn. Look for NaN.\n");
    job_free(&session->job);
    return false;
}

static bool is_in_force(const struct setup *setup, const struct law_setting *setting)
{
    struct error ignored;
    int param;
    double value;
    for (const char *const *any_of = setting->any_of; *any_of; any_of++)
        if (setup_parse(setup->scene, *any_of, &param, &value, &ignored) &&
            (setting->any_but_zero ? setup->params[param] != 0 : setup->params[param] == value))
            return true;
    return false;
}

void exercise_session_prepare(const struct exercise_session *session, struct setup *setup)
{
    struct error ignored;
    for (const struct law_setting *each = setup->scene->law_settings; each && each->law; each++)
        if (strcmp(each->law, session->exercise->name) == 0 && !is_in_force(setup, each))
            setup_set(setup, each->any_of[0], &ignored);
}

bool exercise_session_passed(const struct exercise_session *session)
{
    return session->verdict.standing == STANDING_PASSED;
}

const char *exercise_session_report(const struct exercise_session *session)
{
    return session->verdict.report;
}

const struct recording *exercise_session_recording(const struct exercise_session *session)
{
    return session->recording.done ? &session->recording : NULL;
}

const struct setup *exercise_session_worst_case(const struct exercise_session *session)
{
    return plays_worst_case(session, &session->verdict) ? &session->setup : NULL;
}

const struct challenge_figures *exercise_session_figures(const struct exercise_session *session)
{
    return session->verdict.challenge.ran ? &session->verdict.challenge.figures : NULL;
}

const char *exercise_session_hint(const struct exercise_session *session, int index)
{
    return index >= 0 && index < session->hint_count ? session->hints[index] : NULL;
}

const char *exercise_session_solution(const struct exercise_session *session)
{
    return session->solution;
}
