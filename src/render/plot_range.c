#include "render/plot_range.h"

#include <math.h>

#define NO_SPAN ((struct span){INFINITY, -INFINITY})
#define LARGEST 1e100
#define NOISE 1e-9 // a span narrower than this is rounding error

// A series is wild if its second half dwarfs its first, or if it is huge throughout.
#define RUNAWAY_GROWTH 5
#define HUGE_VALUE 1e3

// Wild series are still shown whole unless they would squeeze the others by this much.
#define WORST_SQUEEZE 6

static struct span join(struct span a, struct span b)
{
    return (struct span){fmin(a.low, b.low), fmax(a.high, b.high)};
}

static double peak(struct span span)
{
    return fmax(-span.low, span.high);
}

bool plot_range_holds(struct span span, double value)
{
    double slack = NOISE * (span.high - span.low);
    return value >= span.low - slack && value <= span.high + slack;
}

struct values {
    const struct plot_series *series;
    const enum plot_fault *faults; // or NULL
    const struct span *within;     // for the y of the points in this span of x; NULL for the x
    double floor;                  // values count only if above it
};

static struct span scan(struct values values, int from, int to)
{
    struct span span = NO_SPAN;
    for (int i = from; i < to; i++) {
        vec2 point = plot_point(values.series, i);
        double value = values.within ? point.y : point.x;
        if (!(value > values.floor && value < LARGEST) ||
            (values.faults && values.faults[i] == PLOT_BLOWN_UP) ||
            (values.within && !plot_range_holds(*values.within, point.x)))
            continue;
        span.low = value < span.low ? value : span.low;
        span.high = value > span.high ? value : span.high;
    }
    return span;
}

static struct span tamed(struct span calm, struct span wild)
{
    struct span all = join(calm, wild);
    double room = fmax(calm.high - calm.low, peak(calm) / 2);
    if (!(room > NOISE) || all.high - all.low < WORST_SQUEEZE * room)
        return all;
    return (struct span){fmax(all.low, calm.low - room / 2), fmin(all.high, calm.high + room / 2)};
}

static struct span range_of(const struct plot *plot, const struct span *within)
{
    struct span calm = NO_SPAN, wild = NO_SPAN;
    for (int i = 0; i < PLOT_STROKES; i++) {
        const struct plot_series *series = &plot->series[i];
        struct values values = {series, within && i == PLOT_NOW ? plot->faults : NULL, within,
                                !within && plot->log_x ? 1 / LARGEST : -LARGEST};
        int half = (series->count + 1) / 2;
        struct span early = scan(values, 0, half);
        struct span whole = join(early, scan(values, half, series->count));
        bool runs_away = peak(early) > 0 && peak(whole) > RUNAWAY_GROWTH * peak(early);
        if (!plot->fit_all && (runs_away || peak(whole) > HUGE_VALUE))
            wild = join(wild, whole);
        else
            calm = join(calm, whole);
    }
    return tamed(calm, wild);
}

static struct span opened(struct span span)
{
    if (!(span.low <= span.high))
        return (struct span){0, 1};
    if (peak(span) < NOISE)
        return (struct span){-1, 1};
    if (span.high - span.low < 1e-4 * peak(span))
        return (struct span){span.low - peak(span) / 10, span.high + peak(span) / 10};
    return span;
}

struct span plot_range_x(const struct plot *plot)
{
    struct span span = {fmin(plot->x_from, plot->x_to), fmax(plot->x_from, plot->x_to)};
    double least = plot->log_x ? 1 / LARGEST : -LARGEST;
    if (!(span.low < span.high && span.low > least && span.high < LARGEST))
        span = range_of(plot, NULL);
    if (!plot->log_x)
        return opened(span);
    if (!(span.low <= span.high))
        return (struct span){1, 10};
    return span.high > 1.001 * span.low ? span : (struct span){span.low / 2, span.high * 2};
}

struct span plot_range_y(const struct plot *plot, struct span x)
{
    struct span span = opened(range_of(plot, &x));
    // Zero is worth a little room: heights can then be compared.
    if (span.low > 0 && span.low < span.high / 3)
        span.low = 0;
    if (span.high < 0 && span.high > span.low / 3)
        span.high = 0;
    return span;
}
