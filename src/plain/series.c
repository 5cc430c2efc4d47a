// Plots and sweeps, read out a point a line.
#include "plain/plain.h"
#include "sim/param.h"
#include "sim/warnings.h"
#include "tutor/plots.h"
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

static void add_point(struct buf *out, const struct plain *plain, int point, int metric)
{
    const struct sweep *sweep = &plain->sweeps.now, *ghost = sweeps_ghost(&plain->sweeps);
    const struct outcome *outcome = &sweep->points[point].outcome;
    struct setup setup = sweep_setup_at(sweep, point);
    words_add_setting(out, &setup.scene->params[sweep->param], sweep->points[point].value);
    buf_add(out, outcome->diverged ? ": blows up" : ": ");
    if (!outcome->diverged)
        add_metrics(out, plain->tutor.step, metric, outcome->metrics);
    if (ghost) {
        const struct outcome *before = &ghost->points[point].outcome;
        buf_add(out, before->diverged ? "; before, it blew up" : "; before, ");
        if (!before->diverged)
            add_figure(out, &setup.scene->metrics[metric], before->metrics[metric]);
    }
    buf_add(out, ".");
    struct warnings warnings = warnings_of(&setup, outcome);
    for (int i = 0; !outcome->diverged && i < warnings.count; i++)
        buf_addf(out, " Warning: %s", warnings.text[i]);
    buf_add(out, "\n");
}

void plain_say_sweep(struct plain *plain, int param, int metric)
{
    const struct setup *setup = &plain->tutor.current;
    struct sweep_def def = sweep_teaching(setup, param);
    struct sweep *sweep = &plain->sweeps.now;
    struct error error;
    def.points = SPOKEN_POINTS;
    if (!sweeps_follow(&plain->sweeps, setup, def, &error)) {
        plain_say(plain, "No sweep: %s.", error.text);
        return;
    }
    tutor_note_tried(&plain->tutor, param);
    sweep_advance(sweep, INFINITY);
    if (metric == NONE)
        metric = sweep_telling_metric(sweep);
    struct buf text = {0};
    if (sweeps_ghost(&plain->sweeps)) {
        buf_add(&text, "The sweep before had ");
        sweeps_add_difference(&text, &plain->sweeps);
        buf_add(&text, ".\n");
    }
    for (int i = 0; i < sweep->count; i++)
        add_point(&text, plain, i, metric);
    sweeps_add_best_fit(&text, sweep, metric);
    plain_say_and_free(plain, &text);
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
    if (graph.tripled) {
        buf_add(out, " and ");
        add_figure(out, &signals[graph.third], values[graph.third]);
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
    if (!plots_add_measured_words(&text, &runs.now->frames, graph, time) && runs.before) {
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
        double share = frames_last_time(frames) * i / (SPOKEN_POINTS - 1);
        int frame = whole ? i : frames_index_at(frames, share + 1e-9);
        plain_say_point(plain, graph, frames_time(frames, frame));
    }
}
