// Finds on a curve the figures that a step measures. The values in the labels are the run's own
// metrics; the curve only says where to put them.
#include "tutor/plots.h"
#include "tutor/words.h"

#include <stdio.h>
#include <string.h>

static const double SETTLING_BAND = 0.02;
static const vec2 NOWHERE = {NAN, NAN};

static struct plot_mark height_at(vec2 point, double goal)
{
    return (struct plot_mark){.kind = PLOT_MARK_HEIGHT, .from = {point.x, goal}, .to = point};
}

static struct plot_mark width_from(vec2 point, double to)
{
    return (struct plot_mark){.kind = PLOT_MARK_WIDTH, .from = point, .to = {to, point.y}};
}

static struct plot_mark point_at(vec2 point)
{
    return (struct plot_mark){.kind = PLOT_MARK_POINT, .to = point};
}

bool plots_is_peak(const struct plot_series *curve, int i, double way)
{
    double y = way * plot_point(curve, i).y;
    return i > 0 && i + 1 < curve->count && y > way * plot_point(curve, i - 1).y &&
           y >= way * plot_point(curve, i + 1).y;
}

static vec2 first_peak_past(const struct plot_series *curve, double goal)
{
    double way = -copysign(1, plot_point(curve, 0).y - goal);
    vec2 peak = NOWHERE;
    for (int i = 0; i < curve->count; i++) {
        vec2 point = plot_point(curve, i);
        if (way * (point.y - goal) > 0 && !(way * point.y <= way * peak.y))
            peak = point;
        else if (way * (point.y - goal) < 0 && !isnan(peak.x))
            break;
    }
    return peak;
}

static vec2 last_peak(const struct plot_series *curve, double until)
{
    for (int i = curve->count - 1; i > 0; i--)
        if (plot_point(curve, i).x <= until &&
            plots_is_peak(curve, i, copysign(1, plot_point(curve, i).y)))
            return plot_point(curve, i);
    return NOWHERE;
}

static vec2 top_nearest(const struct plot_series *curve, double time)
{
    vec2 top = NOWHERE;
    for (int i = 0; i < curve->count; i++)
        if (plots_is_peak(curve, i, 1) &&
            !(fabs(plot_point(curve, i).x - time) >= fabs(top.x - time)))
            top = plot_point(curve, i);
    return top;
}

static vec2 point_of_size(const struct plot_series *curve, double size)
{
    vec2 best = plot_point(curve, 0);
    for (int i = 1; i < curve->count; i++)
        if (fabs(fabs(plot_point(curve, i).y) - size) < fabs(fabs(best.y) - size))
            best = plot_point(curve, i);
    return best;
}

static vec2 point_of_value(const struct plot_series *curve, double value)
{
    vec2 best = plot_point(curve, 0);
    for (int i = 1; i < curve->count; i++)
        if (fabs(plot_point(curve, i).y - value) < fabs(best.y - value))
            best = plot_point(curve, i);
    return best;
}

static struct plot_mark period_of(const struct plot_series *curve, double period)
{
    vec2 top = top_nearest(curve, 0);
    // Released from rest above zero, it starts at a top.
    if (plot_point(curve, 0).y > 0 && top.x > 0.9 * period)
        top = plot_point(curve, 0);
    return width_from(top, top.x + period);
}

static struct plot_mark lag_of(const struct plot *plot)
{
    vec2 target = top_nearest(&plot->series[PLOT_SECOND], 0.6 * plot->x_to);
    return width_from(target, top_nearest(&plot->series[PLOT_NOW], target.x).x);
}

// A curve that starts at its goal has no first error, but is on the band's edge as it settles.
static double settling_band(const struct plot_series *curve, double settled, double goal)
{
    vec2 last = plot_point(curve, 0);
    if (last.y != goal)
        return SETTLING_BAND * fabs(last.y - goal);
    for (int i = 1; i < curve->count; i++) {
        vec2 next = plot_point(curve, i);
        if (next.x >= settled)
            return fabs(last.y + (next.y - last.y) * (settled - last.x) / (next.x - last.x) - goal);
        last = next;
    }
    return 0;
}

static struct plot_mark locate(const struct plot *plot, enum curve_feature feature, double value,
                               double goal)
{
    const struct plot_series *curve = &plot->series[PLOT_NOW];
    vec2 end = plot_point(curve, curve->count - 1);
    double band = settling_band(curve, value, goal);
    switch (feature) {
    case FEATURE_MOMENT:
        return (struct plot_mark){.kind = PLOT_MARK_PLACE, .to = {value, 0}};
    case FEATURE_SETTLING:
        return (struct plot_mark){
            .kind = PLOT_MARK_BAND, .from = {0, goal - band}, .to = {value, goal + band}};
    case FEATURE_OVERSHOOT:
        return height_at(value > 0 ? first_peak_past(curve, goal) : NOWHERE, goal);
    case FEATURE_PERIOD:
        return period_of(curve, value);
    case FEATURE_LAG:
        return lag_of(plot);
    case FEATURE_LAST_PEAK:
        return height_at(last_peak(curve, plot->x_to), goal);
    case FEATURE_SIZE:
        return point_at(point_of_size(curve, value));
    case FEATURE_VALUE:
        return point_at(point_of_value(curve, value));
    case FEATURE_MEAN:
        return width_from((vec2){0, value}, fmin(end.x, plot->x_to));
    case FEATURE_FIRST_STEP:
        return point_at(curve->count > 1 ? plot_point(curve, 1) : NOWHERE);
    case FEATURE_LATE_MEAN:
        return width_from((vec2){end.x / 2, value}, end.x);
    default:
        return point_at((vec2){fmin(end.x, plot->x_to), end.y});
    }
}

// "15→43%" after a change, and otherwise "43%".
static void set_label(struct plot_mark *mark, struct comparison runs, int metric, bool unicode)
{
    const struct quantity *quantity = &runs.step->setup.scene->metrics[metric];
    struct number_text now = words_figure(quantity, runs.now->outcome.metrics[metric]);
    struct buf text = {0};
    double before = comparison_is_change(runs) ? runs.before->outcome.metrics[metric] : (double)NAN;
    if (isfinite(before) && strcmp(words_figure(quantity, before).text, now.text) != 0)
        buf_addf(&text, "%s%s", words_figure(quantity, before).text, unicode ? "→" : " to ");
    buf_addf(&text, "%s%s", now.text, *quantity->unit && *quantity->unit != '%' ? " " : "");
    tex_add_unit(&text, quantity->unit, unicode);
    snprintf(mark->name, sizeof mark->name, "%s", words_name(quantity).text);
    snprintf(mark->value, sizeof mark->value, "%s", text.data);
    buf_free(&text);
}

static const struct curve_figure *figure_for(const struct setup *setup, int metric, int signal)
{
    const struct scene_curves *curves = setup->scene->curves;
    for (int i = 0; curves && i < curves->figure_count; i++) {
        const struct curve_figure *figure = &curves->figures[i];
        if (figure->signal == signal && (!figure->holds || figure->holds(setup->params)) &&
            strcmp(figure->metric, setup->scene->metrics[metric].name) == 0)
            return figure;
    }
    return NULL;
}

static void mark_blow_up(struct plot *plot)
{
    const struct plot_series *curve = &plot->series[PLOT_NOW];
    int last = curve->count - 1;
    while (last > 0 && plot_point(curve, last).x > plot->x_to)
        last--;
    plot->marks[plot->mark_count++] = (struct plot_mark){
        .kind = PLOT_MARK_POINT, .to = plot_point(curve, last), .name = "blows up", .bad = true};
}

void plots_add_marks(struct plot *plot, struct comparison runs, struct graph graph, bool unicode)
{
    if (runs.now->outcome.diverged)
        mark_blow_up(plot);
    for (int i = 0; i < runs.step->mark_count && plot->mark_count < PLOT_MARKS; i++) {
        int metric = runs.step->marks[i];
        double value = runs.now->outcome.metrics[metric];
        const struct curve_figure *figure =
            figure_for(&runs.now->frames.setup, metric, graph.signal);
        if (!figure || !isfinite(value))
            continue;
        const struct scene_curves *curves = runs.now->frames.setup.scene->curves;
        double goal = curves->goal ? curves->goal(&runs.now->frames, figure->metric) : 0;
        struct plot_mark mark = locate(plot, figure->feature, value, goal);
        if (!isfinite(mark.to.x) || !isfinite(mark.to.y))
            continue;
        set_label(&mark, runs, metric, unicode);
        plot->marks[plot->mark_count++] = mark;
    }
}
