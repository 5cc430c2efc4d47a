#include "scenes/arm/model.h"

#include "scenes/arm/law_settings.h"
#include "scenes/arm/state.h"
#include "scenes/arm/tables.h"
#include "sim/response.h"
#include "sim/settling.h"

static const double KG_PER_METRE = 2;
static const double WALL_FACE = 1.6, CRATE_FACE = 1.8, SHELF_START = 0.8; // m, in x
static const double HAND_STEP = 0.25;                                     // m
static const double HAND_SHOVE = 20;                                      // N s
static const double WELL_INSIDE = 0.05;                                   // m
static const double AT_REST = 0.02;                                       // m

static struct body_def link(double length)
{
    struct body_def def = body_box(length, ARM_WIDTH, KG_PER_METRE * length);
    def.group = 1;
    return def;
}

struct mass_matrix arm_mass_matrix(const double *p, const double *c, double elbow_cosine)
{
    double l1 = p[ARM_L1], l2 = p[ARM_L2];
    double upper = sim_inertia(p, link(l1)) + (c[M1] / 4 + c[M2]) * l1 * l1;
    double forearm = sim_inertia(p, link(l2)) + c[M2] * l2 * l2 / 4;
    double shared = c[M2] * l1 * l2 / 2 * elbow_cosine;
    if (p[ARM_DRIVE] == ARM_DRIVE_JOINT)
        return (struct mass_matrix){upper + (forearm + 2 * shared), forearm, shared + forearm};
    return (struct mass_matrix){upper, forearm, shared};
}

// The smaller eigenvalue, which is least when the arm is straight.
static double least_inertia(const double *p, const double *c)
{
    struct mass_matrix m = arm_mass_matrix(p, c, 1);
    return (m.upper + m.forearm) / 2 - hypot((m.upper - m.forearm) / 2, m.shared);
}

static void derive(const struct setup *setup, double *c)
{
    const double *p = setup->params;
    c[DT] = 1 / p[STEP_RATE];
    c[M1] = link(p[ARM_L1]).mass;
    c[M2] = link(p[ARM_L2]).mass;
    c[LEAST_INERTIA] = least_inertia(p, c);
}

static struct body *add_box(struct sim *sim, vec2 corner, vec2 size, double mass)
{
    struct body_def def = body_box(size.x, size.y, mass);
    def.position = vec2_add(corner, vec2_scale(size, 0.5));
    def.fixed = mass == 0;
    def.restitution = 0.1;
    return sim_add_body(sim, def);
}

static void add_obstacle(struct sim *sim)
{
    struct arm *arm = sim->state;
    if (sim->params[ARM_OBSTACLE] == ARM_WALL)
        add_box(sim, (vec2){WALL_FACE, -ARM_WALL_HEIGHT / 2},
                (vec2){ARM_WALL_THICKNESS, ARM_WALL_HEIGHT}, 0);
    if (sim->params[ARM_OBSTACLE] == ARM_CRATE) {
        arm->crate = add_box(sim, (vec2){CRATE_FACE, 0}, (vec2){ARM_CRATE_SIZE, ARM_CRATE_SIZE},
                             sim->params[ARM_CRATE_MASS]);
        add_box(sim, (vec2){SHELF_START, -ARM_SHELF_THICKNESS},
                (vec2){ARM_SHELF_LENGTH, ARM_SHELF_THICKNESS}, 0);
    }
}

static void place(struct sim *sim, struct joints angle)
{
    struct arm *arm = sim->state;
    double l1 = sim->params[ARM_L1], l2 = sim->params[ARM_L2];
    body_place(arm->upper, vec2_polar(l1 / 2, angle.shoulder), angle.shoulder);
    body_place(arm->forearm, sim->laws->forward_kinematics(l1, l2 / 2, angle),
               angle.shoulder + angle.elbow);
}

// Measured from upright, so that an upright link has an x of exactly 0.
static vec2 along(double length, double angle)
{
    return (vec2){length * sin(M_PI / 2 - angle), length * cos(M_PI / 2 - angle)};
}

static void start(struct sim *sim)
{
    struct arm *arm = sim->state;
    const double *p = sim->params;
    struct body_def upper = link(p[ARM_L1]), forearm = link(p[ARM_L2]);
    upper.angle = p[ARM_SHOULDER0];
    forearm.angle = upper.angle + p[ARM_ELBOW0];
    vec2 elbow = along(p[ARM_L1], upper.angle);
    upper.position = vec2_scale(elbow, 0.5);
    forearm.position = vec2_add(elbow, along(p[ARM_L2] / 2, forearm.angle));
    upper.fixed = forearm.fixed = p[ARM_DRIVE] == ARM_DRIVE_TELEPORT;
    arm->upper = sim_add_body(sim, upper);
    arm->forearm = sim_add_body(sim, forearm);
    if (!upper.fixed) {
        world_add_pin(&sim->world, &sim->world.ground, arm->upper, (vec2){0, 0});
        world_add_pin(&sim->world, arm->upper, arm->forearm, elbow);
    }
    add_obstacle(sim);
    sim->world.def.gravity = p[ARM_GRAVITY];
    arm->target_start = (vec2){p[ARM_TARGET_X], p[ARM_TARGET_Y]};
    if (p[ARM_AIM] > 0) {
        arm->goal = (struct joints){p[ARM_SHOULDER_SET], p[ARM_ELBOW_SET]};
        arm->target = sim->laws->forward_kinematics(p[ARM_L1], p[ARM_L2], arm->goal);
    }
}

static struct joints spins(const struct arm *arm)
{
    return (struct joints){arm->upper->now.spin, arm->forearm->now.spin - arm->upper->now.spin};
}

static vec2 tip(const struct arm *arm)
{
    return body_point(arm->forearm, (vec2){arm->forearm->def.size.x / 2, 0});
}

static void sense(struct sim *sim)
{
    struct arm *arm = sim->state;
    arm->angle = arm_angles(arm);
    arm->spin = spins(arm);
    if (sim->params[ARM_AIM] == 0)
        arm->target = (vec2){arm->target_start.x + sim->params[ARM_TARGET_SPEED] * sim->time,
                             arm->target_start.y};
}

static double turn_link(const struct sim *sim, const struct body *body, double goal)
{
    return sim->laws->pd_torque(sim->params[ARM_KP], sim->params[ARM_KD],
                                sim->laws->wrap_angle(goal - body->now.angle), body->now.spin);
}

static struct link_torques feedback(const struct sim *sim)
{
    const struct arm *arm = sim->state;
    const double *p = sim->params;
    if (p[ARM_DRIVE] == ARM_DRIVE_JOINT)
        return sim->laws->joint_pd(p[ARM_KP], p[ARM_KD], arm->goal, arm->angle, arm->spin);
    double upper = turn_link(sim, arm->upper, arm->goal.shoulder);
    return (struct link_torques){
        upper, turn_link(sim, arm->forearm, arm->angle.shoulder + arm->goal.elbow)};
}

static void control(struct sim *sim)
{
    struct arm *arm = sim->state;
    const double *p = sim->params, *c = sim->constants;
    if (p[ARM_AIM] == 0)
        arm->goal = sim->laws->inverse_kinematics(p[ARM_L1], p[ARM_L2], arm->target,
                                                  p[ARM_ELBOW] == ARM_ELBOW_UP);
    arm->load =
        sim->laws->gravity_torque(p[ARM_L1], p[ARM_L2], c[M1], c[M2], p[ARM_GRAVITY], arm->angle);
    if (p[ARM_DRIVE] == ARM_DRIVE_TELEPORT)
        return;
    struct link_torques torque = feedback(sim);
    struct joints held = p[ARM_GRAVITY_COMP] > 0 ? arm->load : (struct joints){0, 0};
    arm->torque = (struct link_torques){torque.upper + held.shoulder - held.elbow,
                                        torque.forearm + held.elbow};
}

static void knock(struct sim *sim, double impulse)
{
    struct arm *arm = sim->state;
    body_push(arm->forearm, (vec2){0, -impulse / sim->dt}, tip(arm));
}

static void actuate(struct sim *sim)
{
    struct arm *arm = sim->state;
    arm->upper->torque += arm->torque.upper;
    arm->forearm->torque += arm->torque.forearm;
    if (sim->step == arm_shove_step(sim))
        knock(sim, sim->params[ARM_SHOVE]);
}

static enum world_fault integrate(struct sim *sim)
{
    if (sim->params[ARM_DRIVE] == ARM_DRIVE_TELEPORT)
        place(sim, ((const struct arm *)sim->state)->goal);
    return world_step(&sim->world);
}

static void push(struct sim *sim, enum push push)
{
    struct arm *arm = sim->state;
    arm->target_start =
        vec2_add(arm->target_start, vec2_scale(common_push_direction(push), HAND_STEP));
    if (push == PUSH_SHOVE)
        knock(sim, HAND_SHOVE);
}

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
    if (overlap > WELL_INSIDE && arm->inside_time == 0)
        arm->inside_time = sim->time;
    arm->elbow_cosines =
        (struct range){fmin(arm->elbow_cosines.low, cosine), fmax(arm->elbow_cosines.high, cosine)};
}

static void watch(struct sim *sim)
{
    struct arm *arm = sim->state;
    watch_for_trouble(sim);
    settling_add(&arm->rest, tip(arm));
    if (sim->step < sim->steps) // the last torque is never applied
        arm->peak_torque = fmax(arm->peak_torque, fabs(arm->torque.upper + arm->torque.forearm));
    if (sim->time >= ARM_SHOVE_TIME)
        arm->knocked = fmax(arm->knocked, vec2_length(vec2_sub(arm->target, tip(arm))));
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

static void read(const struct sim *sim, double *out)
{
    const struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), goal = arm->goal;
    struct link_torques torque = arm->torque;
    vec2 end = tip(arm), wanted = arm->target;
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
    put_joints(out + ARM_SHOULDER_SPIN, spins(arm));
    out[ARM_SHOULDER_TORQUE] = torque.upper + torque.forearm;
    out[ARM_ELBOW_TORQUE] = torque.forearm;
    put_joints(out + ARM_SHOULDER_LOAD, arm->load);
    out[ARM_CONTACT_FORCE] = contact_force(sim);
    out[ARM_CRATE_TRAVEL] =
        arm->crate ? arm->crate->now.position.x - arm->crate->def.position.x : 0;
}

// At rest each joint's spring holds its load, so it gives way by load / kp. That changes the load,
// so repeat until the two agree. With springs too weak to hold the arm up, they never do.
static void predict_sag(const struct sim *sim, double *theory)
{
    const struct arm *arm = sim->state;
    const double *p = sim->params, *c = sim->constants;
    if (p[ARM_DRIVE] != ARM_DRIVE_JOINT || p[ARM_OBSTACLE] != ARM_NO_OBSTACLE ||
        p[ARM_TARGET_SPEED] != 0)
        return;
    struct joints goal = arm->goal, rest = goal, last = goal;
    for (int i = 0; i < 100 && p[ARM_GRAVITY_COMP] == 0; i++) {
        struct joints load =
            law_gravity_torque(p[ARM_L1], p[ARM_L2], c[M1], c[M2], p[ARM_GRAVITY], rest);
        last = rest;
        rest = (struct joints){goal.shoulder - load.shoulder / p[ARM_KP],
                               goal.elbow - load.elbow / p[ARM_KP]};
    }
    if (!(fabs(rest.shoulder - last.shoulder) + fabs(rest.elbow - last.elbow) < 1e-9))
        return;
    theory[SAG] = goal.shoulder - rest.shoulder;
    theory[TIP_ERROR] =
        vec2_length(vec2_sub(arm->target, law_forward_kinematics(p[ARM_L1], p[ARM_L2], rest)));
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct arm *arm = sim->state;
    double l1 = sim->params[ARM_L1], l2 = sim->params[ARM_L2], last[SCENE_MAX_VALUES];
    read(sim, last);
    put_joints(out + SHOULDER_TARGET, arm->goal);
    out[REACHABLE] = last[ARM_GOAL_DISTANCE] <= l1 + l2 && last[ARM_GOAL_DISTANCE] >= fabs(l1 - l2);
    predict_sag(sim, theory);
    if (sim->fault)
        return;
    out[TIP_ERROR] = last[ARM_TIP_DISTANCE];
    out[SETTLING_TIME] =
        response_settled((double)settling_samples(&arm->rest, AT_REST) * sim->dt, sim->time);
    out[SAG] = last[ARM_SHOULDER_ERROR];
    out[PEAK_TORQUE] = arm->peak_torque;
    if (sim->time > ARM_SHOVE_TIME)
        out[KNOCKED] = arm->knocked;
    if (arm->crate)
        out[CRATE_MOVED] = last[ARM_CRATE_TRAVEL];
}

const struct scene scene_arm = {
    .name = "arm",
    .about = "A two-link arm that reaches for a target by inverse kinematics",
    .duration = 6,
    .speed = 1,
    .max_speed = 1000,
    SCENE_TABLES,
    .law_settings = law_settings,
    .hands = "move the target",
    .pushes = PUSHES_ANY_WAY | 1 << PUSH_SHOVE,
    .state_size = sizeof(struct arm),
    .derive = derive,
    .start = start,
    .push = push,
    .sense = sense,
    .control = control,
    .actuate = actuate,
    .watch = watch,
    .integrate = integrate,
    .read = read,
    .measure = measure,
    .picture = SCENE_VIEW(arm_picture),
    .curves = SCENE_VIEW(arm_curves),
    .narration = SCENE_VIEW(arm_narration),
    .program = SCENE_VIEW(arm_program),
};
