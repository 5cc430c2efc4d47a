#include "sim/scene_tables.h"

vec2 common_push_direction(enum push push)
{
    return (vec2){(push == PUSH_RIGHT) - (push == PUSH_LEFT),
                  (push == PUSH_UP) - (push == PUSH_DOWN)};
}

double common_air_load(const struct setup *setup, const double *constants)
{
    (void)constants;
    return setup->params[AIR_DRAG] / setup->params[STEP_RATE] / 2;
}

double common_pd_load(const double *params, double kp, double kd, double inertia)
{
    double dt = 1 / params[STEP_RATE];
    return (kp * dt * dt / inertia + 2 * (kd / inertia + params[AIR_DRAG]) * dt) / 4;
}
