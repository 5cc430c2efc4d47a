// Torques along the chain
//
// Joint i lies between link i and link i + 1. Its angle and its spin are
// those of link i + 1 minus those of link i. Its PD motor turns link i + 1,
// and pushes against link i to do so.
//
// Fill in the net torque on every link, anticlockwise positive. You may
// call law_pd_torque.
//
//   links      how many: there are links - 1 joints
//   kp, kd     N m/rad and N m s
//   target[i]  rad, the angle wanted of joint i
//   angle[i]   rad, of link i from +x
//   spin[i]    rad/s, of link i
//   torque[i]  N m, on link i: it arrives holding rubbish
#include "laws/laws.h"

void law_chain_torques(int links, double kp, double kd, const double *target,
                       const double *angle, const double *spin, double *torque)
{
    // Replace these lines with your own.
    (void)kp, (void)kd, (void)target, (void)angle, (void)spin;
    for (int i = 0; i < links; i++)
        torque[i] = 0;
}
