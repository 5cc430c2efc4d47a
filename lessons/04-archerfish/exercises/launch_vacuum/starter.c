// A shot with no drag
//
// A drop leaves the origin and flies under gravity alone. Return the launch
// velocity, in m/s, that puts it on the target after flight_time. x is to
// the right and y is up. Use the exact parabola.
//
//   target       m
//   flight_time  s, above 0
//   gravity      m/s^2, a positive number that pulls down
#include "laws/laws.h"

vec2 law_launch_vacuum(vec2 target, double flight_time, double gravity)
{
    // Replace these lines with your own.
    (void)target, (void)flight_time, (void)gravity;
    return (vec2){0, 0};
}
