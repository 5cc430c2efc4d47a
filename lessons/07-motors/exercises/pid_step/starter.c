// One step of a PID controller
//
// This is called once a step, and remembers through pid. First add this
// step's share to pid->integral, which is the error added up over time.
// Then return the torque in N m: P on the error, I on the new integral,
// and D braking the spin.
//
// The arm has two motors, each with its own pid, so keep nothing anywhere
// else.
//
//   pid->kp        N m for each rad of error
//   pid->ki        N m for each rad s of integral
//   pid->kd        N m for each rad/s of spin
//   pid->integral  rad s, as the last step left it
//   error          rad, the target less the angle
//   spin           rad/s
//   dt             s, the length of a step
#include "laws/laws.h"

double law_pid_step(struct pid_controller *pid, double error, double spin,
                    double dt)
{
    // Replace these lines with your own.
    (void)pid, (void)error, (void)spin, (void)dt;
    return 0;
}
