#include "scenes/arm/measure.h"

#include "scenes/arm/limits.h"
#include "scenes/arm/state.h"

static const double WELL_INSIDE = 0.05; // m, for the default links. It is scaled to others.

static bool is_arm_pair(const struct arm *arm, const struct pair *pair)
{
    return pair->a == arm->upper || pair->a == arm->forearm;
}

static void watch_for_trouble(struct sim *sim)
{
    struct arm *arm = sim->state;
    double cosine = vec2_dot(arm->upper->now.axis, arm->forearm->now.axis), overlap = 0;
    for (int i = 0; i < sim->world.pair_count; i++)
        if (is_arm_pair(arm, &sim->world.pairs[i]))
            overlap = fmax(overlap, contacts_overlap(&sim->world.pairs[i]));
    if (sim->step == 0) {
        arm->first_overlap = overlap;
        arm->elbow_cosines = (struct range){cosine, cosine};
    }
    if (overlap > WELL_INSIDE * arm_relative_width(sim) && arm->inside_time == 0)
        arm->inside_time = sim->time;
    arm->elbow_cosines =
        (struct range){fmin(arm->elbow_cosines.low, cosine), fmax(arm->elbow_cosines.high, cosine)};
}

// N m. With drive=link it is the sum of both motors.
static double shoulder_torque(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    return arm->shoulder.given + (sim->params[ARM_DRIVE] == ARM_DRIVE_LINK ? arm->elbow.given : 0);
}

void arm_watch(struct sim *sim)
{
    struct arm *arm = sim->state;
    watch_for_trouble(sim);
    settling_add(&arm->rest, arm_tip(arm));
    if (sim->step < sim->steps) // the last torque is never applied
        arm->peak_torque = fmax(arm->peak_torque, fabs(shoulder_torque(sim)));
    if (sim->time >= ARM_SHOVE_TIME)
        arm->knocked = fmax(arm->knocked, vec2_length(vec2_sub(arm->target, arm_tip(arm))));
    if (motor_run_is_late(sim))
        arm->steady_error =
            fmax(arm->steady_error, vec2_length(vec2_sub(arm->target, arm_tip(arm))));
    response_add(&arm->response, sim->time,
                 law_wrap_angle(arm->goal.shoulder - arm->upper->now.angle));
    motor_watch(&arm->shoulder, sim);
    motor_watch(&arm->elbow, sim);
}

static double contact_force(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    double impulse = 0;
    for (int i = 0; i < sim->world.pair_count; i++)
        if (is_arm_pair(arm, &sim->world.pairs[i]))
            impulse += contacts_impulse(&sim->world.pairs[i]);
    return sim->fault ? 0 : impulse / sim->dt;
}

// The shoulder's signal is always followed by the elbow's.
static void put_joints(double *out, struct joints values)
{
    out[0] = values.shoulder;
    out[1] = values.elbow;
}

// A point mass at the tip weighs on the joints as a forearm of twice the length would.
struct joints arm_true_load(const struct sim *sim, struct joints angle)
{
    const double *p = sim->params, *c = sim->constants, l1 = p[ARM_L1], l2 = p[ARM_L2];
    struct joints links = law_gravity_torque(l1, l2, c[M1], c[M2], p[ARM_GRAVITY], angle);
    struct joints payload =
        law_gravity_torque(l1, 2 * l2, 0, p[ARM_PAYLOAD], p[ARM_GRAVITY], angle);
    return (struct joints){links.shoulder + payload.shoulder, links.elbow + payload.elbow};
}

// Then the signal is what the law gave, which may be the learner's.
static bool load_is_known(const struct sim *sim)
{
    const double *p = sim->params;
    return p[ARM_PAYLOAD] == 0 && p[ARM_MOTOR + MOTOR_DELAY] == 0 &&
           p[ARM_MOTOR + MOTOR_NOISE] == 0;
}

void arm_read(const struct sim *sim, double *out)
{
    const struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), goal = arm->goal;
    vec2 end = arm_tip(arm), wanted = arm->target;
    out[ARM_TIP_X] = end.x;
    out[ARM_TIP_Y] = end.y;
    out[ARM_STRETCH] = vec2_length(end);
    out[ARM_GOAL_X] = wanted.x;
    out[ARM_GOAL_Y] = wanted.y;
    out[ARM_GOAL_DISTANCE] = vec2_length(wanted);
    out[ARM_TIP_DISTANCE] = vec2_length(vec2_sub(wanted, end));
    put_joints(out + ARM_SHOULDER_ANGLE, angle);
    put_joints(out + ARM_SHOULDER_GOAL, goal);
    out[ARM_SHOULDER_ERROR] = law_wrap_angle(goal.shoulder - angle.shoulder);
    out[ARM_ELBOW_ERROR] = law_wrap_angle(goal.elbow - angle.elbow);
    put_joints(out + ARM_SHOULDER_SPIN, arm_spins(arm));
    out[ARM_SHOULDER_TORQUE] = shoulder_torque(sim);
    out[ARM_ELBOW_TORQUE] = arm->elbow.given;
    put_joints(out + ARM_SHOULDER_LOAD, load_is_known(sim) ? arm->load : arm_true_load(sim, angle));
    out[ARM_CONTACT_FORCE] = contact_force(sim);
    out[ARM_CRATE_TRAVEL] =
        arm->crate ? arm->crate->now.position.x - arm->crate->def.position.x : 0;
    put_joints(out + ARM_SHOULDER_FEEDFORWARD, arm->feedforward);
    motor_read(&arm->shoulder, out + ARM_SHOULDER_MOTOR);
    motor_read(&arm->elbow, out + ARM_ELBOW_MOTOR);
}

// At rest each joint's spring holds the load that nothing else does, so it gives way by that over
// kp. That changes the load, so repeat until the two agree. With springs too weak to hold the arm
// up, they never do. An integral leaves the springs nothing to hold.
bool arm_rest_pose(const struct sim *sim, struct joints *rest)
{
    const double *p = sim->params, *c = sim->constants, limit = p[ARM_MOTOR + MOTOR_TORQUE_LIMIT];
    double known = p[ARM_GRAVITY_COMP] > 0 ? p[ARM_GRAVITY] : 0;
    bool sags = p[ARM_MOTOR + MOTOR_KI] == 0 && (p[ARM_GRAVITY_COMP] == 0 || p[ARM_PAYLOAD] > 0);
    struct joints goal = ((const struct arm *)sim->state)->goal, last = goal;
    *rest = goal;
    for (int i = 0; i < 100 && sags; i++) {
        struct joints load = arm_true_load(sim, *rest);
        struct joints held = law_gravity_torque(p[ARM_L1], p[ARM_L2], c[M1], c[M2], known, *rest);
        last = *rest;
        *rest = (struct joints){goal.shoulder - (load.shoulder - held.shoulder) / p[ARM_KP],
                                goal.elbow - (load.elbow - held.elbow) / p[ARM_KP]};
    }
    struct joints load = arm_true_load(sim, *rest);
    return fabs(rest->shoulder - last.shoulder) + fabs(rest->elbow - last.elbow) < 1e-9 &&
           (limit == 0 || fmax(fabs(load.shoulder), fabs(load.elbow)) < limit);
}

static void predict_sag(const struct sim *sim, double *theory)
{
    const struct arm *arm = sim->state;
    const double *p = sim->params;
    struct joints rest;
    if (p[ARM_DRIVE] != ARM_DRIVE_JOINT || p[ARM_OBSTACLE] != ARM_NO_OBSTACLE ||
        p[ARM_TARGET_SPEED] != 0 || arm_is_custom(p) || !arm_rest_pose(sim, &rest) ||
        arm_loop_is_unstable(sim))
        return;
    theory[SAG] = arm->goal.shoulder - rest.shoulder;
    theory[TIP_ERROR] =
        vec2_length(vec2_sub(arm->target, law_forward_kinematics(p[ARM_L1], p[ARM_L2], rest)));
}

void arm_measure(const struct sim *sim, double *out, double *theory)
{
    const struct arm *arm = sim->state;
    double l1 = sim->params[ARM_L1], l2 = sim->params[ARM_L2], last[SCENE_MAX_VALUES];
    arm_read(sim, last);
    put_joints(out + SHOULDER_TARGET, arm->goal);
    out[REACHABLE] = last[ARM_GOAL_DISTANCE] <= l1 + l2 && last[ARM_GOAL_DISTANCE] >= fabs(l1 - l2);
    predict_sag(sim, theory);
    if (sim->fault)
        return;
    out[TIP_ERROR] = last[ARM_TIP_DISTANCE];
    out[SETTLING_TIME] = arm_settling_time(sim);
    out[SAG] = last[ARM_SHOULDER_ERROR];
    out[PEAK_TORQUE] = arm->peak_torque;
    if (sim->time > ARM_SHOVE_TIME)
        out[KNOCKED] = arm->knocked;
    if (arm->crate)
        out[CRATE_MOVED] = last[ARM_CRATE_TRAVEL];
    out[OVERSHOOT] = response_measured(&arm->response).overshoot;
    out[STEADY_ERROR] = arm->steady_error;
    motor_measure(&arm->shoulder, sim, out + EFFORT);
}
