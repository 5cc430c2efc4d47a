// How much of a run a plot shows. What takes a few steps would be lost in the whole of it.
#include "base/number.h"
#include "tutor/player.h"
#include "tutor/plots.h"

#include <stdio.h>

enum {
    LEAST_FLIPS = 4,   // in a row, to count as flipping
    LATEST_ONSET = 12, // steps
    MOST_STEPS = 14,   // that are shown of flipping, from its onset
    LEAST_STEPS = 8,   // that are shown of anything else
};

static const double GROWTH_SHOWN = 6;                     // times the first flip
static const double FLATTENING = 1e4, RUNAWAY_SHOWN = 30; // times as far as in the first half
static const double CYCLES_SHOWN = 2;
static const double STILL = 0.01; // of a curve's whole height

static double rise(const struct plot_series *series, int i)
{
    return plot_point(series, i + 1).y - plot_point(series, i).y;
}

static bool turns_back(const struct plot_series *series, int i)
{
    return rise(series, i) * rise(series, i + 1) < 0;
}

// The point from which a curve turns back at every step, if that begins early; or -1.
static int flipping_onset(const struct plot_series *series)
{
    for (int i = 0, flips = 0; i + 2 < series->count && i - flips <= LATEST_ONSET; i++) {
        flips = turns_back(series, i) ? flips + 1 : 0;
        if (flips == LEAST_FLIPS || (flips > 0 && i + 3 == series->count))
            return i + 1 - flips;
    }
    return -1;
}

// The last point worth showing of a curve that flips and does not die away; or 0 for any other.
static int end_of_flipping(const struct plot_series *series)
{
    int onset = flipping_onset(series);
    if (onset < 0)
        return 0;
    double first = fabs(rise(series, onset));
    int last = onset + LEAST_FLIPS < series->count ? onset + LEAST_FLIPS : series->count - 1;
    while (last < onset + MOST_STEPS && last + 1 < series->count &&
           fabs(rise(series, last - 1)) < GROWTH_SHOWN * first)
        last++;
    return turns_back(series, last - 2) && fabs(rise(series, last - 1)) > first / 4 ? last : 0;
}

// The time after which a curve no longer moves to the eye, and no less than a few steps.
static double end_of_motion(const struct plot_series *series)
{
    if (series->count == 0)
        return 0;
    double low = INFINITY, high = -INFINITY, rest = plot_point(series, series->count - 1).y;
    for (int i = 0; i < series->count; i++) {
        double y = plot_point(series, i).y;
        low = y < low ? y : low;
        high = y > high ? y : high;
    }
    int last = series->count - 1;
    while (last > LEAST_STEPS / 2 &&
           fabs(plot_point(series, last - 1).y - rest) <= STILL * (high - low))
        last--;
    return high > low ? plot_point(series, last).x : 0;
}

static void show_first_steps(struct plot *plot, const struct plot_series *series, int steps)
{
    plot->x_to = plot_point(series, steps).x;
    plot->fit_all = true;
    if (steps + 1 < series->count && series == &plot->series[PLOT_NOW])
        snprintf(plot->note, sizeof plot->note, "first %d steps", steps);
}

static bool shows_lag(const struct scene *scene, struct graph graph)
{
    for (int i = 0; graph.paired && scene->curves && i < scene->curves->figure_count; i++)
        if (scene->curves->figures[i].feature == FEATURE_LAG &&
            scene->curves->figures[i].signal == graph.signal)
            return true;
    return false;
}

// A lag is a small part of a cycle, so it needs a close look at the first few.
static double end_of_first_cycles(const struct plot_series *target)
{
    double first = NAN;
    for (int i = 0; i < target->count; i++) {
        if (!plots_is_peak(target, i, 1))
            continue;
        if (!isnan(first))
            return CYCLES_SHOWN * (plot_point(target, i).x - first);
        first = plot_point(target, i).x;
    }
    return INFINITY;
}

static bool is_noisy(const struct recording *run)
{
    const struct scene_curves *curves = run ? run->frames.setup.scene->curves : NULL;
    return curves && curves->is_noisy && curves->is_noisy(run->frames.setup.params);
}

static double reach_until(const struct plot_series *series, int last)
{
    double reach = 0;
    for (int i = 0; i <= last; i++)
        reach = fmax(reach, fabs(plot_point(series, i).y - plot_point(series, 0).y));
    return reach;
}

// The end of a blow-up can be so large that all before it would be a flat line.
static void leave_out_runaway(struct plot *plot, const struct plot_series *series)
{
    int last = series->count - 1;
    if (!(reach_until(series, last) > FLATTENING * reach_until(series, last / 2)))
        return;
    while (last > LEAST_STEPS && reach_until(series, last / 2) > 0 &&
           reach_until(series, last) > RUNAWAY_SHOWN * reach_until(series, last / 2))
        last -= 1 + last / 50;
    if (last == series->count - 1)
        return;
    plot->x_to = plot_point(series, last).x;
    snprintf(plot->note, sizeof plot->note, "first %s s", number_short(plot->x_to).text);
}

void plots_choose_times(struct plot *plot, struct comparison runs, struct graph graph)
{
    const struct plot_series *now = &plot->series[PLOT_NOW], *before = &plot->series[PLOT_BEFORE];
    plot->x_to = runs.now->done ? player_end(runs) : runs.now->frames.setup.duration;
    int steps = is_noisy(runs.now) ? 0 : end_of_flipping(now);
    if (steps > 0) {
        show_first_steps(plot, now, steps);
        return;
    }
    if (runs.now->outcome.diverged)
        leave_out_runaway(plot, now);
    if (!runs.now->done || runs.now->outcome.diverged || (runs.before && !runs.before->done))
        return;
    const struct setup *setup = &runs.now->frames.setup;
    if (shows_lag(setup->scene, graph) && setup->push_count == 0)
        plot->x_to = fmin(plot->x_to, end_of_first_cycles(&plot->series[PLOT_SECOND]));
    steps = is_noisy(runs.before) ? 0 : end_of_flipping(before);
    double still = fmax(end_of_motion(now), end_of_motion(&plot->series[PLOT_SECOND]));
    still = fmax(still, steps > 0 ? plot_point(before, steps).x / 2 : end_of_motion(before));
    if (still > 0 && still < plot->x_to / 4)
        plot->x_to = 2 * still;
    if (steps > 0 && plot->x_to <= plot_point(before, steps).x)
        show_first_steps(plot, before, steps);
}
