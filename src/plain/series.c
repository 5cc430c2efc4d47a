// Plots and sweeps, read out a point a line.
#include "plain/plain.h"
#include "sim/param.h"
#include "sim/sweep.h"
#include "sim/warnings.h"
#include "tutor/words.h"

enum { SPOKEN_POINTS = 11, MOST_STEPS_SPOKEN = 25 };

static void add_figure(struct buf *out, const struct quantity *quantity, double value)
{
    buf_addf(out, "%s ", words_name(quantity).text);
    words_add_amount(out, quantity, value);
}

// The swept metric, then the others of the step's table.
static void add_metrics(struct buf *out, const struct step *step, int first, const double *values)
{
    const struct quantity *metrics = step->setup.scene->metrics;
    add_figure(out, &metrics[first], values[first]);
    for (int i = 0; i < step->measure_count; i++)
        if (step->measure[i] != first) {
            buf_add(out, ", ");
            add_figure(out, &metrics[step->measure[i]], values[step->measure[i]]);
        }
}

void plain_say_sweep(const struct plain *plain, int param, int metric)
{
    const struct tutor *tutor = &plain->tutor;
    const struct scene *scene = tutor->current.scene;
    struct sweep_def def = sweep_teaching(scene, param);
    struct sweep sweep;
    struct error error;
    def.points = SPOKEN_POINTS;
    if (!sweep_start(&sweep, &tutor->current, def, &error)) {
        plain_say(plain, "No sweep: %s.", error.text);
        return;
    }
    sweep_advance(&sweep, INFINITY);
    if (metric == NONE)
        metric = sweep_telling_metric(&sweep);
    struct buf text = {0};
    for (const struct sweep_point *at = sweep.points; at < sweep.points + sweep.count; at++) {
        words_add_setting(&text, &scene->params[param], at->value);
        buf_add(&text, at->outcome.diverged ? ": blows up" : ": ");
        if (!at->outcome.diverged)
            add_metrics(&text, tutor->step, metric, at->outcome.metrics);
        buf_add(&text, ".");
        struct setup setup = sweep_setup_at(&sweep, (int)(at - sweep.points));
        struct warnings warnings = warnings_of(&setup, &at->outcome);
        for (int i = 0; !at->outcome.diverged && i < warnings.count; i++)
            buf_addf(&text, " Warning: %s", warnings.text[i]);
        buf_add(&text, "\n");
    }
    plain_say_and_free(plain, &text);
    sweep_free(&sweep);
}

static void add_sample(struct buf *out, const struct frames *frames, struct graph graph,
                       double time)
{
    const struct quantity *signals = frames->setup.scene->signals;
    const double *values = frames_signals(frames, frames_index_at(frames, time));
    add_figure(out, &signals[graph.signal], values[graph.signal]);
    if (graph.paired) {
        buf_add(out, " and ");
        add_figure(out, &signals[graph.second], values[graph.second]);
    }
    if (graph.against != AGAINST_TIME) {
        buf_add(out, " at ");
        add_figure(out, &signals[graph.against], values[graph.against]);
    }
}

void plain_say_point(const struct plain *plain, struct graph graph, double time)
{
    struct comparison runs = tutor_comparison(&plain->tutor);
    struct buf text = {0};
    buf_addf(&text, "At %s s: ", number_short(time).text);
    add_sample(&text, &runs.now->frames, graph, time);
    if (runs.before) {
        buf_addf(&text, "; %s, ", runs.before_name);
        add_sample(&text, &runs.before->frames, graph, time);
    }
    buf_add(&text, ".\n");
    plain_say_and_free(plain, &text);
}

// A short run is read step by step, since what it shows is usually what each step does.
void plain_say_trace(const struct plain *plain, struct graph graph)
{
    const struct frames *frames = &tutor_comparison(&plain->tutor).now->frames;
    bool whole = frames->count <= MOST_STEPS_SPOKEN;
    for (int i = 0; i < (whole ? frames->count : SPOKEN_POINTS); i++) {
        double share = frames_time(frames, frames->count - 1) * i / (SPOKEN_POINTS - 1);
        int frame = whole ? i : frames_index_at(frames, share + 1e-9);
        plain_say_point(plain, graph, frames_time(frames, frame));
    }
}
