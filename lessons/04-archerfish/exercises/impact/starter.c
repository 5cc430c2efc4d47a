// The impact
//
// The drop hits the insect and they stick together. Return the velocity
// that they leave with, in m/s.
//
//   mass_a, mass_b          kg
//   velocity_a, velocity_b  m/s, just before the impact
#include "laws/laws.h"

vec2 law_impact(double mass_a, vec2 velocity_a, double mass_b, vec2 velocity_b)
{
    // Replace these lines with your own.
    (void)mass_a, (void)velocity_a, (void)mass_b, (void)velocity_b;
    return (vec2){0, 0};
}
