// The period of a signal that swings about no known centre, from the times of its tops and bottoms.
#ifndef MODEL_PERIOD_H
#define MODEL_PERIOD_H

#include <stdbool.h>

// The tops, or the bottoms.
struct period_turns {
    int count;
    double first, last; // s
    double interval;    // s, between the last two
    double even_since;  // s: the turns have been evenly spaced since this one
    int even_intervals;
};

// A zeroed one is ready. It keeps no history, so a run of any length costs the same memory.
struct period {
    long samples;
    double times[2], values[2]; // of the last two samples, the older first
    double low, high;
    int way;                      // +1 on the way to a top, -1 to a bottom; 0 until it moves
    double extreme, extreme_time; // the furthest that it has gone that way, and when (s)
    struct period_turns turns[2];
};

void period_add(struct period *period, double time, double value);

// In s. NaN with no two tops or two bottoms, or if they come at uneven times.
double period_measured(const struct period *period);

#endif
