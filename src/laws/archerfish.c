#include "laws/laws.h"

// From the origin, x = vx t and y = vy t - g t^2 / 2. Solve for vx and vy.
vec2 law_launch_vacuum(vec2 target, double flight_time, double gravity)
{
    double vx = target.x / flight_time;
    double vy = target.y / flight_time + gravity * flight_time / 2;
    return (vec2){vx, vy};
}

// The step is linear, so the drop ends at v * carried - fallen. Take the
// engine's own steps twice: one drop thrown at 1 m/s with no gravity, one
// let fall from rest. The last step may count only in part.
vec2 law_launch_drag(vec2 target, double flight_time, double gravity,
                     double air_drag, double dt)
{
    struct motion thrown = {0, 1}, dropped = {0, 0};
    long steps = lround(ceil(flight_time / dt));
    for (long i = 0; i < steps; i++) {
        thrown = law_euler_step(thrown, 0, air_drag, dt);
        dropped = law_euler_step(dropped, gravity, air_drag, dt);
    }
    double over = (double)steps * dt - flight_time;
    double carried = thrown.position - thrown.velocity * over;
    double fallen = dropped.position - dropped.velocity * over;
    return (vec2){target.x / carried, (target.y + fallen) / carried};
}

// sin(air) = n sin(water), both angles from the vertical. The ray is
// steeper in the water, where light is slower.
double law_snell(double angle_in_air, double n_water)
{
    return asin(sin(angle_in_air) / n_water);
}

// The two stick together and momentum is conserved, so they leave with
// the total momentum divided by the total mass.
vec2 law_impact(double mass_a, vec2 velocity_a, double mass_b,
                vec2 velocity_b)
{
    vec2 momentum_a = vec2_scale(velocity_a, mass_a);
    vec2 momentum_b = vec2_scale(velocity_b, mass_b);
    vec2 total = vec2_add(momentum_a, momentum_b);
    return vec2_scale(total, 1 / (mass_a + mass_b));
}
