// A shot that allows for drag
//
// Return the launch velocity, in m/s, that takes a drop from the origin to
// within 1 mm of the target after flight_time. The drop moves as the
// simulation moves it, in steps of dt:
//
//     v = v * (1 - air_drag * dt) + (0, -gravity) * dt
//     position = position + v * dt
//
// In the checks, flight_time is a whole number of steps. You may call
// law_euler_step.
//
//   target           m, with y up
//   flight_time, dt  s
//   gravity          m/s^2, 0 or more
//   air_drag         1/s, 0 or more
#include "laws/laws.h"

vec2 law_launch_drag(vec2 target, double flight_time, double gravity,
                     double air_drag, double dt)
{
    // Replace these lines with your own.
    (void)target, (void)flight_time, (void)gravity, (void)air_drag, (void)dt;
    return (vec2){0, 0};
}
