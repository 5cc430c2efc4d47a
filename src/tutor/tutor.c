// Moving between steps, and picking each one up as it was left.
#include "tutor/tutor.h"

#include "base/file.h"
#include "base/paths.h"
#include "progress/place.h"
#include "sim/measured.h"
#include "tutor/why.h"

#include <stdlib.h>
#include <string.h>

const char *tutor_fact(const struct tutor *tutor, const char *fact)
{
    if (!tutor->progress)
        return "";
    return progress_get(tutor->progress, tutor->lesson->name, tutor->step->name, fact);
}

void tutor_note(struct tutor *tutor, const char *fact, const char *value)
{
    if (tutor->progress)
        progress_set(tutor->progress, tutor->lesson->name, tutor->step->name, fact, value);
}

void tutor_say(struct tutor *tutor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buf_clear(&tutor->message);
    buf_addv(&tutor->message, format, arguments);
    va_end(arguments);
}

static int step_named(const struct lesson *lesson, const char *name, int otherwise)
{
    for (int i = 0; i < lesson->step_count; i++)
        if (strcmp(lesson->steps[i].name, name) == 0)
            return i;
    return otherwise;
}

static void begin_step(struct tutor *tutor, int step)
{
    why_forget_stills(tutor);
    tutor->index = step;
    tutor->step = &tutor->lesson->steps[step];
    tutor->baseline = tutor->current = tutor->step->setup;
    tutor->changed = NONE;
    tutor->chosen = tutor->hints = 0;
    tutor->moved = 0;
    tutor->verdict = (struct prediction_result){.answer = NONE, .right = NONE};
    buf_clear(&tutor->message);
}

// The lesson may have been edited since, so only what the step still offers comes back.
static void restore_settings(struct tutor *tutor)
{
    struct error ignored;
    struct setup kept = tutor->baseline;
    setup_set_all(&kept, tutor_fact(tutor, FACT_KEPT), &ignored);
    struct setup changed = kept;
    setup_set_all(&changed, tutor_fact(tutor, FACT_CHANGE), &ignored);
    for (int i = 0; i < tutor->step->vary_count; i++) {
        int param = tutor->step->vary[i];
        tutor->baseline.params[param] = tutor->current.params[param] = kept.params[param];
        if (tutor->changed == NONE && changed.params[param] != kept.params[param]) {
            tutor->current.params[param] = changed.params[param];
            tutor->changed = param;
            tutor->chosen = i;
        }
        if (tutor->current.params[param] != tutor->step->setup.params[param])
            tutor_say(tutor, "Your changes to this step are back. U starts it afresh.");
    }
}

static void restore_task(struct tutor *tutor)
{
    const struct prediction *prediction = tutor->step->prediction;
    for (int i = 0; prediction && i < prediction->choice_count; i++)
        if (strcmp(prediction->choices[i].text, tutor_fact(tutor, FACT_ANSWER)) == 0)
            tutor_mark_answer(tutor, i);
    const struct challenge *challenge = tutor->step->challenge;
    long hints = strtol(tutor_fact(tutor, FACT_HINTS), NULL, 10);
    if (challenge && hints > 0)
        tutor->hints = hints < challenge->hint_count ? (int)hints : challenge->hint_count;
}

void tutor_go(struct tutor *tutor, int step)
{
    begin_step(tutor, step);
    restore_settings(tutor);
    restore_task(tutor);
    tutor_note(tutor, FACT_SEEN, "yes");
    // The step of `open --measured` will not be there next time, so the learner's place stays.
    if (tutor->progress && !(tutor->lesson->fit && step == tutor->lesson->step_count - 1))
        place_note(tutor->progress, tutor->lesson->name, tutor->step->name, time(NULL));
    tutor_rerun(tutor);
}

// Of its file, and its files of measurements.
static uint64_t stamp_of(const struct lesson *lesson)
{
    uint64_t stamp = file_stamp(lesson->path);
    for (int i = 0; i < lesson->measured_count; i++)
        stamp = stamp * 31 + file_stamp(lesson->measured[i]->data.path);
    return stamp;
}

void tutor_open(struct tutor *tutor, struct progress *progress, struct lesson *lesson, int step)
{
    unsigned runs = tutor->runs;
    tutor_close(tutor);
    *tutor = (struct tutor){
        .progress = progress, .lesson = lesson, .stamp = stamp_of(lesson), .runs = runs};
    if (step == NONE)
        step = step_named(lesson,
                          progress ? progress_get(progress, lesson->name, "", FACT_PLACE) : "", 0);
    tutor_go(tutor, step);
}

void tutor_close(struct tutor *tutor)
{
    why_forget_stills(tutor);
    if (tutor->lesson)
        lesson_free(tutor->lesson);
    recording_free(&tutor->now);
    recording_free(&tutor->before);
    buf_free(&tutor->message);
    buf_free(&tutor->stale);
    memset(tutor, 0, sizeof *tutor);
}

bool tutor_reload(struct tutor *tutor)
{
    uint64_t stamp = stamp_of(tutor->lesson);
    if (stamp == tutor->stamp)
        return false;
    tutor->stamp = stamp;
    struct error error;
    struct lesson *lesson = lesson_load_again(tutor->lesson, &error);
    if (!lesson) {
        // The folder is known to whoever saved the file, and would push the cause off the screen.
        const char *path = tutor->lesson->path;
        size_t folder = (size_t)(paths_name(path) - path);
        tutor_say(tutor, "Not reloaded: %s",
                  error.text + (strncmp(error.text, path, folder) ? 0 : folder));
        buf_clear(&tutor->stale);
        buf_add(&tutor->stale, tutor->message.data);
        return true;
    }
    int same_place = tutor->index < lesson->step_count ? tutor->index : lesson->step_count - 1;
    tutor_open(tutor, tutor->progress, lesson, step_named(lesson, tutor->step->name, same_place));
    tutor_say(tutor, "Reloaded.");
    return true;
}

void tutor_reset_step(struct tutor *tutor)
{
    begin_step(tutor, tutor->index);
    tutor_rerun(tutor);
    tutor_say(tutor, "The step is as it began.");
}

void tutor_reset_lesson(struct tutor *tutor)
{
    if (tutor->progress)
        progress_reset(tutor->progress, tutor->lesson->name);
    tutor_go(tutor, 0);
    tutor_say(tutor, "The lesson starts again. Your exercise files are untouched.");
}

static uint64_t differences(const double *a, const double *b, int count)
{
    uint64_t bits = 0;
    for (int i = 0; i < count; i++)
        if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
            bits |= UINT64_C(1) << i;
    return bits;
}

// An equation often knows a parameter only through something fixed that follows from it: the step
// rate as dt, the target as its distance. Those are the constants, the metrics, and the signals
// that hold still.
static void mark_touched(struct live *live, const struct recording *before,
                         const struct recording *now)
{
    const struct scene *scene = now->frames.setup.scene;
    const double *first = frames_signals(&now->frames, 0);
    int last = now->frames.count - 1;
    if (last > 0)
        live->still = ~differences(first, frames_signals(&now->frames, last), scene->signal_count) &
                      ~differences(first, live->signals, scene->signal_count);
    live->touched[KIND_SIGNAL] =
        live->still & differences(first, frames_signals(&before->frames, 0), scene->signal_count);
    live->touched[KIND_CONSTANT] =
        differences(now->frames.constants, before->frames.constants, scene->constant_count);
    if (now->done && before->done)
        live->touched[KIND_METRIC] =
            differences(now->outcome.metrics, before->outcome.metrics, scene->metric_count);
}

struct live tutor_live(const struct tutor *tutor, double time)
{
    struct comparison runs = tutor_comparison(tutor);
    const struct frames *frames = &runs.now->frames;
    int frame = frames_index_at(frames, time);
    struct live live = {.step = tutor->step,
                        .setup = &frames->setup,
                        .outcome = &runs.now->outcome,
                        .signals = frames_signals(frames, frame),
                        .time = frames_time(frames, frame),
                        .changed = tutor->changed,
                        .roles = &tutor->roles};
    if (runs.before && comparison_is_change(runs))
        mark_touched(&live, runs.before, runs.now);
    return live;
}

struct comparison tutor_comparison(const struct tutor *tutor)
{
    const struct comparison *runs = &tutor->exercise_runs;
    if (runs->now)
        return (struct comparison){tutor->step, runs->now, runs->before, runs->before_name,
                                   runs->to_match};
    return (struct comparison){tutor->step, &tutor->now, tutor->before_name ? &tutor->before : NULL,
                               tutor->before_name, tutor->to_match};
}
