// A motor at each joint
//
// Each joint has a PD motor that turns it toward its target the short way
// round. The shoulder's motor stands on the ground. The elbow's is mounted
// on the upper arm, and turns the forearm. Return the net torque on each
// link, in N m, anticlockwise positive.
//
// target, angle and spin each have a .shoulder and an .elbow, and the
// elbow's are relative to the upper arm. You may call law_wrap_angle and
// law_pd_torque.
//
//   kp             N m/rad
//   kd             N m s
//   target, angle  rad
//   spin           rad/s
#include "laws/laws.h"

struct link_torques law_joint_pd(double kp, double kd, struct joints target,
                                 struct joints angle, struct joints spin)
{
    // Replace these lines with your own.
    (void)kp, (void)kd, (void)target, (void)angle, (void)spin;
    return (struct link_torques){.upper = 0, .forearm = 0};
}
