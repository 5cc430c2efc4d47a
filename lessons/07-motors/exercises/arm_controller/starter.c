// Your own arm controller
//
// Bring the tip to its target and hold it there. You are asked 240 times a
// second for each motor's torque in N m, anticlockwise positive. The scene
// gives the upper arm the elbow's twist back. Any method passes that meets
// these goals in every case, over a run of 5 s:
//
//   time      the tip is within 10 mm of the target, for good, by 2.5 s
//   accuracy  it is within 2 mm all through the last second
//   effort    the two torques' rises and falls add up to 40 N m at most
//
// The arm starts upright and at rest, under a gravity of 9.81 m/s^2. Its
// links are 0.25 and 0.2 m long, and weigh 0.15 and 0.12 kg. Each motor gives
// 1.2 N m at most. You are not told which case this is:
//
//   payload  0 to 0.1 kg at the tip. With it, the shoulder turns 0.01 to
//            0.04 kg m^2, and the elbow 0.0016 to 0.0056
//   delay    the angles and the spins are up to 0.0125 s late
//   noise    0.0005 rad in each angle, and so 0.17 rad/s in each spin
//
// You may call law_gravity_torque, law_pid_step, law_anti_windup and
// law_low_pass.
//
//   goal, angle  rad, each with .shoulder and .elbow; they need no wrapping
//   spin         rad/s, likewise
//   dt           s
//   memory       32768 bytes of your own, all zero at the start of each run:
//                  struct { struct joints integral, spin; } *kept = memory;
//                  kept->integral.elbow += (goal.elbow - angle.elbow) * dt;
#include "laws/laws.h"

struct joints law_arm_controller(struct joints goal, struct joints angle,
                                 struct joints spin, double dt, void *memory)
{
    // Replace these lines with your own.
    (void)goal, (void)angle, (void)spin, (void)dt, (void)memory;
    return (struct joints){.shoulder = 0, .elbow = 0};
}
