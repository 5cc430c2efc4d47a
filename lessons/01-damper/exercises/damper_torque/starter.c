// The damper's torque
//
// A damper joins a bar to a base. It resists their turning against each
// other, in proportion to how fast they do. Return its torque on the bar,
// in N m. Anticlockwise is positive.
//
//   damping    N m s: torque for each rad/s
//   spin       rad/s, of the bar
//   base_spin  rad/s, of the base
#include "laws/laws.h"

double law_damper_torque(double damping, double spin, double base_spin)
{
    // Replace these lines with your own.
    (void)damping, (void)spin, (void)base_spin;
    return 0;
}
