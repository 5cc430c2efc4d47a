// Snell's law
//
// A ray of light passes from air, whose index is 1, into water. Return its
// angle in the water, in radians. Both angles are measured from the
// vertical, and have the same sign.
//
//   angle_in_air  rad, between -pi/2 and pi/2
//   n_water       the refractive index, 1 or more
#include "laws/laws.h"

double law_snell(double angle_in_air, double n_water)
{
    // Replace these lines with your own.
    (void)angle_in_air, (void)n_water;
    return 0;
}
