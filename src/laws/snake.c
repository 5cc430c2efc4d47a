#include "laws/laws.h"

// Every joint follows the same sine, each one `phase` ahead of the joint
// behind it, so the bends travel from the head to the tail (joint 0).
double law_serpenoid(double amplitude, double frequency, double phase,
                     double steer, int joint, double time)
{
    return amplitude * sin(frequency * time + joint * phase) + steer;
}

// Joint i lies between links i and i + 1. Its motor turns one link
// forward and the other back, so the torques on the chain add to zero.
void law_chain_torques(int links, double kp, double kd, const double *target,
                       const double *angle, const double *spin,
                       double *torque)
{
    torque[0] = 0;
    for (int i = 0; i + 1 < links; i++) {
        double bend = law_wrap_angle(angle[i + 1] - angle[i]);
        double rate = spin[i + 1] - spin[i];
        double motor = law_pd_torque(kp, kd, target[i] - bend, rate);
        torque[i] -= motor;
        torque[i + 1] = motor;
    }
}

// Scales and fins resist only the part of the velocity that is across the
// body. `axis` is the unit vector along it.
vec2 law_lateral_drag(double mass, double lateral_drag, vec2 velocity,
                      vec2 axis)
{
    vec2 normal = vec2_left(axis);
    double sideways = vec2_dot(velocity, normal);
    return vec2_scale(normal, -mass * lateral_drag * sideways);
}

// Curve the body toward the goal, in proportion to the bearing error. The
// limit matters: a snake curled into a ring stops getting anywhere.
double law_steer_to_goal(vec2 position, double heading, vec2 goal)
{
    double error = law_wrap_angle(law_bearing(position, goal) - heading);
    return fmax(-0.25, fmin(0.4 * error, 0.25));
}
