#include "terminal/host_pace.h"

#include <math.h>

// An idle host wakes a process within a millisecond or two.
static const double LATE = 0.006;

// The two balance when ln(1 / EASE) / ln(BACK_OFF / EASE) of wakings are late: one in nine.
static const double BACK_OFF = 1.5, EASE = 0.95;

// The first late waking costs no frame at the usual rate, and the picture never stops.
static const double SHORTEST = 0.02, LONGEST = 0.5;

void host_pace_woke(struct host_pace *pace, double lateness)
{
    if (lateness > LATE)
        pace->interval = fmin(fmax(pace->interval, SHORTEST) * BACK_OFF, LONGEST);
    else
        pace->interval *= EASE;
}

double host_pace_interval(const struct host_pace *pace, double usual)
{
    return fmax(usual, pace->interval);
}
