// Clamping the torque
//
// A torque acts for a whole step, so a strong damper can overshoot and
// reverse the spin. Limit the size of the torque to what would just stop
// the relative spin in one step. Keep its sign, and return a smaller torque
// unchanged. The result is in N m.
//
//   torque         N m, of either sign
//   inertia        kg m^2, the reduced inertia
//   relative_spin  rad/s, of either sign
//   dt             s, the length of a step
#include "laws/laws.h"

double law_clamp_torque(double torque, double inertia, double relative_spin,
                        double dt)
{
    // Replace these lines with your own.
    (void)torque, (void)inertia, (void)relative_spin, (void)dt;
    return 0;
}
