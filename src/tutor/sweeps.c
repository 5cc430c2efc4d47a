#include "tutor/sweeps.h"

#include "base/mem.h"
#include "sim/measured.h"
#include "sim/param.h"
#include "sim/warnings.h"
#include "tutor/plots.h"
#include "tutor/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_sweep_of(const struct sweep *sweep, struct setup setup, int param)
{
    setup.params[param] = sweep->setup.params[param];
    return sweep->count > 0 && sweep->param == param && setup_equal(&setup, &sweep->setup);
}

static void forget(struct sweep **sweep)
{
    if (*sweep)
        sweep_free(*sweep);
    free(*sweep);
    *sweep = NULL;
}

void sweeps_pause(struct sweeps *sweeps)
{
    if (sweeps->now.done < sweeps->now.count)
        sweep_free(&sweeps->now);
}

bool sweeps_follow(struct sweeps *sweeps, const struct setup *setup, struct sweep_def def,
                   struct error *error)
{
    struct sweep *now = &sweeps->now;
    if (is_sweep_of(now, *setup, def.param))
        return true;
    sweeps_pause(sweeps);
    if (now->count > 0) {
        struct sweep *earlier = mem_alloc(1, sizeof *earlier);
        *earlier = *now;
        forget(&sweeps->earlier[now->param]);
        sweeps->earlier[now->param] = earlier;
    }
    return sweep_start(now, setup, def, error);
}

void sweeps_free(struct sweeps *sweeps)
{
    sweep_free(&sweeps->now);
    for (int i = 0; i < COUNT(sweeps->earlier); i++)
        forget(&sweeps->earlier[i]);
}

const struct sweep *sweeps_ghost(const struct sweeps *sweeps)
{
    const struct sweep *now = &sweeps->now, *earlier = sweeps->earlier[now->param];
    return now->count > 0 && earlier && !is_sweep_of(earlier, now->setup, now->param) ? earlier
                                                                                      : NULL;
}

void sweeps_add_difference(struct buf *out, const struct sweeps *sweeps)
{
    words_add_difference(out, &sweeps_ghost(sweeps)->setup, &sweeps->now.setup, sweeps->now.param);
}

// The point with the least misfit; -1 if there is none, or the metric is not a misfit.
static int best_fit(const struct sweep *sweep, int metric)
{
    const struct measured *measured = sweep->setup.scene->measured;
    double least = INFINITY;
    int best = -1;
    for (int i = 0; measured && metric >= measured_metric(measured, 0) && i < sweep->done; i++)
        if (sweep->points[i].outcome.metrics[metric] < least) {
            least = sweep->points[i].outcome.metrics[metric];
            best = i;
        }
    return best;
}

void sweeps_add_best_fit(struct buf *out, const struct sweep *sweep, int metric)
{
    const struct scene *scene = sweep->setup.scene;
    int best = best_fit(sweep, metric);
    if (best < 0)
        return;
    buf_addf(out, "Of these, %s is least at ", words_name(&scene->metrics[metric]).text);
    words_add_setting(out, &scene->params[sweep->param], sweep->points[best].value);
    buf_add(out, ", where it is ");
    words_add_amount(out, &scene->metrics[metric], sweep->points[best].outcome.metrics[metric]);
    bool at_end = (best == 0 || best == sweep->count - 1) && !scene->params[sweep->param].choices;
    buf_add(out, at_end ? ". That is an end of the range, so the best may lie beyond.\n" : ".\n");
}

// The points are far apart, so the note gives those on either side, and not the best as if exact.
static void note_best_fit(struct plot *plot, const struct sweep *sweep, int metric)
{
    int best = best_fit(sweep, metric);
    if (best > 0 && best + 1 < sweep->done && !plot->x_names)
        snprintf(plot->note, sizeof plot->note, "least: %s to %s",
                 number_short(sweep->points[best - 1].value).text,
                 number_short(sweep->points[best + 1].value).text);
}

// What a plot holds of one sweep. The arrays follow it in the same block.
struct swept {
    double *x, *measured, *theory;
    enum plot_fault *faults;
    int count, theory_count;
    double values[];
};

static struct swept *gather(const struct sweep *sweep, int metric)
{
    size_t count = (size_t)sweep->done;
    struct swept *swept = mem_alloc(1, sizeof *swept + 4 * count * sizeof(double));
    swept->x = swept->values;
    swept->measured = swept->x + count;
    swept->theory = swept->measured + count;
    swept->faults = (void *)(swept->theory + count);
    swept->count = sweep->done;
    for (int i = 0; i < swept->count; i++) {
        const struct outcome *outcome = &sweep->points[i].outcome;
        swept->x[i] = sweep->points[i].value;
        swept->measured[i] = outcome->metrics[metric];
        swept->theory[i] = outcome->theory[metric];
        struct setup setup = sweep_setup_at(sweep, i);
        bool warned = warnings_of(&setup, outcome).count > 0;
        swept->faults[i] = outcome->diverged ? PLOT_BLOWN_UP : warned ? PLOT_DOUBTFUL : PLOT_SOUND;
        if (isfinite(swept->theory[i]))
            swept->theory_count = swept->count;
    }
    return swept;
}

// The legend names the ghost by its setting, if just one differs.
static void add_ghost(struct plot *plot, const struct sweeps *sweeps, int metric)
{
    struct swept *swept = plot->owned[1] = gather(sweeps_ghost(sweeps), metric);
    struct plot_series *series = &plot->series[PLOT_BEFORE];
    for (int i = 0; i < swept->count; i++)
        if (swept->faults[i] == PLOT_BLOWN_UP)
            swept->measured[i] = NAN;
    *series = (struct plot_series){
        swept->x, swept->measured, 1, swept->count, plot->series[PLOT_NOW].discrete, "before"};
    struct buf difference = {0};
    sweeps_add_difference(&difference, sweeps);
    if (!strchr(difference.data, ','))
        snprintf(series->name, sizeof series->name, "before: %s", difference.data);
    buf_free(&difference);
}

struct plot sweeps_plot(const struct sweeps *sweeps, int metric, double value, bool unicode)
{
    const struct sweep *sweep = &sweeps->now;
    const struct quantity *measured = &sweep->setup.scene->metrics[metric];
    const struct param fitted = setup_param(&sweep->setup, sweep->param), *param = &fitted;
    struct swept *swept = gather(sweep, metric);
    bool discrete = param->choices || param->whole;
    double margin = param->choices ? 0.5 : 0;
    struct plot plot = {
        .x_names = param->choices,
        .stems = param->choices != NULL,
        .log_x = param_is_logarithmic(param),
        .x_from = param_span(param).low - margin,
        .x_to = param_span(param).high + margin,
        .series[PLOT_NOW] = {swept->x, swept->measured, 1, swept->count, discrete, "now"},
        .series[PLOT_THEORY] = {swept->x, swept->theory, 1, swept->theory_count, discrete,
                                "theory"},
        .faults = swept->faults,
        .marks = {{.kind = PLOT_MARK_PLACE, .to = {value, 0}}},
        .mark_count = !isnan(value),
        .owned = {swept}};
    plots_set_words(&plot, measured, &param->is, unicode);
    if (!isnan(value))
        snprintf(plot.marks->name, sizeof plot.marks->name, "%s = %s", param->is.name,
                 param_text(param, value).text);
    note_best_fit(&plot, sweep, metric);
    if (sweeps_ghost(sweeps))
        add_ghost(&plot, sweeps, metric);
    if (sweep->done < sweep->count)
        snprintf(plot.note, sizeof plot.note, "%d/%d", sweep->done, sweep->count);
    return plot;
}
