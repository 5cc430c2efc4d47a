#include "model/period.h"

#include <math.h>

static const double LEAST_SWING = 1e-6; // of the signal's range: less is not a turn
static const double ROUNDING = 1e-9;    // of its size: likewise
static const double EVEN = 0.1;         // by which one interval may differ from the last
enum { LEAST_EVEN = 3 };                // intervals in a row that are needed after an uneven one

// When the parabola through the last two samples and this one turns.
static double vertex(const struct period *period, double time, double value)
{
    const double *times = period->times, *values = period->values;
    double before = (values[1] - values[0]) / (times[1] - times[0]);
    double after = (value - values[1]) / (time - times[1]);
    return (times[0] + times[1]) / 2 + (time - times[0]) / 2 * before / (before - after);
}

static void note_turn(struct period_turns *turns, double time)
{
    double interval = time - turns->last;
    if (turns->count == 0) {
        turns->first = turns->even_since = time;
    } else if (turns->count > 1 && fabs(interval - turns->interval) > EVEN * interval) {
        turns->even_since = turns->last;
        turns->even_intervals = 1;
    } else {
        turns->even_intervals++;
    }
    turns->interval = interval;
    turns->last = time;
    turns->count++;
}

// A signal that is let go from rest starts at a turn.
static void note_start(struct period *period, double time, double value)
{
    double turn = vertex(period, time, value);
    period->extreme = period->values[0];
    period->extreme_time = fabs(turn - period->times[0]) <= time - period->times[1] ? turn : NAN;
}

static void follow(struct period *period, double time, double value)
{
    double last = period->values[1], way = period->way;
    if (way * (last - period->extreme) > 0 && way * (value - last) <= 0) {
        period->extreme = last;
        period->extreme_time = vertex(period, time, value);
    }
    double back = value - period->extreme;
    double least = LEAST_SWING * (period->high - period->low) + ROUNDING * fabs(value);
    if (way * back > 0 || fabs(back) <= least)
        return;
    period->way = back > 0 ? 1 : -1;
    if (!isnan(period->extreme_time))
        note_turn(&period->turns[back > 0], period->extreme_time);
}

void period_add(struct period *period, double time, double value)
{
    period->low = period->samples == 0 || value < period->low ? value : period->low;
    period->high = period->samples == 0 || value > period->high ? value : period->high;
    if (period->samples == 2)
        note_start(period, time, value);
    if (period->samples++ >= 2)
        follow(period, time, value);
    period->times[0] = period->times[1];
    period->values[0] = period->values[1];
    period->times[1] = time;
    period->values[1] = value;
}

// After an uneven start, the even part must be most of it.
double period_measured(const struct period *period)
{
    double span = 0;
    int intervals = 0;
    for (const struct period_turns *turns = period->turns; turns < period->turns + 2; turns++) {
        double even = turns->last - turns->even_since;
        if (turns->even_since != turns->first &&
            (turns->even_intervals < LEAST_EVEN || 2 * even < turns->last - turns->first))
            return NAN;
        span += even;
        intervals += turns->even_intervals;
    }
    return intervals > 0 ? span / intervals : (double)NAN;
}
