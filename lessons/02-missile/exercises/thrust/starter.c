// Thrust along the nose
//
// The motor pushes the way the nose points. Return its force as x and y
// parts, in N. x is to the right and y is up.
//
//   thrust   N, the size of the force
//   heading  rad, anticlockwise from +x
#include "laws/laws.h"

vec2 law_thrust(double thrust, double heading)
{
    // Replace these lines with your own.
    (void)thrust, (void)heading;
    return (vec2){0, 0};
}
