#include "scenes/missile.h"

#include "physics/swept.h"
#include "scenes/common.h"
#include "scenes/response.h"

#define MISSILE body_box(MISSILE_LENGTH, MISSILE_WIDTH, 0.3)

static const double HAND_STEP = 0.5; // m

enum { PURSUIT, INTERCEPT };
enum {
    HIT,
    TIME_TO_HIT,
    CLOSEST,
    FREQUENCY,
    DAMPING_RATIO,
    OVERSHOOT,
    SETTLING_TIME,
    PERIOD,
    TURNED,
    TOP_SPEED
};
enum { DT, MASS, INERTIA };

// clang-format off
static const struct param params[] = {
    COMMON_PARAM_ROWS(1.2),
    [MISSILE_KP] = NUMBER("kp", "k_p", "N m/rad", "torque for each radian of error",
                          0.15, 0.005, 50, LOGARITHMIC, 0, 1e6),
    [MISSILE_KD] = NUMBER("kd", "k_d", "N m s", "braking torque for each rad/s of spin",
                          0.03, 0.002, 2, LOGARITHMIC, 0, 1e4),
    [MISSILE_THRUST] = NUMBER("thrust", "F", "N", "force along the nose",
                              1, 0, 10, 0.5, -1000, 1000),
    [MISSILE_LATERAL_DRAG] = NUMBER("lateral_drag", "k_s", "1/s", "how hard the fins resist sliding sideways",
                                    5, 0, 30, 1, 0, 1e6),
    [MISSILE_HEADING0] = NUMBER("heading0", "\\theta_0", "rad", "first direction of the nose",
                                0, -3, 3, 0.25, -100, 100),
    [MISSILE_WRAP] = CHOICE("wrap", "whether the error is taken the short way round", 1, "off", "on"),
    [MISSILE_TARGET_X] = NUMBER("target_x", "", "m", "where the target starts", 4, -6, 6, 0.5, -1e4, 1e4),
    [MISSILE_TARGET_Y] = NUMBER("target_y", "", "m", "where the target starts", -2, -4, 4, 0.5, -1e4, 1e4),
    [MISSILE_TARGET_SPEED] = NUMBER("target_speed", "v_T", "m/s", "of the target, in a straight line",
                                    0, 0, 4, 0.25, -1000, 1000),
    [MISSILE_TARGET_HEADING] = NUMBER("target_heading", "", "rad", "which way the target moves",
                                      M_PI / 2, -3, 3, 0.25, -100, 100),
    [MISSILE_HIT_RADIUS] = NUMBER("hit_radius", "R", "m", "how near counts as a hit; 0 never hits",
                                  0.2, 0, 1, 0.05, 0, 1000),
    [MISSILE_GUIDANCE] = CHOICE("guidance", "point the nose at the target, or steer the velocity",
                                PURSUIT, "pursuit", "intercept"),
};

static const struct quantity signals[] = {
    [MISSILE_X] = {"x", "x", "m", "the missile's position"},
    [MISSILE_Y] = {"y", "y", "m", "the missile's position"},
    [MISSILE_HEADING] = {"heading", "\\theta", "rad", "direction of the nose"},
    [MISSILE_ERROR] = {"error", "e", "rad", "bearing less heading"},
    [MISSILE_BEARING] = {"bearing", "\\beta", "rad", "direction of the target"},
    [MISSILE_SPIN] = {"spin", "\\omega", "rad/s", "rate of turn"},
    [MISSILE_TORQUE] = {"torque", "\\tau", "N m", "steering torque"},
    [MISSILE_GOAL_X] = {"goal_x", "x_T", "m", "where the target is now"},
    [MISSILE_GOAL_Y] = {"goal_y", "y_T", "m", "where the target is now"},
    [MISSILE_DX] = {"dx", "\\Delta x", "m", "from the missile to the target"},
    [MISSILE_DY] = {"dy", "\\Delta y", "m", "from the missile to the target"},
    [MISSILE_DISTANCE] = {"distance", "d", "m", "to the target"},
    [MISSILE_SPEED] = {"speed", "v", "m/s", "of the missile"},
    [MISSILE_THRUST_X] = {"thrust_x", "F_x", "N", "part of the thrust"},
    [MISSILE_THRUST_Y] = {"thrust_y", "F_y", "N", "part of the thrust"},
    [MISSILE_SIDE_SPEED] = {"side_speed", "v_s", "m/s", "sliding to the left of the nose"},
    [MISSILE_FIN_FORCE] = {"fin_force", "F_s", "N", "from the fins, to the left"},
    [MISSILE_STRUCK] = {"struck", "", "", "1 once it has hit"},
    [MISSILE_COURSE] = {"course", "\\psi", "rad", "direction of the velocity"},
};

static const struct quantity metrics[] = {
    [HIT] = {"hit", "", "", "1 if it came within hit_radius"},
    [TIME_TO_HIT] = {"time_to_hit", "", "s", "when it did"},
    [CLOSEST] = {"closest", "", "m", "least distance from the target"},
    [FREQUENCY] = {"natural_frequency", "\\omega_n", "rad/s", "of the steering, undamped"},
    [DAMPING_RATIO] = {"damping_ratio", "\\zeta", "", "of the steering, air drag included"},
    [OVERSHOOT] = {"overshoot", "", "%", "first swing past the bearing, over the first error"},
    [SETTLING_TIME] = {"settling_time", "t_s", "s", "until the error stays within 2% of the first"},
    [PERIOD] = {"period", "P", "s", "of one whole swing of the nose"},
    [TURNED] = {"turned", "", "rad", "last heading less first"},
    [TOP_SPEED] = {"top_speed", "", "m/s", "the fastest it went"},
};

static const struct quantity constants[] = {
    [DT] = DT_ROW,
    [MASS] = {"mass", "m", "kg", "of the missile"},
    [INERTIA] = {"inertia", "I", "kg m^2", "about its centre"},
};

static const struct preset presets[] = {
    {"recipe", MATTER_SETTINGS "kp=0.15 kd=1/15 thrust=8 air_drag=1.2 lateral_drag=0 target_x=4 target_y=-2",
     "a common Matter.js recipe: it misses, and circles the target"},
};
// clang-format on

static double steering_load(const double *p, const double *c)
{
    return common_pd_load(p, p[MISSILE_KP], p[MISSILE_KD], c[INERTIA]);
}

static double fin_load(const double *p, const double *c)
{
    return (p[MISSILE_LATERAL_DRAG] + p[AIR_DRAG]) * c[DT] / 2;
}

static const struct limit limits[] = {
    AIR_DRAG_LIMIT,
    {"(k_s + k) \\Delta t < 2", "In one step the fins turn the slide round and leave it faster.",
     fin_load},
    {"\\frac{k_p \\Delta t^2 + 2 k_d \\Delta t}{I} + 2 k \\Delta t < 4",
     "Each step corrects the heading by more than was wrong with it.", steering_load},
};

struct missile {
    struct body *body;
    vec2 target_start, target_velocity;
    vec2 last_offset;
    double closest, hit_time, top_speed;
    struct response response;
};

// What the missile does in its present state.
struct action {
    double bearing, error, torque;
    vec2 thrust, fins;
};

static void derive(const double *p, double *c)
{
    c[DT] = 1 / p[STEP_RATE];
    c[MASS] = MISSILE.mass;
    c[INERTIA] = sim_inertia(p, MISSILE);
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
}

static vec2 target(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    double time = sim->over ? missile->hit_time : sim->time;
    return vec2_add(missile->target_start, vec2_scale(missile->target_velocity, time));
}

static struct action decide(const struct sim *sim)
{
    const struct missile *missile = sim->state;
    const struct body_state *now = &missile->body->now;
    const double *p = sim->params, mass = sim->constants[MASS];
    struct action action = {.bearing = sim->laws->bearing(now->position, target(sim))};
    action.error = action.bearing - now->angle;
    if (p[MISSILE_WRAP] > 0)
        action.error = sim->laws->wrap_angle(action.error);
    struct controls controls = {
        sim->laws->pd_torque(p[MISSILE_KP], p[MISSILE_KD], action.error, now->spin), 1};
    if (p[MISSILE_GUIDANCE] == INTERCEPT) {
        struct chase chase = {now->position, now->velocity, now->angle,
                              now->spin,     target(sim),   missile->target_velocity};
        controls =
            sim->laws->intercept(chase, p[MISSILE_KP], p[MISSILE_KD], p[MISSILE_THRUST] / mass);
    }
    action.torque = controls.torque;
    action.thrust =
        sim->laws->thrust(p[MISSILE_THRUST] * fmax(0, fmin(controls.throttle, 1)), now->angle);
    action.fins = sim->laws->lateral_drag(mass, p[MISSILE_LATERAL_DRAG], now->velocity, now->axis);
    return action;
}

static void control(struct sim *sim)
{
    struct missile *missile = sim->state;
    struct action action = decide(sim);
    missile->body->torque = action.torque;
    missile->body->force = vec2_add(action.thrust, action.fins);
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

static void watch(struct sim *sim)
{
    struct missile *missile = sim->state;
    const struct body_state *now = &missile->body->now;
    vec2 offset = vec2_sub(target(sim), now->position);
    double fraction = 0;
    missile->closest = fmin(missile->closest, swept_closest(missile->last_offset, offset));
    missile->top_speed = fmax(missile->top_speed, vec2_length(now->velocity));
    if (swept_touch(missile->last_offset, offset, sim->params[MISSILE_HIT_RADIUS], &fraction))
        strike(sim, fraction);
    else
        response_add(&missile->response, sim->time, decide(sim).error);
    missile->last_offset = offset;
}

static void read(const struct sim *sim, double *out)
{
    const struct body_state *now = &((const struct missile *)sim->state)->body->now;
    struct action action = decide(sim);
    vec2 goal = target(sim), offset = vec2_sub(goal, now->position);
    out[MISSILE_X] = now->position.x;
    out[MISSILE_Y] = now->position.y;
    out[MISSILE_HEADING] = now->angle;
    out[MISSILE_ERROR] = action.error;
    out[MISSILE_BEARING] = action.bearing;
    out[MISSILE_SPIN] = now->spin;
    out[MISSILE_TORQUE] = action.torque;
    out[MISSILE_GOAL_X] = goal.x;
    out[MISSILE_GOAL_Y] = goal.y;
    out[MISSILE_DX] = offset.x;
    out[MISSILE_DY] = offset.y;
    out[MISSILE_DISTANCE] = vec2_length(offset);
    out[MISSILE_SPEED] = vec2_length(now->velocity);
    out[MISSILE_THRUST_X] = action.thrust.x;
    out[MISSILE_THRUST_Y] = action.thrust.y;
    out[MISSILE_SIDE_SPEED] = vec2_cross(now->axis, now->velocity);
    out[MISSILE_FIN_FORCE] = vec2_cross(now->axis, action.fins);
    out[MISSILE_STRUCK] = sim->over;
    out[MISSILE_COURSE] = atan2(now->velocity.y, now->velocity.x);
}

static void put_response(struct response_figures figures, double *out)
{
    out[OVERSHOOT] = figures.overshoot;
    out[SETTLING_TIME] = figures.settling_time;
    out[PERIOD] = figures.period;
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct missile *missile = sim->state;
    const double *p = sim->params, inertia = sim->constants[INERTIA];
    out[HIT] = sim->over;
    if (sim->over)
        out[TIME_TO_HIT] = missile->hit_time;
    out[CLOSEST] = missile->closest;
    out[FREQUENCY] = sqrt(p[MISSILE_KP] / inertia);
    out[DAMPING_RATIO] = (p[MISSILE_KD] / inertia + p[AIR_DRAG]) / (2 * out[FREQUENCY]);
    if (!sim->fault) {
        put_response(response_measured(&missile->response), out);
        out[TURNED] = missile->body->now.angle - p[MISSILE_HEADING0];
        out[TOP_SPEED] = missile->top_speed;
    }
    // The nose is a damped spring only while the bearing holds still.
    if (p[MISSILE_THRUST] == 0 && p[MISSILE_TARGET_SPEED] == 0 && sim->setup.push_count == 0 &&
        p[MISSILE_GUIDANCE] == PURSUIT)
        put_response(response_theory(out[FREQUENCY], out[DAMPING_RATIO]), theory);
}

const struct scene scene_missile = {
    .name = "missile",
    .about = "A game's homing missile, seen from above",
    .duration = 8,
    .speed = 1,
    .max_speed = 1e5,
    SCENE_TABLES,
    .hands = "move the target",
    .pushes = PUSHES_ANY_WAY,
    .state_size = sizeof(struct missile),
    .derive = derive,
    .start = start,
    .control = control,
    .watch = watch,
    .push = push,
    .read = read,
    .measure = measure,
    .picture = &missile_picture,
};
