#include "scenes/missile/model.h"

#include "physics/swept.h"
#include "scenes/missile/law_settings.h"
#include "scenes/missile/tables.h"
#include "sim/loop.h"
#include "sim/response.h"

#define MISSILE body_box(MISSILE_LENGTH, MISSILE_WIDTH, 0.3)

static const double HAND_STEP = 0.5; // m

struct missile {
    struct body *body;
    vec2 target_start, target_velocity;

    // In this step.
    struct chase sensed;
    double bearing, error;    // rad, as they truly are
    double sensed_error;      // rad
    struct controls controls; // as asked for
    vec2 thrust, fins;        // N

    vec2 last_offset;
    double closest, hit_time, top_speed, steady_error;
    struct response response;
    struct motor motor;
    struct controller_memory memory;
};

static bool is_custom(const double *p)
{
    return p[MISSILE_CONTROLLER] == CONTROLLER_CUSTOM;
}

// With no thrust, I e'' + (kd + I k) e' + kp e + ki (integral of e) = 0, which Routh's test bounds.
// A delay can take the phase that is left where the loop's gain is 1, which is where
// kp^2 + kd^2 w^2 = I^2 w^2 (w^2 + k^2).
static void derive_margins(const double *p, double *c)
{
    double stiffness = p[MISSILE_KP] / c[INERTIA], damping = p[MISSILE_KD] / c[INERTIA];
    double air = p[AIR_DRAG], half = (damping * damping - air * air) / 2;
    double root = hypot(half, stiffness);
    double w = sqrt(half >= 0 ? half + root : stiffness * stiffness / (root - half));
    c[KI_LIMIT] = p[MISSILE_KP] * (damping + air);
    c[CROSSOVER] = w;
    c[DELAY_MARGIN] = w > 0 ? (atan2(damping * w, stiffness) + atan2(air, w)) / w : (double)NAN;
}

static void derive(const struct setup *setup, double *c)
{
    const double *p = setup->params;
    c[DT] = 1 / p[STEP_RATE];
    c[MASS] = MISSILE.mass;
    c[INERTIA] = sim_inertia(p, MISSILE);
    derive_margins(p, c);
}

static void start(struct sim *sim)
{
    struct missile *missile = sim->state;
    const double *p = sim->params;
    struct body_def def = MISSILE;
    def.angle = p[MISSILE_HEADING0];
    missile->body = sim_add_body(sim, def);
    missile->target_start = (vec2){p[MISSILE_TARGET_X], p[MISSILE_TARGET_Y]};
    missile->target_velocity = vec2_polar(p[MISSILE_TARGET_SPEED], p[MISSILE_TARGET_HEADING]);
    missile->last_offset = missile->target_start;
    missile->closest = INFINITY;
    motor_start(&missile->motor, sim,
                (struct motor_def){p + MISSILE_MOTOR, p[MISSILE_KP], p[MISSILE_KD], 0});
    if (is_custom(p))
        motor_drop_gains(&missile->motor);
}

static vec2 target(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    double time = sim->over ? missile->hit_time : sim->time;
    return vec2_add(missile->target_start, vec2_scale(missile->target_velocity, time));
}

static void sense(struct sim *sim)
{
    struct missile *missile = sim->state;
    const struct body_state *now = &missile->body->now;
    struct sensor_reading nose =
        sensor_read(&missile->motor.sensor, sim, (struct sensor_reading){now->angle, now->spin});
    missile->sensed = (struct chase){now->position, now->velocity, nose.angle,
                                     nose.spin,     target(sim),   missile->target_velocity};
}

// The laws give the error that the controller sees. Where the sensor is right, it is the true one.
static void find_error(struct sim *sim)
{
    struct missile *missile = sim->state;
    const struct chase *sensed = &missile->sensed;
    double heading = missile->body->now.angle;
    bool wraps = sim->params[MISSILE_WRAP] > 0;
    missile->bearing = sim->laws->bearing(sensed->position, sensed->target);
    double seen = missile->bearing - sensed->heading, truth = missile->bearing - heading;
    missile->sensed_error = missile->error = wraps ? sim->laws->wrap_angle(seen) : seen;
    if (sensed->heading != heading)
        missile->error = wraps ? law_wrap_angle(truth) : truth;
}

static double steer(struct sim *sim, double error)
{
    struct missile *missile = sim->state;
    double spin = missile->sensed.spin;
    if (motor_has_integral(&missile->motor))
        return motor_pid(&missile->motor, sim, error, spin);
    motor_note_feedback(&missile->motor, error, spin);
    if (is_custom(sim->params)) // the goal is the one that the error is measured from
        return sim->laws->missile_controller(missile->sensed.heading + error,
                                             missile->sensed.heading, spin, sim->dt,
                                             &missile->memory);
    return sim->laws->pd_torque(sim->params[MISSILE_KP], sim->params[MISSILE_KD], error, spin);
}

// This law steers toward an aim of its own. With kp = 1 and kd = 0, its torque is that error.
static struct controls intercept(struct sim *sim)
{
    struct missile *missile = sim->state;
    const struct chase *sensed = &missile->sensed;
    const double *p = sim->params, acceleration = p[MISSILE_THRUST] / sim->constants[MASS];
    if (motor_has_integral(&missile->motor) || is_custom(p)) {
        struct controls aim = sim->laws->intercept(*sensed, 1, 0, acceleration);
        return (struct controls){steer(sim, aim.torque), aim.throttle};
    }
    motor_note_feedback(&missile->motor, law_intercept(*sensed, 1, 0, acceleration).torque,
                        sensed->spin);
    return sim->laws->intercept(*sensed, p[MISSILE_KP], p[MISSILE_KD], acceleration);
}

static void control(struct sim *sim)
{
    struct missile *missile = sim->state;
    find_error(sim);
    missile->controls = sim->params[MISSILE_GUIDANCE] == INTERCEPT
                            ? intercept(sim)
                            : (struct controls){steer(sim, missile->sensed_error), 1};
}

static void actuate(struct sim *sim)
{
    struct missile *missile = sim->state;
    struct body *body = missile->body;
    const double *p = sim->params, throttle = fmax(0, fmin(missile->controls.throttle, 1));
    missile->thrust = sim->laws->thrust(p[MISSILE_THRUST] * throttle, body->now.angle);
    missile->fins = sim->laws->lateral_drag(sim->constants[MASS], p[MISSILE_LATERAL_DRAG],
                                            body->now.velocity, body->now.axis);
    body->torque = motor_actuate(&missile->motor, sim, missile->controls.torque);
    if (p[MISSILE_DISTURBANCE] != 0)
        body->torque += p[MISSILE_DISTURBANCE];
    body->force = vec2_add(missile->thrust, missile->fins);
}

static void push(struct sim *sim, enum push push)
{
    struct missile *missile = sim->state;
    vec2 step = vec2_scale(common_push_direction(push), HAND_STEP);
    missile->target_start = vec2_add(missile->target_start, step);
    missile->last_offset = vec2_add(missile->last_offset, step);
}

// Winds the last step back to the moment of the hit, and freezes it there.
static void strike(struct sim *sim, double fraction)
{
    struct missile *missile = sim->state;
    struct body *body = missile->body;
    vec2 travelled = vec2_sub(body->now.position, body->before.position);
    body->now.position = vec2_add(body->before.position, vec2_scale(travelled, fraction));
    missile->hit_time = fmax(0, sim->time - (1 - fraction) * sim->dt);
    sim->over = true;
}

static void detect_hit(struct sim *sim)
{
    struct missile *missile = sim->state;
    const struct body_state *now = &missile->body->now;
    vec2 offset = vec2_sub(target(sim), now->position);
    double fraction = 0;
    missile->closest = fmin(missile->closest, swept_closest(missile->last_offset, offset));
    if (swept_touch(missile->last_offset, offset, sim->params[MISSILE_HIT_RADIUS], &fraction))
        strike(sim, fraction);
    missile->last_offset = offset;
}

static void watch(struct sim *sim)
{
    struct missile *missile = sim->state;
    missile->top_speed = fmax(missile->top_speed, vec2_length(missile->body->now.velocity));
    if (!sim->over)
        response_add(&missile->response, sim->time, missile->error);
    if (motor_run_is_late(sim))
        missile->steady_error = fmax(missile->steady_error, fabs(missile->error));
    motor_watch(&missile->motor, sim);
}

static void read(const struct sim *sim, double *out)
{
    const struct missile *missile = sim->state;
    const struct body_state *now = &missile->body->now;
    vec2 goal = target(sim), offset = vec2_sub(goal, now->position);
    out[MISSILE_X] = now->position.x;
    out[MISSILE_Y] = now->position.y;
    out[MISSILE_HEADING] = now->angle;
    out[MISSILE_ERROR] = missile->error;
    out[MISSILE_BEARING] = missile->bearing;
    out[MISSILE_SPIN] = now->spin;
    out[MISSILE_TORQUE] = missile->motor.given;
    out[MISSILE_GOAL_X] = goal.x;
    out[MISSILE_GOAL_Y] = goal.y;
    out[MISSILE_DX] = offset.x;
    out[MISSILE_DY] = offset.y;
    out[MISSILE_DISTANCE] = vec2_length(offset);
    out[MISSILE_SPEED] = vec2_length(now->velocity);
    out[MISSILE_THRUST_X] = missile->thrust.x;
    out[MISSILE_THRUST_Y] = missile->thrust.y;
    out[MISSILE_SIDE_SPEED] = vec2_cross(now->axis, now->velocity);
    out[MISSILE_FIN_FORCE] = vec2_cross(now->axis, missile->fins);
    out[MISSILE_STRUCK] = sim->over;
    out[MISSILE_COURSE] = atan2(now->velocity.y, now->velocity.x);
    motor_read(&missile->motor, out + MISSILE_STEERING);
}

static void put_response(struct response_figures figures, double *out)
{
    out[OVERSHOOT] = figures.overshoot;
    out[SETTLING_TIME] = figures.settling_time;
    out[PERIOD] = figures.period;
}

bool missile_steering_is_ideal(const double *p)
{
    return !motor_is_real(p + MISSILE_MOTOR) && p[MISSILE_DISTURBANCE] == 0 && !is_custom(p);
}

// Only then can the nose be a damped spring.
static bool bearing_holds_still(const struct sim *sim)
{
    const double *p = sim->params;
    return p[MISSILE_THRUST] == 0 && p[MISSILE_TARGET_SPEED] == 0 && sim->setup.push_count == 0 &&
           p[MISSILE_GUIDANCE] == PURSUIT;
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct missile *missile = sim->state;
    const double *p = sim->params, inertia = sim->constants[INERTIA];
    out[HIT] = sim->over;
    if (sim->over)
        out[TIME_TO_HIT] = missile->hit_time;
    out[CLOSEST] = missile->closest;
    if (!is_custom(p)) {
        out[FREQUENCY] = sqrt(p[MISSILE_KP] / inertia);
        out[DAMPING_RATIO] = (p[MISSILE_KD] / inertia + p[AIR_DRAG]) / (2 * out[FREQUENCY]);
    }
    if (!sim->fault) {
        put_response(response_measured(&missile->response), out);
        out[TURNED] = missile->body->now.angle - p[MISSILE_HEADING0];
        out[TOP_SPEED] = missile->top_speed;
        out[FINAL_DISTANCE] = vec2_length(vec2_sub(target(sim), missile->body->now.position));
        out[STEADY_ERROR] = sim->over ? (double)NAN : missile->steady_error;
        out[PEAK_TORQUE] = missile->motor.peak;
        motor_measure(&missile->motor, sim, out + EFFORT);
    }
    if (bearing_holds_still(sim) && missile_steering_is_ideal(p))
        put_response(response_theory(out[FREQUENCY], out[DAMPING_RATIO]), theory);
}

static double steering_load(const struct setup *setup, const double *c)
{
    const double *p = setup->params;
    return is_custom(p) ? 0 : common_pd_load(p, p[MISSILE_KP], p[MISSILE_KD], c[INERTIA]);
}

static struct linear_loop nose_loop(const struct sim *sim)
{
    struct linear_loop loop = loop_of_motors(sim, &((const struct missile *)sim->state)->motor, 1);
    loop.mass[0][0] = sim->constants[INERTIA];
    return loop;
}

static bool steering_flips(const struct sim *sim)
{
    struct linear_loop loop = nose_loop(sim);
    return common_pd_load(sim->params, loop.kp, loop_flip_damping(&loop), loop.mass[0][0]) >= 1;
}

static double fin_load(const struct setup *setup, const double *c)
{
    return (setup->params[MISSILE_LATERAL_DRAG] + setup->params[AIR_DRAG]) * c[DT] / 2;
}

static const struct limit limits[] = {
    AIR_DRAG_LIMIT,
    {.inequality = "(k_s + k) \\Delta t < 2",
     .load = fin_load,
     .about = "In one step the fins turn the slide round and leave it faster."},
    {.inequality = PD_LIMIT,
     .without_air = PD_LIMIT_WITHOUT_AIR,
     .load = steering_load,
     .passed = steering_flips,
     .about = "Each step corrects the heading by more than was wrong with it."},
};

static double hit_at_once(const struct sim *sim)
{
    return warn_if(sim->over && ((const struct missile *)sim->state)->hit_time == 0, 0);
}

static double still_closing(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    vec2 offset = missile->last_offset;
    vec2 velocity = vec2_sub(missile->body->now.velocity, missile->target_velocity);
    return warn_if(!sim->over && vec2_length(offset) <= missile->closest + 1e-9 &&
                       vec2_dot(offset, velocity) > 0,
                   sim->time);
}

static double overshoot_unseen(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    const double *p = sim->params, inertia = sim->constants[INERTIA];
    bool swings = p[MISSILE_KD] / inertia + p[AIR_DRAG] < 1.5 * sqrt(p[MISSILE_KP] / inertia) &&
                  p[MISSILE_DISTURBANCE] == 0 && !is_custom(p);
    return warn_if(bearing_holds_still(sim) && !sim->over &&
                       response_cut_short(&missile->response, swings),
                   sim->time);
}

static double too_late(const struct sim *sim)
{
    struct linear_loop loop = nose_loop(sim);
    return loop.filter > 0 ? (double)NAN : loop_diagnose(loop).most_delay;
}

static double too_late_with_filter(const struct sim *sim)
{
    struct linear_loop loop = nose_loop(sim);
    return loop.filter > 0 ? loop_diagnose(loop).most_delay : (double)NAN;
}

static double too_much_ki(const struct sim *sim)
{
    return loop_diagnose(nose_loop(sim)).most_ki;
}

static double step_takes_margin(const struct sim *sim)
{
    return steering_flips(sim) ? (double)NAN : loop_diagnose(nose_loop(sim)).step;
}

static double too_weak(const struct sim *sim)
{
    double limit = sim->params[MISSILE_MOTOR + MOTOR_TORQUE_LIMIT];
    double load = fabs(sim->params[MISSILE_DISTURBANCE]);
    return warn_if(limit > 0 && load >= limit, load);
}

// And no other warning says why.
static bool is_unsettled(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    return !sim->over && isnan(response_measured(&missile->response).settling_time) &&
           isnan(too_weak(sim)) && !steering_flips(sim) &&
           !loop_has_trouble(loop_diagnose(nose_loop(sim)));
}

static double still_at_limit(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    return warn_if(missile->motor.late_at_limit && !is_custom(sim->params) && is_unsettled(sim),
                   sim->time);
}

static double custom_unsettled(const struct sim *sim)
{
    return warn_if(is_custom(sim->params) && is_unsettled(sim), sim->time);
}

static const struct warning_rule rules[] = {
    MOTOR_RULE_ROWS(too_late, too_late_with_filter, too_much_ki, step_takes_margin),
    MOTOR_UNSETTLED_ROWS(too_weak, still_at_limit, custom_unsettled),
    {WARNING_VOID, hit_at_once,
     "The target starts within hit_radius, so the missile hits without flying."},
    {WARNING_CUT_SHORT, still_closing,
     "The run ends at {} s with the missile still closing on the target, so it may yet come "
     "nearer."},
    {WARNING_CUT_SHORT, overshoot_unseen, OVERSHOOT_UNSEEN},
};

const struct scene scene_missile = {
    .name = "missile",
    .about = "A game's homing missile, seen from above",
    .duration = 8,
    .speed = 1,
    .max_speed = 1e5,
    SCENE_TABLES,
    .optional_from = {[KIND_PARAM] = MISSILE_MOTOR,
                      [KIND_SIGNAL] = MISSILE_STEERING,
                      [KIND_CONSTANT] = CROSSOVER},
    .law_settings = law_settings,
    .hands = "move the target",
    .pushes = PUSHES_ANY_WAY,
    .state_size = sizeof(struct missile),
    .derive = derive,
    .start = start,
    .push = push,
    .sense = sense,
    .control = control,
    .actuate = actuate,
    .watch = watch,
    .after_step = detect_hit,
    .read = read,
    .measure = measure,
    .picture = SCENE_VIEW(missile_picture),
    .curves = SCENE_VIEW(missile_curves),
    .narration = SCENE_VIEW(missile_narration),
    .program = SCENE_VIEW(missile_program),
};
