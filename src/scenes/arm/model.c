#include "scenes/arm/model.h"

#include "scenes/arm/law_settings.h"
#include "scenes/arm/state.h"
#include "scenes/arm/tables.h"
#include "sim/response.h"
#include "sim/settling.h"

static const double WALL_FACE = 1.6, CRATE_FACE = 1.8, SHELF_START = 0.8; // m, in x

static const double LEAST_PAYLOAD = 1e-30; // kg: the pins cannot divide by much less

// For the default links. They are scaled to others.
static const double HAND_STEP = 0.25;   // m
static const double HAND_SHOVE = 20;    // N s
static const double WELL_INSIDE = 0.05; // m

static double relative_width(const struct sim *sim)
{
    return sim->params[ARM_LINK_WIDTH] / ARM_WIDTH;
}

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

static vec2 tip(const struct arm *arm)
{
    return body_point(arm->forearm, (vec2){arm->forearm->def.size.x / 2, 0});
}

// A disc that is pinned at its centre never turns, so it is a point mass. It pushes nothing.
static void add_payload(struct sim *sim)
{
    struct arm *arm = sim->state;
    struct body_def def = body_disc(sim->params[ARM_LINK_WIDTH] / 2, sim->params[ARM_PAYLOAD]);
    def.position = tip(arm);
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

static struct joints spins(const struct arm *arm)
{
    return (struct joints){arm->upper->now.spin, arm->forearm->now.spin - arm->upper->now.spin};
}

static void sense(struct sim *sim)
{
    struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), spin = spins(arm);
    struct sensor_reading shoulder = sensor_read(
        &arm->shoulder.sensor, sim, (struct sensor_reading){angle.shoulder, spin.shoulder});
    struct sensor_reading elbow =
        sensor_read(&arm->elbow.sensor, sim, (struct sensor_reading){angle.elbow, spin.elbow});
    arm->angle = (struct joints){shoulder.angle, elbow.angle};
    arm->spin = (struct joints){shoulder.spin, elbow.spin};
    if (sim->params[ARM_AIM] == 0)
        arm->target = (vec2){arm->target_start.x + sim->params[ARM_TARGET_SPEED] * sim->time,
                             arm->target_start.y};
}

static double turn_link(struct sim *sim, struct motor *motor, struct sensor_reading link,
                        double goal)
{
    double error = sim->laws->wrap_angle(goal - link.angle);
    if (motor_has_integral(motor))
        return motor_pid(motor, sim, error, link.spin);
    motor_note_feedback(motor, error, link.spin);
    return sim->laws->pd_torque(sim->params[ARM_KP], sim->params[ARM_KD], error, link.spin);
}

// The forearm's angle from the world is off by what both sensors are, and likewise its spin.
static struct link_torques turn_links(struct sim *sim)
{
    struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), spin = spins(arm);
    struct sensor_reading forearm = {arm->forearm->now.angle, arm->forearm->now.spin};
    forearm.angle += (arm->angle.shoulder - angle.shoulder) + (arm->angle.elbow - angle.elbow);
    forearm.spin += (arm->spin.shoulder - spin.shoulder) + (arm->spin.elbow - spin.elbow);
    double upper = turn_link(sim, &arm->shoulder, arm->shoulder.sensor.reading, arm->goal.shoulder);
    return (struct link_torques){
        upper, turn_link(sim, &arm->elbow, forearm, arm->angle.shoulder + arm->goal.elbow)};
}

static struct link_torques turn_joints(struct sim *sim)
{
    struct arm *arm = sim->state;
    const double *p = sim->params;
    struct joints error = {law_wrap_angle(arm->goal.shoulder - arm->angle.shoulder),
                           law_wrap_angle(arm->goal.elbow - arm->angle.elbow)};
    if (motor_has_integral(&arm->shoulder)) {
        double shoulder = motor_pid(&arm->shoulder, sim, error.shoulder, arm->spin.shoulder);
        double elbow = motor_pid(&arm->elbow, sim, error.elbow, arm->spin.elbow);
        return (struct link_torques){shoulder - elbow, elbow};
    }
    motor_note_feedback(&arm->shoulder, error.shoulder, arm->spin.shoulder);
    motor_note_feedback(&arm->elbow, error.elbow, arm->spin.elbow);
    return sim->laws->joint_pd(p[ARM_KP], p[ARM_KD], arm->goal, arm->angle, arm->spin);
}

// The law gives each motor's whole torque, so nothing is added for the weight.
static struct link_torques ask_custom(struct sim *sim)
{
    struct arm *arm = sim->state;
    motor_note_feedback(&arm->shoulder, arm->goal.shoulder - arm->angle.shoulder,
                        arm->spin.shoulder);
    motor_note_feedback(&arm->elbow, arm->goal.elbow - arm->angle.elbow, arm->spin.elbow);
    struct joints torque =
        sim->laws->arm_controller(arm->goal, arm->angle, arm->spin, sim->dt, &arm->memory);
    double reaction = sim->params[ARM_DRIVE] == ARM_DRIVE_JOINT ? torque.elbow : 0;
    return (struct link_torques){torque.shoulder - reaction, torque.elbow};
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
    if (arm_is_custom(p)) {
        arm->asked = ask_custom(sim);
        return;
    }
    struct link_torques torque =
        p[ARM_DRIVE] == ARM_DRIVE_JOINT ? turn_joints(sim) : turn_links(sim);
    struct joints held = p[ARM_GRAVITY_COMP] > 0 ? arm->load : (struct joints){0, 0};
    arm->feedforward = held;
    arm->asked = (struct link_torques){torque.upper + held.shoulder - held.elbow,
                                       torque.forearm + held.elbow};
}

static void knock(struct sim *sim, double impulse)
{
    struct arm *arm = sim->state;
    body_push(arm->forearm, (vec2){0, -impulse / sim->dt}, tip(arm));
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
    double size = relative_width(sim);
    double weight = sim->params[ARM_LINK_DENSITY] / params[ARM_LINK_DENSITY].initial * size;
    arm->target_start =
        vec2_add(arm->target_start, vec2_scale(common_push_direction(push), HAND_STEP * size));
    if (push == PUSH_SHOVE)
        knock(sim, HAND_SHOVE * weight * sqrt(size));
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
    if (overlap > WELL_INSIDE * relative_width(sim) && arm->inside_time == 0)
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

static void watch(struct sim *sim)
{
    struct arm *arm = sim->state;
    watch_for_trouble(sim);
    settling_add(&arm->rest, tip(arm));
    if (sim->step < sim->steps) // the last torque is never applied
        arm->peak_torque = fmax(arm->peak_torque, fabs(shoulder_torque(sim)));
    if (sim->time >= ARM_SHOVE_TIME)
        arm->knocked = fmax(arm->knocked, vec2_length(vec2_sub(arm->target, tip(arm))));
    if (motor_run_is_late(sim))
        arm->steady_error = fmax(arm->steady_error, vec2_length(vec2_sub(arm->target, tip(arm))));
    response_add(&arm->response, sim->time,
                 law_wrap_angle(arm->goal.shoulder - arm->upper->now.angle));
    motor_watch(&arm->shoulder, sim);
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

static void read(const struct sim *sim, double *out)
{
    const struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), goal = arm->goal;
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
        p[ARM_TARGET_SPEED] != 0 || arm_is_custom(p) || !arm_rest_pose(sim, &rest))
        return;
    theory[SAG] = arm->goal.shoulder - rest.shoulder;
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
    out[SETTLING_TIME] = response_settled(
        (double)settling_samples(&arm->rest, sim->params[ARM_TOLERANCE]) * sim->dt, sim->time);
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

const struct scene scene_arm = {
    .name = "arm",
    .about = "A two-link arm that reaches for a target by inverse kinematics",
    .duration = 6,
    .speed = 1,
    .max_speed = 1000,
    SCENE_TABLES,
    .optional_from = {[KIND_PARAM] = ARM_MOTOR, [KIND_SIGNAL] = ARM_SHOULDER_FEEDFORWARD},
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
