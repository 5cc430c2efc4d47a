// The plot of a signal, and of a sweep.
#include "base/text.h"
#include "render/plot.h"
#include "sim/param.h"
#include "tui/chrome.h"
#include "tui/panes.h"
#include "tutor/words.h"

#include <stdlib.h>
#include <string.h>

// Returns the column after it.
static int draw_title(struct grid area, const struct quantity *y, const struct quantity *x,
                      bool unicode)
{
    struct buf title = {0};
    buf_addf(&title, " %s", words_name(y).text);
    if (*y->unit) {
        buf_add(&title, " (");
        tex_add_unit(&title, y->unit, unicode);
        buf_add(&title, ")");
    }
    if (x) {
        // A first word that the two share is said once: "shoulder spin vs error".
        size_t word = strcspn(x->name, "_") + 1;
        bool shared = x->name[word - 1] && strncmp(x->name, y->name, word) == 0;
        buf_addf(&title, " vs %s", &words_name(x).text[shared ? word : 0]);
    }
    int end = grid_textf(area, 1, 0, ROLE_PLAIN, "%s ", title.data);
    buf_free(&title);
    return end;
}

static void draw_ghost_key(struct grid area, int from, const char *name)
{
    int x = area.width - text_width(plot_key(PLOT_BEFORE)) - text_width(name) - 3;
    if (x >= from)
        grid_textf(area, x, 0, ROLE_GHOST, " %s %s ", plot_key(PLOT_BEFORE), name);
}

static struct grid clear_under_rule(struct grid area, bool unicode)
{
    grid_fill(area, ' ', ROLE_PLAIN);
    return chrome_rule(area, unicode);
}

// A step with no graph of its own has a blank in that place, which gives the picture the room.
static int own_graphs(const struct step *step)
{
    return step->graph_count > 0 ? step->graph_count : 1;
}

int pane_graph_count(const struct step *step)
{
    return own_graphs(step) + step->setup.scene->signal_count;
}

static struct graph graph_at(const struct step *step, int index)
{
    if (index < step->graph_count)
        return step->graphs[index];
    return (struct graph){.signal = index > 0 ? index - own_graphs(step) : 0,
                          .against = AGAINST_TIME};
}

static struct plot_series series_of(const struct frames *frames, struct graph graph, double time)
{
    const double *signals = frames_signals(frames, 0);
    return (struct plot_series){.x = graph.against == AGAINST_TIME ? frames->values
                                                                   : signals + graph.against,
                                .y = signals + graph.signal,
                                .stride = frames->width,
                                .count = frames->count,
                                .shown = frames_index_at(frames, time) + 1};
}

void pane_graph(const struct app *app, struct grid area)
{
    struct comparison runs = app_runs(app);
    const struct step *step = runs.step;
    if (area.height == 0)
        return;
    struct graph graph = graph_at(step, app->graph);
    const struct quantity *signals = step->setup.scene->signals;
    const struct quantity *against = graph.against == AGAINST_TIME ? NULL : &signals[graph.against];
    struct plot plot = {.x_unit = graph.against == AGAINST_TIME ? "s" : against->unit,
                        .braille = app->braille,
                        .cursor = true};
    plot.series[PLOT_NOW] = series_of(&runs.now->frames, graph, app->player.time);
    if (runs.before)
        plot.series[PLOT_BEFORE] = series_of(&runs.before->frames, graph, INFINITY);
    if (graph.against == AGAINST_TIME)
        plot.x_to = runs.now->done ? player_end(runs) : runs.now->frames.setup.duration;
    plot_draw(clear_under_rule(area, app->unicode), &plot);
    int end = draw_title(area, &signals[graph.signal], against, app->unicode);
    if (runs.before)
        draw_ghost_key(area, end, runs.before_name);
}

static void draw_sweep_legend(const struct app *app, struct grid line, bool theory, bool unstable)
{
    const struct sweep *sweep = &app->sweep;
    const struct param *param = &sweep->setup.scene->params[sweep->param];
    int x = grid_text(line, 1, 0, "| now", ROLE_PLAIN);
    if (theory)
        x = grid_textf(line, x + 2, 0, ROLE_TARGET, "%s theory", plot_key(PLOT_THEORY));
    if (unstable)
        x = grid_text(line, x + 2, 0, "/// blows up", ROLE_BAD);
    for (int i = 0; param->choices && param->choices[i]; i++)
        x = grid_textf(line, x + 1, 0, ROLE_PLAIN, "%d=%s", i, param->choices[i]);
    if (sweep->done < sweep->count)
        grid_textf(line, x + 2, 0, ROLE_PLAIN, "%d/%d", sweep->done, sweep->count);
}

void pane_sweep(const struct app *app, struct grid area)
{
    const struct sweep *sweep = &app->sweep;
    if (area.height == 0 || sweep->count == 0)
        return;
    const struct param *param = &sweep->setup.scene->params[sweep->param];
    int metric = app_swept_metric(app);
    double x[SWEEP_POINTS], measured[SWEEP_POINTS], theory[SWEEP_POINTS];
    bool unstable[SWEEP_POINTS], any_theory = false, any_unstable = false;
    for (int i = 0; i < sweep->done; i++) {
        const struct outcome *outcome = &sweep->points[i].outcome;
        x[i] = sweep->points[i].value;
        measured[i] = outcome->metrics[metric];
        theory[i] = outcome->theory[metric];
        unstable[i] = outcome->diverged;
        any_theory |= isfinite(theory[i]) != 0;
        any_unstable |= unstable[i];
    }
    struct plot plot = {.x_unit = param->is.unit,
                        .log_x = param_is_logarithmic(param),
                        .braille = app->braille,
                        .x_from = param_span(param).low,
                        .x_to = param_span(param).high,
                        .marked = true,
                        .mark_x = app->tutor.current.params[sweep->param],
                        .unstable = unstable};
    plot.series[PLOT_NOW] = (struct plot_series){x, measured, 1, sweep->done, sweep->done};
    plot.series[PLOT_THEORY] = (struct plot_series){x, theory, 1, sweep->done, sweep->done};
    struct grid inside = clear_under_rule(area, app->unicode);
    plot_draw(grid_view(inside, 0, 0, inside.width, inside.height - 1), &plot);
    draw_title(area, &sweep->setup.scene->metrics[metric], &param->is, app->unicode);
    draw_sweep_legend(app, grid_view(inside, 0, inside.height - 1, inside.width, 1), any_theory,
                      any_unstable);
}
