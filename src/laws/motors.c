#include "laws/laws.h"

// The integral adds up error times time, so it grows for as long as any
// error is left. D takes the spin and not the change of the error, so a
// new target gives it no kick.
double law_pid_step(struct pid_controller *pid, double error, double spin,
                    double dt)
{
    pid->integral += error * dt;
    return pid->kp * error + pid->ki * pid->integral - pid->kd * spin;
}

// Called after the PID step. A motor at its limit can do no more, so take
// back what this step added to the integral. An error of the other sign
// is unwinding it, and stays.
double law_anti_windup(struct pid_controller *pid, double torque,
                       double limit, double error, double dt)
{
    if (fabs(torque) <= limit)
        return torque;
    if (error * torque > 0)
        pid->integral -= error * dt;
    return copysign(limit, torque);
}

// The output y chases the input x: T y' = x - y. Taking y at the end of
// the step, it moves dt / (T + dt) of the way. That is never more than 1,
// so no step is too long for it.
double law_low_pass(struct low_pass_filter *filter, double input, double dt)
{
    double share = dt / (filter->time_constant + dt);
    filter->output += share * (input - filter->output);
    return filter->output;
}
