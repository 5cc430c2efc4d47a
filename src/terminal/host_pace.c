#include "terminal/host_pace.h"

#include <math.h>

// An idle host wakes a process within a millisecond or two.
static const double LATE = 0.004;

// The nth calm waking in a row takes n EASE off the interval, so n of them take about n^2 EASE / 2.
// That undoes one BACK_OFF when n is 20, and the longest interval when it is about 50.
static const double BACK_OFF = 1.5, EASE = 0.002;
enum { MOST_CALM = 100 };

// The first late waking costs no frame at the usual rate, and the picture never stops.
static const double SHORTEST = 0.02, LONGEST = 0.5;

void host_pace_note(struct host_pace *pace, double lateness)
{
    if (lateness > LATE) {
        pace->interval = fmin(fmax(pace->interval, SHORTEST) * BACK_OFF, LONGEST);
        pace->calm = 0;
    } else {
        pace->calm += pace->calm < MOST_CALM;
        pace->interval *= 1 - EASE * pace->calm;
    }
}

double host_pace_interval(const struct host_pace *pace, double usual)
{
    return fmax(usual, pace->interval);
}
