// Catching any target
//
// Fly the missile. You are asked at every step for a torque in N m,
// anticlockwise positive, and a throttle from 0 to 1. From rest, it has to
// come within 0.2 m of each target in 8 s. Any method that does so passes.
//
// Targets start 3 to 6 m away, on any side, and some move at 2 m/s. The
// missile's inertia is 0.0025 kg m^2 and its air drag 1.2/s. It may have no
// fins, and then it slides.
//
// You may call law_bearing, law_wrap_angle and law_pd_torque.
//
//   chase.position, chase.target  m
//   chase.velocity                m/s
//   chase.target_velocity         m/s
//   chase.heading                 rad from +x, not wrapped
//   chase.spin                    rad/s
//   kp, kd                        gains that suit law_pd_torque
//   acceleration                  m/s^2, at full throttle
#include "laws/laws.h"

struct controls law_intercept(struct chase chase, double kp, double kd,
                              double acceleration)
{
    // Replace these lines with your own.
    (void)chase, (void)kp, (void)kd, (void)acceleration;
    return (struct controls){.torque = 0, .throttle = 0};
}
