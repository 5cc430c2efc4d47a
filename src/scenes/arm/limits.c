#include "scenes/arm/limits.h"

#include "scenes/arm/state.h"
#include "sim/scene_tables.h"

double arm_motor_load(const struct setup *setup, const double *c)
{
    const double *p = setup->params;
    return common_pd_load(p, p[ARM_KP], p[ARM_KD], c[LEAST_INERTIA]);
}

// A motion that flips at every step grows once M (4 - 2 k dt) - 2 D dt - K dt^2 has an eigenvalue
// below zero, for the matrices of mass, damping and stiffness. With drive=link, the forearm's
// spring also pulls toward the upper arm, so K is not symmetric.
static bool flips_when_bent(const struct sim *sim, double elbow_cosine)
{
    const double *p = sim->params, dt = sim->dt;
    struct mass_matrix mass = arm_mass_matrix(p, sim->constants, elbow_cosine);
    double left = 4 - 2 * p[AIR_DRAG] * dt, spring = p[ARM_KP] * dt * dt;
    double gains = spring + 2 * p[ARM_KD] * dt;
    double upper = mass.upper * left - gains, forearm = mass.forearm * left - gains;
    double shared = mass.shared * left, pull = p[ARM_DRIVE] == ARM_DRIVE_LINK ? spring : 0;
    return upper + forearm <= 0 || upper * forearm <= shared * (shared + pull);
}

// The determinant is a parabola in the cosine that opens downward, so the extremes decide.
static bool ever_flipped(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    return sim->params[ARM_DRIVE] != ARM_DRIVE_TELEPORT &&
           (flips_when_bent(sim, arm->elbow_cosines.low) ||
            flips_when_bent(sim, arm->elbow_cosines.high));
}

// An arm that only passes through such a pose, on its way to a stable one, still gets there.
bool arm_motor_passed(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    return ever_flipped(sim) && (sim->fault || flips_when_bent(sim, cos(arm_angles(arm).elbow)) ||
                                 flips_when_bent(sim, cos(arm->goal.elbow)));
}

double arm_starts_inside(const struct sim *sim)
{
    return warn_if(((const struct arm *)sim->state)->first_overlap > 0.001, 0);
}

double arm_goes_inside(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    return warn_if(isnan(arm_starts_inside(sim)) && arm->inside_time > 0, arm->inside_time);
}

double arm_briefly_unstable(const struct sim *sim)
{
    return warn_if(ever_flipped(sim) && !arm_motor_passed(sim),
                   arm_motor_load(&sim->setup, sim->constants));
}

double arm_shove_unused(const struct sim *sim)
{
    return warn_if(sim->params[ARM_SHOVE] != 0 && sim->steps <= arm_shove_step(sim),
                   ARM_SHOVE_TIME);
}
