#include "laws/laws.h"

// Walk along the upper arm, then the forearm, whose angles add.
vec2 law_forward_kinematics(double l1, double l2, struct joints angle)
{
    vec2 upper = vec2_polar(l1, angle.shoulder);
    vec2 forearm = vec2_polar(l2, angle.shoulder + angle.elbow);
    return vec2_add(upper, forearm);
}

// The links and the line to the target make a triangle, and the law of
// cosines gives the elbow: d^2 = l1^2 + l2^2 + 2 l1 l2 cos(elbow).
// The shoulder then turns back by the angle that the bent arm adds.
// Nothing divides by d, so a target on the base is safe.
struct joints law_inverse_kinematics(double l1, double l2, vec2 target,
                                     bool elbow_up)
{
    double d = fmin(vec2_length(target), 0.999 * (l1 + l2));
    d = fmax(d, 1.001 * fabs(l1 - l2));
    double cosine = (d * d - l1 * l1 - l2 * l2) / (2 * l1 * l2);
    double bend = acos(fmax(-1, fmin(cosine, 1)));
    double elbow = elbow_up ? -bend : bend;
    double added = atan2(l2 * sin(elbow), l1 + l2 * cos(elbow));
    double shoulder = atan2(target.y, target.x) - added;
    return (struct joints){law_wrap_angle(shoulder), elbow};
}

// Each motor is a PD controller on its own joint. The elbow's motor is
// mounted on the upper arm, which therefore feels the opposite torque.
struct link_torques law_joint_pd(double kp, double kd, struct joints target,
                                 struct joints angle, struct joints spin)
{
    double e1 = law_wrap_angle(target.shoulder - angle.shoulder);
    double e2 = law_wrap_angle(target.elbow - angle.elbow);
    double shoulder = law_pd_torque(kp, kd, e1, spin.shoulder);
    double elbow = law_pd_torque(kp, kd, e2, spin.elbow);
    return (struct link_torques){shoulder - elbow, elbow};
}

// The torque that holds each joint still: every weight beyond it, times
// how far out that weight hangs. A link's weight acts at its middle.
struct joints law_gravity_torque(double l1, double l2, double m1, double m2,
                                 double gravity, struct joints angle)
{
    double out1 = l1 * cos(angle.shoulder);
    double out2 = l2 * cos(angle.shoulder + angle.elbow);
    double elbow = m2 * gravity * out2 / 2;
    double shoulder = (m1 / 2 + m2) * gravity * out1 + elbow;
    return (struct joints){shoulder, elbow};
}
