// Sideways friction
//
// A link slides freely along its length, and is resisted across it. Return
// the force, in N: it opposes the sideways part of the velocity, and is
// mass times lateral_drag times as large.
//
//   mass          kg
//   lateral_drag  1/s
//   velocity      m/s, of the link
//   axis          a vector of length 1 along the link
#include "laws/laws.h"

vec2 law_lateral_drag(double mass, double lateral_drag, vec2 velocity,
                      vec2 axis)
{
    // Replace these lines with your own.
    (void)mass, (void)lateral_drag, (void)velocity, (void)axis;
    return (vec2){0, 0};
}
