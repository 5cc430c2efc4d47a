// A model's run in words: what its leading signal does, and any other that has a goal.
#include "model/names.h"

static void add_amount(struct buf *out, const char *lead, double value, double size,
                       const char *unit)
{
    // A model has no scale of its own, so what is too little to see depends on the signal.
    value = fabs(value) < NARRATION_STILL * size ? 0 : value;
    if (isnan(value))
        buf_addf(out, "%sno value", lead);
    else
        buf_addf(out, "%s%s%s%s", lead, number_short(value).text, *unit ? " " : "", unit);
}

static void add_course(struct buf *out, const struct recording *run, int signal)
{
    const struct quantity *quantity = &run->frames.setup.scene->signals[signal];
    double first = frames_signals(&run->frames, 0)[signal], last = run->outcome.final[signal];
    double low = run->signals[signal].whole.low, high = run->signals[signal].whole.high;
    double size = fmax(fabs(low), fabs(high)), slack = 0.01 * (high - low);
    buf_add(out, quantity->name);
    if (high - low <= NARRATION_STILL * size) {
        add_amount(out, " stays at ", first, size, quantity->unit);
        return;
    }
    add_amount(out, " goes from ", first, size, "");
    add_amount(out, " to ", last, size, quantity->unit);
    bool dips = low<fmin(first, last) - slack, peaks = high> fmax(first, last) + slack;
    if (dips)
        add_amount(out, ", down as far as ", low, size, "");
    if (peaks)
        add_amount(out, dips ? " and up to " : ", up as far as ", high, size, "");
}

static void add_metric(struct buf *out, enum summary_kind kind, double value)
{
    if (kind == SUMMARY_PERIOD && isnan(value))
        buf_add(out, "; it shows no steady period");
    else if (kind == SUMMARY_PERIOD)
        buf_addf(out, "; it repeats every %s s", number_short(value).text);
    else if (kind == SUMMARY_SETTLING_TIME && isnan(value))
        buf_add(out, "; it has not settled");
    else if (kind == SUMMARY_SETTLING_TIME)
        buf_addf(out, "; it settles after %s s", number_short(value).text);
}

// The call that a metric is, if it is just one on that signal.
static const struct model_definition *summary_of(const struct model *model,
                                                 const struct model_definition *metric, int signal)
{
    const struct model_definition *summary = model_named(model, metric->value.expr);
    if (metric->kind != DEFINED_METRIC || !summary || summary->kind != DEFINED_SUMMARY)
        return NULL;
    const struct model_definition *seen = model_named(model, summary->value.expr);
    return seen && seen->name == model->signals[signal].name ? summary : NULL;
}

static bool has_goal(const struct model *model, int signal)
{
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *summary = summary_of(model, &model->definitions[i], signal);
        if (summary && summary_has_goal(summary->summary))
            return true;
    }
    return false;
}

static void add_signal(struct buf *out, const struct recording *run, int signal)
{
    const struct model *model = run->frames.setup.scene->context;
    add_course(out, run, signal);
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *metric = &model->definitions[i];
        const struct model_definition *summary = summary_of(model, metric, signal);
        if (summary)
            add_metric(out, summary->summary, run->outcome.metrics[metric->index]);
    }
}

static void tell_of(struct buf *out, const struct recording *run, int leading)
{
    const struct setup *setup = &run->frames.setup;
    const struct model *model = setup->scene->context;
    add_signal(out, run, leading);
    for (int i = 0; i < model->scene.signal_count; i++) {
        if (i != leading && has_goal(model, i)) {
            buf_add(out, "; ");
            add_signal(out, run, i);
        }
    }
    if (run->outcome.time < setup->duration - 1 / setup->params[STEP_RATE])
        buf_addf(out, "; the run stops after %s s", number_short(run->outcome.time).text);
}

static void tell(struct buf *out, const struct recording *run)
{
    const struct model *model = run->frames.setup.scene->context;
    tell_of(out, run, model->choices[0].graph.signal);
}

const struct scene_narration model_narration = {tell, tell_of};
