// The period of a pendulum
//
// Return the time, in s, that a pendulum takes to swing out and back, if
// the swing is small.
//
//   length   m
//   gravity  m/s^2
#include "laws/laws.h"

// Students get the comment at the top, and the line below. The rest is yours.
double law_example(double length, double gravity)
{
    return 2 * M_PI * sqrt(length / gravity);
}
