// Where the tip is
//
// The shoulder is at the origin. Return the position of the arm's tip, in
// m. x is to the right, y is up, and anticlockwise is positive.
//
//   l1, l2          m, the upper arm and the forearm
//   angle.shoulder  rad, of the upper arm from +x
//   angle.elbow     rad, from the upper arm's direction: 0 is straight
#include "laws/laws.h"

vec2 law_forward_kinematics(double l1, double l2, struct joints angle)
{
    // Replace these lines with your own.
    (void)l1, (void)l2, (void)angle;
    return (vec2){0, 0};
}
