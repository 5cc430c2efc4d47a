// The tutor shows each law to the learner, with the comment above it.
#include "laws/laws.h"

// The torque on the bar. It opposes the bar's spin relative to the base,
// and the base gets the opposite torque.
double law_damper_torque(double damping, double spin, double base_spin)
{
    return -damping * (spin - base_spin);
}

// Opposite torques T on two bodies change their relative spin at the rate
// T/a + T/b, as if they were one body with 1/I = 1/a + 1/b.
// A fixed body has the inertia INFINITY.
double law_reduced_inertia(double inertia_a, double inertia_b)
{
    return 1 / (1 / inertia_a + 1 / inertia_b);
}

// A torque T changes the spin by T dt / I in one step, so I |spin| / dt
// just stops it. Any more would turn it the other way.
double law_clamp_torque(double torque, double inertia, double relative_spin,
                        double dt)
{
    double most = inertia * fabs(relative_spin) / dt;
    return fmax(-most, fmin(torque, most));
}

// Semi-implicit Euler: the velocity first, then the position with the new
// velocity. With the old one, a pendulum would gain energy every swing.
struct motion law_euler_step(struct motion now, double acceleration,
                             double air_drag, double dt)
{
    double kept = 1 - air_drag * dt;
    double velocity = now.velocity * kept + acceleration * dt;
    return (struct motion){now.position + velocity * dt, velocity};
}
