// Reaching for a point
//
// Return the joint angles, in radians, that put the tip on the target. The
// shoulder is at the origin and its angle is from +x. The elbow's is from
// the upper arm's direction, so 0 is straight. Anticlockwise is positive.
//
// If the target is too far or too near, get as close as the arm can, to
// within 0.5% of its length. Never return NaN, even for a target at (0, 0).
//
//   l1, l2    m, the upper arm and the forearm
//   target    m
//   elbow_up  true asks for the solution with a negative elbow angle
#include "laws/laws.h"

struct joints law_inverse_kinematics(double l1, double l2, vec2 target,
                                     bool elbow_up)
{
    // Replace these lines with your own.
    (void)l1, (void)l2, (void)target, (void)elbow_up;
    return (struct joints){.shoulder = 0, .elbow = 0};
}
