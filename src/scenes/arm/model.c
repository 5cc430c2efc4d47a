#include "scenes/arm/model.h"

#include "scenes/arm/control.h"
#include "scenes/arm/law_settings.h"
#include "scenes/arm/measure.h"
#include "scenes/arm/state.h"
#include "scenes/arm/tables.h"

static const double WALL_FACE = 1.6, CRATE_FACE = 1.8, SHELF_START = 0.8; // m, in x

static const double LEAST_PAYLOAD = 1e-30; // kg: the pins cannot divide by much less

// For the default links. They are scaled to others.
static const double HAND_STEP = 0.25; // m
static const double HAND_SHOVE = 20;  // N s

static struct body_def link(const double *p, double length)
{
    struct body_def def = body_box(length, p[ARM_LINK_WIDTH], p[ARM_LINK_DENSITY] * length);
    def.group = 1;
    return def;
}

struct mass_matrix arm_mass_matrix(const double *p, const double *c, double elbow_cosine)
{
    double l1 = p[ARM_L1], l2 = p[ARM_L2], payload = p[ARM_PAYLOAD];
    double upper = sim_inertia(p, link(p, l1)) + (c[M1] / 4 + c[M2] + payload) * l1 * l1;
    double forearm = sim_inertia(p, link(p, l2)) + (c[M2] + 4 * payload) * l2 * l2 / 4;
    double shared = (c[M2] + 2 * payload) * l1 * l2 / 2 * elbow_cosine;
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
    c[M1] = link(p, p[ARM_L1]).mass;
    c[M2] = link(p, p[ARM_L2]).mass;
    c[LEAST_INERTIA] = least_inertia(p, c);
}

// The power of ten nearest to a share of the default arm's figure, if that is far smaller.
static double small_scale(double share)
{
    return share < 0.1 ? pow(10, round(log10(share))) : 1;
}

// A payload goes with the arm's mass, and the torques with its mass times its reach.
static double teaching_scale(const double *p, int param)
{
    double reach = (p[ARM_L1] + p[ARM_L2]) / (params[ARM_L1].initial + params[ARM_L2].initial);
    double mass = reach * p[ARM_LINK_DENSITY] / params[ARM_LINK_DENSITY].initial;
    if (param == ARM_PAYLOAD)
        return small_scale(mass);
    bool is_torque = param == ARM_KP || param == ARM_KD || param == ARM_MOTOR + MOTOR_KI ||
                     param == ARM_MOTOR + MOTOR_TORQUE_LIMIT;
    return is_torque ? small_scale(mass * reach) : 1;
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

// A disc that is pinned at its centre never turns, so it is a point mass. It pushes nothing.
static void add_payload(struct sim *sim)
{
    struct arm *arm = sim->state;
    struct body_def def = body_disc(sim->params[ARM_LINK_WIDTH] / 2, sim->params[ARM_PAYLOAD]);
    def.position = arm_tip(arm);
    def.group = arm->forearm->def.group;
    def.sensor = true;
    world_add_pin(&sim->world, arm->forearm, sim_add_body(sim, def), def.position);
}

static void start(struct sim *sim)
{
    struct arm *arm = sim->state;
    const double *p = sim->params;
    struct body_def upper = link(p, p[ARM_L1]), forearm = link(p, p[ARM_L2]);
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
    if (p[ARM_PAYLOAD] > LEAST_PAYLOAD && !upper.fixed)
        add_payload(sim);
    motor_start(&arm->shoulder, sim, (struct motor_def){p + ARM_MOTOR, p[ARM_KP], p[ARM_KD], 0});
    motor_start(&arm->elbow, sim, (struct motor_def){p + ARM_MOTOR, p[ARM_KP], p[ARM_KD], 1});
    if (arm_is_custom(p)) {
        motor_drop_gains(&arm->shoulder);
        motor_drop_gains(&arm->elbow);
    }
    sim->world.def.gravity = p[ARM_GRAVITY];
    arm->target_start = (vec2){p[ARM_TARGET_X], p[ARM_TARGET_Y]};
    if (p[ARM_AIM] > 0) {
        arm->goal = (struct joints){p[ARM_SHOULDER_SET], p[ARM_ELBOW_SET]};
        arm->target = sim->laws->forward_kinematics(p[ARM_L1], p[ARM_L2], arm->goal);
    }
}

static void knock(struct sim *sim, double impulse)
{
    struct arm *arm = sim->state;
    body_push(arm->forearm, (vec2){0, -impulse / sim->dt}, arm_tip(arm));
}

// The elbow's motor turns the upper arm back, unless each link has a motor on the world. What
// neither motor cuts is passed on as it is, since taking it apart and summing it would round it.
static struct link_torques drive_motors(struct sim *sim, struct link_torques asked)
{
    struct arm *arm = sim->state;
    double reaction = sim->params[ARM_DRIVE] == ARM_DRIVE_JOINT;
    double shoulder = motor_actuate(&arm->shoulder, sim, asked.upper + reaction * asked.forearm);
    double elbow = motor_actuate(&arm->elbow, sim, asked.forearm);
    if (shoulder == arm->shoulder.asked && elbow == arm->elbow.asked)
        return asked;
    return (struct link_torques){shoulder - reaction * elbow, elbow};
}

static void actuate(struct sim *sim)
{
    struct arm *arm = sim->state;
    arm->torque = drive_motors(sim, arm->asked);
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
    double size = arm_relative_width(sim);
    double weight = sim->params[ARM_LINK_DENSITY] / params[ARM_LINK_DENSITY].initial * size;
    arm->target_start =
        vec2_add(arm->target_start, vec2_scale(common_push_direction(push), HAND_STEP * size));
    if (push == PUSH_SHOVE)
        knock(sim, HAND_SHOVE * weight * sqrt(size));
}

const struct scene scene_arm = {
    .name = "arm",
    .about = "A two-link arm that reaches for a target by inverse kinematics",
    .duration = 6,
    .speed = 1,
    .max_speed = 1000,
    SCENE_TABLES,
    .optional_from = {[KIND_PARAM] = ARM_MOTOR, [KIND_SIGNAL] = ARM_SHOULDER_FEEDFORWARD},
    .law_settings = law_settings,
    .teaching_scale = teaching_scale,
    .hands = "move the target",
    .pushes = PUSHES_ANY_WAY | 1 << PUSH_SHOVE,
    .state_size = sizeof(struct arm),
    .derive = derive,
    .start = start,
    .push = push,
    .sense = arm_sense,
    .control = arm_control,
    .actuate = actuate,
    .watch = arm_watch,
    .integrate = integrate,
    .read = arm_read,
    .measure = arm_measure,
    .picture = SCENE_VIEW(arm_picture),
    .curves = SCENE_VIEW(arm_curves),
    .narration = SCENE_VIEW(arm_narration),
    .program = SCENE_VIEW(arm_program),
};
