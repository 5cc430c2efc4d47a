// Your own missile controller
//
// Turn the nose to its goal and hold it there. You are asked 240 times a
// second for a torque in N m, anticlockwise positive. Any method passes that
// meets these goals in every case, over a run of 5 s:
//
//   time      within 0.05 rad of the goal, for good, by 2.5 s
//   accuracy  within 0.01 rad all through the last second
//   effort    the torque's rises and falls add up to 3 N m at most
//
// The nose starts at rest, up to 2.4 rad from the goal, with no air to slow
// it. The motor gives 0.05 N m at most. You are not told which case this is:
//
//   inertia      0.0025 to 0.005 kg m^2, which is inertia_scale 1 to 2
//   disturbance  a steady torque of up to 0.02 N m, either way
//   delay        the angle and the spin are up to 0.0375 s late
//   noise        0.001 rad in each angle, and so 0.34 rad/s in each spin
//
// You may call law_pid_step, law_anti_windup and law_low_pass.
//
//   goal, angle  rad; goal - angle is already the short way round
//   spin         rad/s
//   dt           s
//   memory       32768 bytes of your own, all zero at the start of each run:
//                  struct { double integral, spin; } *kept = memory;
//                  kept->integral += (goal - angle) * dt;
#include "laws/laws.h"

double law_missile_controller(double goal, double angle, double spin, double dt,
                              void *memory)
{
    // Replace these lines with your own.
    (void)goal, (void)angle, (void)spin, (void)dt, (void)memory;
    return 0;
}
