// The short way round
//
// Return the angle between -pi and pi that points the same way as this one.
// Three quarters of a turn to the left, say, is one quarter to the right.
// M_PI is pi.
//
//   angle  rad, of either sign, and perhaps many turns
#include "laws/laws.h"

double law_wrap_angle(double angle)
{
    // Replace these lines with your own.
    (void)angle;
    return 0;
}
