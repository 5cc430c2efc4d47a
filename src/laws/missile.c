#include "laws/laws.h"

// atan2 takes y first, and uses both signs to find the quadrant.
double law_bearing(vec2 from, vec2 to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

// The same direction, between -pi and pi. Sine and cosine forget whole
// turns, and atan2 gives back what is left.
double law_wrap_angle(double angle)
{
    if (fabs(angle) <= M_PI)
        return angle;
    return atan2(sin(angle), cos(angle));
}

// P turns toward the target like a spring. D brakes like a damper.
double law_pd_torque(double kp, double kd, double error, double spin)
{
    return kp * error - kd * spin;
}

// The motor pushes along the nose, wherever the missile is going.
vec2 law_thrust(double thrust, double heading)
{
    return (vec2){thrust * cos(heading), thrust * sin(heading)};
}

// Steer the velocity, not the nose. We want to close on the target at the
// speed that one second of full thrust gives, but at most 5 m/s: any faster
// leaves no time to turn. So point along the velocity that is missing, and
// push only as far as we already face that way.
struct controls law_intercept(struct chase chase, double kp, double kd,
                              double acceleration)
{
    double bearing = law_bearing(chase.position, chase.target);
    vec2 wanted = vec2_polar(fmin(acceleration, 5), bearing);
    vec2 closing = vec2_sub(chase.velocity, chase.target_velocity);
    double aim = law_bearing(closing, wanted);
    double error = law_wrap_angle(aim - chase.heading);
    double torque = law_pd_torque(kp, kd, error, chase.spin);
    return (struct controls){torque, fmax(0, cos(error))};
}
