// Steering by PD
//
// Return the torque, in N m, that turns the nose toward the target (P) and
// brakes the turn (D). Each term is a gain times what it acts on.
// Anticlockwise is positive.
//
//   kp     N m/rad
//   kd     N m s
//   error  rad: the bearing minus the heading, already wrapped
//   spin   rad/s
#include "laws/laws.h"

double law_pd_torque(double kp, double kd, double error, double spin)
{
    // Replace these lines with your own.
    (void)kp, (void)kd, (void)error, (void)spin;
    return 0;
}
