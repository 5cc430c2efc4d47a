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

// One answer of many: PID on a filtered spin, with anti-windup. For the
// middle inertia, kp and kd give a natural frequency of 6.3 rad/s and a
// damping ratio of 0.8. Much higher gains would not survive the delay.
double law_missile_controller(double goal, double angle, double spin,
                              double dt, void *memory)
{
    struct {
        struct pid_controller pid;
        struct low_pass_filter filter;
    } *kept = memory;
    kept->pid.kp = 0.15;
    kept->pid.ki = 0.22;
    kept->pid.kd = 0.037;
    kept->filter.time_constant = 0.02;
    double error = goal - angle;
    double smooth = law_low_pass(&kept->filter, spin, dt);
    double torque = law_pid_step(&kept->pid, error, smooth, dt);
    return law_anti_windup(&kept->pid, torque, 0.05, error, dt);
}

// One answer of many. Feedforward holds the links, which are known, and
// each integral finds the payload, which is not. The elbow turns about a
// seventh of the shoulder's inertia, so it needs gains of its own. Each
// joint follows a smooth path to its goal, since the whole error at once
// would fill the integral and carry the joint far past.
struct joints law_arm_controller(struct joints goal, struct joints angle,
                                 struct joints spin, double dt, void *memory)
{
    const struct pid_controller gains[] = {
        {.kp = 1.6, .ki = 2.4, .kd = 0.38},
        {.kp = 0.48, .ki = 1.25, .kd = 0.025}};
    struct joints weight =
        law_gravity_torque(0.25, 0.2, 0.15, 0.12, 9.81, angle);
    double torque[] = {weight.shoulder, weight.elbow};
    double end[] = {goal.shoulder, goal.elbow};
    double now[] = {angle.shoulder, angle.elbow};
    double raw_spin[] = {spin.shoulder, spin.elbow};
    struct {
        bool begun;
        struct pid_controller pid;
        struct low_pass_filter path, filter;
    } *kept = memory; // one for each joint
    for (int i = 0; i < 2; i++, kept++) {
        if (!kept->begun) {
            kept->begun = true;
            kept->pid = gains[i];
            kept->path.time_constant = 0.5;
            kept->path.output = now[i];
            kept->filter.time_constant = 0.012;
        }
        double error = law_low_pass(&kept->path, end[i], dt) - now[i];
        double smooth = law_low_pass(&kept->filter, raw_spin[i], dt);
        torque[i] += law_pid_step(&kept->pid, error, smooth, dt);
        torque[i] = law_anti_windup(&kept->pid, torque[i], 1.2, error, dt);
    }
    return (struct joints){torque[0], torque[1]};
}
