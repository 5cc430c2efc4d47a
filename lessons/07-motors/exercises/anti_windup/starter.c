// The limit, without windup
//
// The PID step has just added error * dt to pid->integral, and has asked
// for a torque. Return what the motor can give, in N m: the same, but no
// more than limit either way.
//
// If the torque is past the limit, and the error pushes the same way, take
// back what this step added to the integral. Otherwise leave the integral
// alone.
//
//   pid->integral  rad s, with this step's share in it
//   torque         N m, as asked for, of either sign
//   limit          N m, more than 0
//   error          rad, of either sign
//   dt             s, the length of a step
#include "laws/laws.h"

double law_anti_windup(struct pid_controller *pid, double torque, double limit,
                       double error, double dt)
{
    // Replace these lines with your own.
    (void)pid, (void)torque, (void)limit, (void)error, (void)dt;
    return 0;
}
