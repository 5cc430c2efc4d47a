// Holding up the arm
//
// Return the torque, in N m, that each joint's motor must give to hold the
// arm still against gravity. Each link's weight acts at its middle. y is
// up, and anticlockwise is positive.
//
//   l1, l2          m, the upper arm and the forearm
//   m1, m2          kg, their masses
//   gravity         m/s^2, a positive number
//   angle.shoulder  rad, of the upper arm from +x
//   angle.elbow     rad, from the upper arm's direction
#include "laws/laws.h"

struct joints law_gravity_torque(double l1, double l2, double m1, double m2,
                                 double gravity, struct joints angle)
{
    // Replace these lines with your own.
    (void)l1, (void)l2, (void)m1, (void)m2, (void)gravity, (void)angle;
    return (struct joints){.shoulder = 0, .elbow = 0};
}
