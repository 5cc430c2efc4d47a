#include "scenes/arm/limits.h"

#include "scenes/arm/state.h"
#include "sim/loop.h"
#include "sim/scene_tables.h"

double arm_motor_load(const struct setup *setup, const double *c)
{
    const double *p = setup->params;
    return arm_is_custom(p) ? 0 : common_pd_load(p, p[ARM_KP], p[ARM_KD], c[LEAST_INERTIA]);
}

static struct linear_loop motors_loop(const struct sim *sim)
{
    return loop_of_motors(sim, &((const struct arm *)sim->state)->shoulder, 2);
}

// A motion that flips at every step grows once M (4 - 2 k dt) - 2 D dt - K dt^2 has an eigenvalue
// below zero, for the matrices of mass, damping and stiffness. With drive=link, the forearm's
// spring also pulls toward the upper arm, so K is not symmetric.
static bool flips_when_bent(const struct sim *sim, double elbow_cosine)
{
    const double *p = sim->params, dt = sim->dt;
    struct mass_matrix mass = arm_mass_matrix(p, sim->constants, elbow_cosine);
    double left = 4 - 2 * p[AIR_DRAG] * dt, spring = p[ARM_KP] * dt * dt;
    struct linear_loop loop = motors_loop(sim);
    double gains = spring + 2 * loop_flip_damping(&loop) * dt;
    double upper = mass.upper * left - gains, forearm = mass.forearm * left - gains;
    double shared = mass.shared * left, pull = p[ARM_DRIVE] == ARM_DRIVE_LINK ? spring : 0;
    return upper + forearm <= 0 || upper * forearm <= shared * (shared + pull);
}

// The determinant is a parabola in the cosine that opens downward, so the extremes decide.
static bool ever_flipped(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    return sim->params[ARM_DRIVE] != ARM_DRIVE_TELEPORT && !arm_is_custom(sim->params) &&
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

// How each motor's load changes with each angle, for gravity g and that payload. A link's load is
// its weight's moment, which goes as the cosine of its angle from the world.
static void find_gradient(const struct sim *sim, struct joints pose, double g, double payload,
                          double gradient[2][2])
{
    const double *p = sim->params, *c = sim->constants;
    double upper = -(c[M1] / 2 + c[M2] + payload) * g * p[ARM_L1] * sin(pose.shoulder);
    double forearm = -(c[M2] / 2 + payload) * g * p[ARM_L2] * sin(pose.shoulder + pose.elbow);
    double shared = p[ARM_DRIVE] == ARM_DRIVE_JOINT ? forearm : 0;
    gradient[0][0] = upper + shared;
    gradient[0][1] = gradient[1][0] = shared;
    gradient[1][1] = forearm;
}

static struct loop_trouble diagnose_pose(const struct sim *sim, struct joints pose)
{
    const double *p = sim->params, g = p[ARM_GRAVITY];
    struct linear_loop loop = motors_loop(sim);
    struct mass_matrix mass = arm_mass_matrix(p, sim->constants, cos(pose.elbow));
    loop.mass[0][0] = mass.upper;
    loop.mass[0][1] = loop.mass[1][0] = mass.shared;
    loop.mass[1][1] = mass.forearm;
    loop.chases = p[ARM_DRIVE] == ARM_DRIVE_LINK;
    find_gradient(sim, pose, g, p[ARM_PAYLOAD], loop.weight);
    find_gradient(sim, pose, p[ARM_GRAVITY_COMP] > 0 ? g : 0, 0, loop.feedforward);
    return loop_diagnose(loop);
}

static bool is_real_trouble(struct loop_trouble trouble)
{
    return !isnan(trouble.most_delay) || !isnan(trouble.most_ki);
}

// A real cause in either pose comes before the step.
static struct loop_trouble diagnose_both(const struct sim *sim, struct joints one,
                                         struct joints other)
{
    if (sim->params[ARM_DRIVE] == ARM_DRIVE_TELEPORT || arm_is_custom(sim->params))
        return LOOP_NO_TROUBLE;
    struct loop_trouble first = diagnose_pose(sim, one);
    if (is_real_trouble(first))
        return first;
    struct loop_trouble second = diagnose_pose(sim, other);
    return is_real_trouble(second) || isnan(first.step) ? second : first;
}

// In the straightest and the most folded poses that it took.
static struct loop_trouble diagnose_on_the_way(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    double shoulder = arm_angles(arm).shoulder;
    return diagnose_both(sim, (struct joints){shoulder, acos(fmin(arm->elbow_cosines.high, 1))},
                         (struct joints){shoulder, acos(fmax(arm->elbow_cosines.low, -1))});
}

// Where it should come to rest decides, and where it ended. If it blew up, any pose may.
static struct loop_trouble diagnose(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    struct joints rest;
    if (!motor_is_real(sim->params + ARM_MOTOR))
        return LOOP_NO_TROUBLE;
    if (!arm_rest_pose(sim, &rest))
        rest = arm->goal;
    struct loop_trouble found = diagnose_both(sim, rest, arm_angles(arm));
    if (!sim->fault || is_real_trouble(found))
        return found;
    struct loop_trouble earlier = diagnose_on_the_way(sim);
    return is_real_trouble(earlier) || isnan(found.step) ? earlier : found;
}

double arm_briefly_too_late(const struct sim *sim)
{
    double most = diagnose_on_the_way(sim).most_delay;
    return warn_if(!isnan(most) && !arm_loop_is_unstable(sim), most);
}

bool arm_loop_is_unstable(const struct sim *sim)
{
    return is_real_trouble(diagnose(sim));
}

double arm_too_late(const struct sim *sim)
{
    return sim->params[ARM_MOTOR + MOTOR_FILTER] > 0 ? (double)NAN : diagnose(sim).most_delay;
}

double arm_too_late_with_filter(const struct sim *sim)
{
    return sim->params[ARM_MOTOR + MOTOR_FILTER] > 0 ? diagnose(sim).most_delay : (double)NAN;
}

double arm_too_much_ki(const struct sim *sim)
{
    return diagnose(sim).most_ki;
}

double arm_step_takes_margin(const struct sim *sim)
{
    return arm_motor_passed(sim) ? (double)NAN : diagnose(sim).step;
}

// With drive=link, the upper arm's motor does not hold what the forearm's does.
double arm_too_weak(const struct sim *sim)
{
    const double *p = sim->params, limit = p[ARM_MOTOR + MOTOR_TORQUE_LIMIT];
    struct joints load = arm_true_load(sim, ((const struct arm *)sim->state)->goal);
    double shoulder = load.shoulder - (p[ARM_DRIVE] == ARM_DRIVE_LINK ? load.elbow : 0);
    double most = fmax(fabs(shoulder), fabs(load.elbow));
    return warn_if(limit > 0 && most >= limit && p[ARM_DRIVE] != ARM_DRIVE_TELEPORT, most);
}

// And no other warning says why.
static bool is_unsettled(const struct sim *sim)
{
    return isnan(arm_settling_time(sim)) && isnan(arm_too_weak(sim)) && !arm_motor_passed(sim) &&
           !loop_has_trouble(diagnose(sim));
}

double arm_still_at_limit(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    bool at_limit = arm->shoulder.late_at_limit || arm->elbow.late_at_limit;
    return warn_if(at_limit && !arm_is_custom(sim->params) && is_unsettled(sim), sim->time);
}

double arm_custom_unsettled(const struct sim *sim)
{
    return warn_if(arm_is_custom(sim->params) && is_unsettled(sim), sim->time);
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
