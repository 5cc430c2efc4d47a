// One step of time
//
// Move one coordinate on by dt, by semi-implicit Euler. First the velocity:
// it loses the share air_drag * dt of itself, and then gains what the
// acceleration gives in dt. Then the position moves for dt at the new
// velocity. Return both.
//
// The same function serves for angles, in rad and rad/s.
//
//   now.position  m
//   now.velocity  m/s
//   acceleration  m/s^2
//   air_drag      1/s
//   dt            s
#include "laws/laws.h"

struct motion law_euler_step(struct motion now, double acceleration,
                             double air_drag, double dt)
{
    // Replace these lines with your own.
    (void)now, (void)acceleration, (void)air_drag, (void)dt;
    return (struct motion){.position = 0, .velocity = 0};
}
