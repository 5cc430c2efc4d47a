// The travelling wave
//
// Return the angle, in radians, that one joint should have at this time.
// Every joint follows a sine. Joint 0, at the tail, passes through the
// middle of its swing going up at time 0, and each joint is `phase` ahead
// of the one before it.
//
//   amplitude  rad, the size of the swing
//   frequency  rad/s, not hertz
//   phase      rad
//   steer      rad, the middle of every joint's swing
//   joint      0, 1, 2 and so on
//   time       s
#include "laws/laws.h"

double law_serpenoid(double amplitude, double frequency, double phase,
                     double steer, int joint, double time)
{
    // Replace these lines with your own.
    (void)amplitude, (void)frequency, (void)phase, (void)steer, (void)joint,
        (void)time;
    return 0;
}
