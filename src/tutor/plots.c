#include "tutor/plots.h"

#include "base/mem.h"
#include "tutor/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { THEORY_POINTS = 240 };

static const double NEAR_LIMIT = 0.5; // of the limit

// A first word that it shares with `after` is not said again: "shoulder spin vs error".
static void add_name(struct buf *out, const struct quantity *quantity, const struct quantity *after)
{
    size_t word = strcspn(quantity->name, "_") + 1;
    struct number_text name = words_name(quantity);
    bool shared =
        after && word + 2 < strlen(name.text) && strncmp(quantity->name, after->name, word) == 0;
    buf_add(out, &name.text[shared ? word : 0]);
}

static void set_label(char *label, const struct quantity *quantity, bool unicode)
{
    struct buf unit = {0};
    tex_add_unit(&unit, quantity->unit, unicode);
    snprintf(label, PLOT_TEXT, "%s%s%s%s", words_name(quantity).text, unit.length ? " (" : "",
             buf_text(&unit), unit.length ? ")" : "");
    buf_free(&unit);
}

void plots_set_words(struct plot *plot, const struct quantity *y, const struct quantity *x,
                     bool unicode)
{
    static const struct quantity time = {.name = "time", .unit = "s"};
    struct buf title = {0}, unit = {0};
    set_label(plot->y_label, y, unicode);
    set_label(plot->x_label, x ? x : &time, unicode);
    buf_add(&title, plot->y_label);
    if (x) {
        buf_add(&title, " vs ");
        add_name(&title, x, y);
    }
    tex_add_unit(&unit, x ? x->unit : time.unit, unicode);
    snprintf(plot->title, sizeof plot->title, "%s", buf_text(&title));
    snprintf(plot->x_unit, sizeof plot->x_unit, "%s", buf_text(&unit));
    buf_free(&title);
    buf_free(&unit);
}

static struct plot_series series_of(const struct frames *frames, int signal, int against,
                                    const char *name)
{
    const double *signals = frames_signals(frames, 0);
    struct plot_series series = {.x = against == AGAINST_TIME ? frames->values : signals + against,
                                 .y = signals + signal,
                                 .stride = frames->width,
                                 .count = frames->count,
                                 .discrete = true};
    snprintf(series.name, sizeof series.name, "%s", name);
    return series;
}

// The length of the last word of `name`, with its underscore, if `other` ends in that word too.
static size_t shared_ending(const char *name, const char *other)
{
    const char *ending = strrchr(name, '_'), *last = strrchr(other, '_');
    return ending && strcmp(ending + 1, last ? last + 1 : other) == 0 ? strlen(ending) : 0;
}

// The legend has only the words that tell a curve from the one `beside` it: "asked", or "P".
static void add_curve(struct plot *plot, enum plot_stroke stroke, const struct frames *frames,
                      struct graph graph, int beside)
{
    const struct quantity *own = &frames->setup.scene->signals[graph.signal];
    const struct quantity *other = &frames->setup.scene->signals[beside];
    struct buf name = {0};
    add_name(&name, own, other);
    size_t ending = shared_ending(own->name, other->name);
    if (ending < name.length)
        name.data[name.length - ending] = '\0';
    if (ending > 0 && ending + 1 == name.length)
        name.data[0] = (char)toupper((unsigned char)name.data[0]);
    plot->series[stroke] = series_of(frames, graph.signal, graph.against, name.data);
    buf_free(&name);
}

static void add_curves(struct plot *plot, const struct frames *frames, struct graph graph)
{
    int first = graph.signal;
    add_curve(plot, PLOT_NOW, frames, graph, graph.second);
    graph.signal = graph.second;
    add_curve(plot, PLOT_SECOND, frames, graph, first);
    graph.signal = graph.third;
    if (graph.tripled)
        add_curve(plot, PLOT_THIRD, frames, graph, first);
}

// What three signals are parts of: "torque", for p_torque and its like.
static struct quantity subject_of(const struct quantity *signals, struct graph graph)
{
    struct quantity subject = signals[graph.signal];
    size_t ending = graph.tripled ? shared_ending(subject.name, signals[graph.second].name) : 0;
    if (ending > 0)
        subject.name += strlen(subject.name) - ending + 1;
    return subject;
}

static bool comes_near(const struct plot_series *series, double level)
{
    for (int i = 0; i < series->count; i++)
        if (plot_point(series, i).y / level > NEAR_LIMIT)
            return true;
    return false;
}

// A limit that the signal keeps well away from would only squeeze the curve.
static void add_limit(struct plot *plot, const struct setup *setup, int signal)
{
    const struct scene_curves *curves = setup->scene->curves;
    double limit = curves && curves->limit ? curves->limit(setup->params, signal) : 0;
    if (limit == 0)
        return;
    vec2 *points = plot->owned[1] = mem_alloc(6, sizeof *points);
    int count = 0;
    for (int side = -1; side <= 1; side += 2)
        if (comes_near(&plot->series[PLOT_NOW], side * limit)) {
            points[count++] = (vec2){plot->x_from, side * limit};
            points[count++] = (vec2){plot->x_to, side * limit};
            points[count++] = (vec2){NAN, NAN};
        }
    plot->series[PLOT_LIMIT] =
        (struct plot_series){&points->x, &points->y, 2, count, false, "limit"};
}

static void add_theory(struct plot *plot, const struct frames *run, struct graph graph)
{
    const struct scene_curves *curves = run->setup.scene->curves;
    if (!curves || !curves->theory || run->setup.push_count > 0)
        return;
    double end = frames_last_time(run);
    if (graph.against == AGAINST_TIME)
        end = fmin(end, plot->x_to);
    double *x = plot->owned[0] = mem_alloc(THEORY_POINTS, 2 * sizeof *x), *y = x + THEORY_POINTS;
    int count = 0;
    for (; count < THEORY_POINTS; count++) {
        double time = end * count / (THEORY_POINTS - 1);
        y[count] = curves->theory(run, graph.signal, time);
        x[count] = graph.against == AGAINST_TIME ? time : curves->theory(run, graph.against, time);
        if (!isfinite(x[count]) || !isfinite(y[count]))
            break;
    }
    if (count > 1)
        plot->series[PLOT_THEORY] = (struct plot_series){x, y, 1, count, false, "theory"};
}

vec2 plots_cursor(struct comparison runs, struct graph graph, double time)
{
    struct plot_series now = series_of(&runs.now->frames, graph.signal, graph.against, "");
    return plot_point(&now, frames_index_at(&runs.now->frames, time));
}

struct plot plots_of_runs(struct comparison runs, struct graph graph, double time, bool unicode)
{
    const struct frames *now = &runs.now->frames;
    const struct quantity *signals = now->setup.scene->signals;
    bool timed = graph.against == AGAINST_TIME;
    struct plot plot = {.stems = timed, .has_cursor = !isnan(time)};
    struct quantity subject = subject_of(signals, graph);
    plots_set_words(&plot, &subject, timed ? NULL : &signals[graph.against], unicode);
    plot.series[PLOT_NOW] = series_of(now, graph.signal, graph.against, "now");
    if (graph.paired)
        add_curves(&plot, now, graph);
    if (runs.before && !graph.tripled)
        plot.series[PLOT_BEFORE] =
            series_of(&runs.before->frames, graph.signal, graph.against, runs.before_name);
    plot.cursor = plots_cursor(runs, graph, time);
    bool measured = plots_add_measured(&plot, now, graph);
    if (timed && !measured)
        plots_choose_times(&plot, runs, graph);
    if (timed) {
        plots_add_marks(&plot, runs, graph, unicode);
        add_limit(&plot, &now->setup, graph.signal);
    }
    // With a run or data to match, that is the thing to compare with.
    if (!runs.step->hides_theory && !measured && (!runs.before || comparison_is_change(runs)))
        add_theory(&plot, now, graph);
    return plot;
}

struct graph_list {
    const struct graph *shown;
    struct graph *graphs;
    int count, most;
};

static bool same_curve(struct graph a, struct graph b)
{
    return a.signal == b.signal && a.against == b.against;
}

static void offer(struct graph_list *list, struct graph graph)
{
    bool taken = list->shown && same_curve(*list->shown, graph);
    for (int i = 0; i < list->count; i++)
        taken |= same_curve(list->graphs[i], graph);
    if (!taken && list->count < list->most)
        list->graphs[list->count++] = graph;
}

int plots_spare(const struct step *step, const struct graph *shown, struct graph *graphs, int most)
{
    const struct scene *scene = step->setup.scene;
    struct graph_list list = {shown, graphs, 0, most};
    for (int i = 0; i < step->graph_count; i++)
        offer(&list, step->graphs[i]);
    for (int i = 0; scene->curves && i < scene->curves->choice_count; i++) {
        const struct curve_choice *choice = &scene->curves->choices[i];
        if (!choice->suits || choice->suits(step->setup.params))
            offer(&list, choice->graph);
    }
    for (int i = 0; !scene->curves && i < scene->signal_count; i++)
        offer(&list, (struct graph)GRAPH_OF(i));
    return list.count;
}

int plots_usual(const struct step *step, struct graph *graphs, int most)
{
    int wanted = step->graph_count > 0 ? step->graph_count : 1;
    return plots_spare(step, NULL, graphs, wanted < most ? wanted : most);
}
