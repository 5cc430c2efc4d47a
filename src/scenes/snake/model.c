#include "scenes/snake/model.h"

#include "scenes/snake/law_settings.h"
#include "scenes/snake/tables.h"

#define LINK body_box(SNAKE_LINK_LENGTH, SNAKE_LINK_WIDTH, SNAKE_LINK_MASS)

static const double HAND_STEER = 0.05; // rad
static const double WEIGHT = 9.81;     // N/kg, for the cost of transport

// The snake as a whole: the mean over its links.
struct mean_motion {
    vec2 centre, velocity;
    double heading;
};

// Sums over the second half of the run.
struct half_sums {
    struct mean_motion first;
    double time, work, travel;
    double ss, sc, cc, bend_s, bend_c; // for fitting the bend to a sine and a cosine
};

struct snake {
    int links, joint;
    double hand_steer, goal_time;

    // In this step.
    struct mean_motion mean;
    double angle[WORLD_MAX_BODIES], spin[WORLD_MAX_BODIES]; // of each link, as sensed
    double steering, target[WORLD_MAX_BODIES];              // rad, for each joint
    double torque[WORLD_MAX_BODIES];                        // N m, on each link

    struct half_sums sums;
};

static void derive(const struct setup *setup, double *c)
{
    const double *p = setup->params;
    c[DT] = 1 / p[STEP_RATE];
    c[LENGTH] = SNAKE_LINK_LENGTH;
    c[MASS] = SNAKE_LINK_MASS;
    c[TOTAL_MASS] = SNAKE_LINK_MASS * p[SNAKE_LINKS];
    c[INERTIA] = sim_inertia(p, LINK);
    c[JOINT] = floor((p[SNAKE_LINKS] - 1) / 2);
}

static void start(struct sim *sim)
{
    struct snake *snake = sim->state;
    snake->links = (int)sim->params[SNAKE_LINKS];
    snake->joint = (int)sim->constants[JOINT];
    snake->goal_time = NAN;
    struct body_def def = LINK;
    def.group = 1;
    for (int i = 0; i < snake->links; i++) {
        def.position.x = (i - (snake->links - 1) / 2.0) * SNAKE_LINK_LENGTH;
        struct body *link = sim_add_body(sim, def);
        if (i > 0)
            world_add_pin(&sim->world, link - 1, link,
                          (vec2){def.position.x - SNAKE_LINK_LENGTH / 2, 0});
    }
}

static vec2 goal(const struct sim *sim)
{
    return (vec2){sim->params[SNAKE_GOAL_X], sim->params[SNAKE_GOAL_Y]};
}

static void sense(struct sim *sim)
{
    struct snake *snake = sim->state;
    struct mean_motion sum = {0};
    for (int i = 0; i < snake->links; i++) {
        const struct body_state *link = &sim->world.bodies[i].now;
        snake->angle[i] = link->angle;
        snake->spin[i] = link->spin;
        sum.centre = vec2_add(sum.centre, link->position);
        sum.velocity = vec2_add(sum.velocity, link->velocity);
        sum.heading += link->angle;
    }
    double share = 1.0 / snake->links;
    snake->mean = (struct mean_motion){vec2_scale(sum.centre, share),
                                       vec2_scale(sum.velocity, share), sum.heading * share};
}

static void control(struct sim *sim)
{
    struct snake *snake = sim->state;
    const double *p = sim->params;
    snake->steering = p[SNAKE_STEER] + snake->hand_steer;
    if (p[SNAKE_NAVIGATE] > 0)
        snake->steering +=
            sim->laws->steer_to_goal(snake->mean.centre, snake->mean.heading, goal(sim));
    for (int i = 0, joints = snake->links - 1; i < joints; i++)
        snake->target[i] = sim->laws->serpenoid(p[SNAKE_AMPLITUDE], p[SNAKE_FREQUENCY],
                                                p[SNAKE_PHASE], snake->steering, i, sim->time);
    sim->laws->chain_torques(snake->links, p[SNAKE_KP], p[SNAKE_KD], snake->target, snake->angle,
                             snake->spin, snake->torque);
}

// The only force on a link is the ground's friction.
static void actuate(struct sim *sim)
{
    const struct snake *snake = sim->state;
    const struct laws *laws = sim->laws;
    double drag = sim->params[SNAKE_LATERAL_DRAG];
    for (int i = 0, links = snake->links; i < links; i++) {
        struct body *link = &sim->world.bodies[i];
        link->torque = snake->torque[i];
        link->force = laws->lateral_drag(SNAKE_LINK_MASS, drag, link->now.velocity, link->now.axis);
    }
}

static void push(struct sim *sim, enum push push)
{
    ((struct snake *)sim->state)->hand_steer += push == PUSH_LEFT ? HAND_STEER : -HAND_STEER;
}

static double bend(const struct sim *sim, int joint)
{
    return law_wrap_angle(sim->world.bodies[joint + 1].now.angle -
                          sim->world.bodies[joint].now.angle);
}

static bool in_second_half(const struct sim *sim)
{
    return sim->step > sim->steps / 2;
}

// The motors' work in the step just taken, before their torques are decided again.
static void add_work(struct sim *sim)
{
    struct snake *snake = sim->state;
    for (int i = 0; in_second_half(sim) && i < snake->links; i++) {
        const struct body *link = &sim->world.bodies[i];
        snake->sums.work += snake->torque[i] * (link->before.spin + link->now.spin) / 2 * sim->dt;
    }
}

static void add_to_sums(const struct sim *sim, struct snake *snake)
{
    struct half_sums *sums = &snake->sums;
    sums->time += sim->dt;
    sums->travel += vec2_dot(snake->mean.velocity, vec2_polar(sim->dt, snake->mean.heading));
    vec2 wave = vec2_polar(1, sim->params[SNAKE_FREQUENCY] * sim->time +
                                  snake->joint * sim->params[SNAKE_PHASE]);
    double swing = bend(sim, snake->joint) - snake->steering;
    sums->ss += wave.y * wave.y;
    sums->sc += wave.y * wave.x;
    sums->cc += wave.x * wave.x;
    sums->bend_s += swing * wave.y;
    sums->bend_c += swing * wave.x;
}

static void watch(struct sim *sim)
{
    struct snake *snake = sim->state;
    if (sim->step == sim->steps / 2)
        snake->sums.first = snake->mean;
    else if (in_second_half(sim))
        add_to_sums(sim, snake);
    if (isnan(snake->goal_time) &&
        vec2_length(vec2_sub(goal(sim), snake->mean.centre)) < SNAKE_ARRIVED)
        snake->goal_time = sim->time;
}

static void read(const struct sim *sim, double *out)
{
    const struct snake *snake = sim->state;
    const struct body *behind = &sim->world.bodies[snake->joint];
    vec2 ahead = vec2_polar(1, snake->mean.heading);
    out[SNAKE_JOINT_TORQUE] = out[SNAKE_PROPULSION] = 0;
    for (int i = 0; i < snake->links; i++) {
        // The motors further forward cancel in pairs, which leaves this joint's.
        out[SNAKE_JOINT_TORQUE] += i > snake->joint ? snake->torque[i] : 0;
        out[SNAKE_PROPULSION] += vec2_dot(sim->world.bodies[i].force, ahead);
    }
    out[SNAKE_X] = snake->mean.centre.x;
    out[SNAKE_Y] = snake->mean.centre.y;
    out[SNAKE_STEERING] = snake->steering;
    out[SNAKE_JOINT_ANGLE] = bend(sim, snake->joint);
    out[SNAKE_JOINT_TARGET] = snake->target[snake->joint];
    out[SNAKE_ANGLE_A] = behind[0].now.angle;
    out[SNAKE_ANGLE_B] = behind[1].now.angle;
    out[SNAKE_VX_A] = behind->now.velocity.x;
    out[SNAKE_VY_A] = behind->now.velocity.y;
    out[SNAKE_SPIN_A] = behind[0].now.spin;
    out[SNAKE_SPIN_B] = behind[1].now.spin;
    out[SNAKE_SIDE_SPEED] = vec2_cross(behind->now.axis, behind->now.velocity);
    out[SNAKE_SIDE_FORCE] = vec2_cross(behind->now.axis, behind->force);
    out[SNAKE_HEADING] = snake->mean.heading;
    out[SNAKE_VELOCITY] = vec2_dot(snake->mean.velocity, ahead);
    out[SNAKE_GOAL_DISTANCE] = vec2_length(vec2_sub(goal(sim), snake->mean.centre));
}

// The bend asked of the joint at that link's front end.
static double read_command(const struct sim *sim, int link)
{
    return ((const struct snake *)sim->state)->target[link];
}

// Least squares gives bend = a sin + b cos, which is a sine that lags by atan2(-b, a).
static void measure_following(const struct sim *sim, const struct half_sums *sums, double *out)
{
    double determinant = sums->ss * sums->cc - sums->sc * sums->sc;
    double amplitude = sim->params[SNAKE_AMPLITUDE], size = sums->ss + sums->cc;
    if (amplitude == 0 || determinant <= 0.01 * size * size)
        return;
    double a = (sums->bend_s * sums->cc - sums->bend_c * sums->sc) / determinant / amplitude;
    double b = (sums->bend_c * sums->ss - sums->bend_s * sums->sc) / determinant / amplitude;
    if (hypot(a, b) > 1e-9) // a joint that holds still has no lag
        out[LAG] = atan2(-b, a) * copysign(1, sim->params[SNAKE_FREQUENCY]);
    out[SWING] = 100 * hypot(a, b);
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct snake *snake = sim->state;
    const struct half_sums *sums = &snake->sums;
    // Drag that is the same in every direction sums to -k M v, and v starts at 0.
    if (sim->params[SNAKE_LATERAL_DRAG] == 0)
        theory[SPEED] = 0;
    if (sim->fault || sums->time == 0)
        return;
    struct mean_motion last = snake->mean;
    out[SPEED] = vec2_length(vec2_sub(last.centre, sums->first.centre)) / sums->time;
    out[POWER] = sums->work / sums->time;
    if (out[SPEED] > 1e-9)
        out[COST] = out[POWER] / (sim->constants[TOTAL_MASS] * WEIGHT * out[SPEED]);
    out[FORWARD_SPEED] = sums->travel / sums->time;
    out[TURN_RATE] = (last.heading - sums->first.heading) / sums->time;
    out[TIME_TO_GOAL] = snake->goal_time;
    measure_following(sim, sums, out);
}

static double friction_load(const struct setup *setup, const double *c)
{
    return (setup->params[SNAKE_LATERAL_DRAG] + setup->params[AIR_DRAG]) * c[DT] / 2;
}

// The fastest motion is a zigzag: each link turns about its centre, against both of its
// neighbours, and so feels four times one joint's gains.
static double motor_load(const struct setup *setup, const double *c)
{
    const double *p = setup->params;
    return common_pd_load(p, 4 * p[SNAKE_KP], 4 * p[SNAKE_KD], c[INERTIA]);
}

// Adds weight (w . u)^2, for the three values of u from `first`, to a symmetric matrix of which
// band[i][j] is row i and column i + j.
static void add_square(double band[][3], int first, double weight, const double w[3])
{
    for (int i = 0; i < 3; i++)
        for (int j = i; j < 3; j++)
            band[first + i][j - i] += weight * w[i] * w[j];
}

// The end links have one neighbour, so a snake stands a little more than motor_load says. Move the
// ends of the straight snake's links sideways by u, so that their centres move by y and they turn
// by a. No motion that flips at every step can grow while this is positive for every u:
//   sum m (4 - 2 (ks + k) dt) y^2 + sum I (4 - 2 k dt) a^2 - sum (kp dt^2 + 2 kd dt) (a' - a)^2
// which holds if Gaussian elimination meets only positive pivots.
static bool motor_passed(const struct sim *sim)
{
    const double *p = sim->params, *c = sim->constants, dt = sim->dt, slope = 1 / c[LENGTH];
    int links = ((const struct snake *)sim->state)->links;
    double band[WORLD_MAX_BODIES + 3][3] = {{0}};
    for (int i = 0; i < links; i++) {
        add_square(band, i, 4 * c[MASS] * (1 - friction_load(&sim->setup, c)),
                   (double[]){0.5, 0.5, 0});
        add_square(band, i, c[INERTIA] * (4 - 2 * p[AIR_DRAG] * dt), (double[]){-slope, slope, 0});
        if (i + 1 < links)
            add_square(band, i, -(p[SNAKE_KP] * dt + 2 * p[SNAKE_KD]) * dt,
                       (double[]){slope, -2 * slope, slope});
    }
    for (int i = 0; i <= links; i++) {
        if (!(band[i][0] > 0))
            return motor_load(&sim->setup, c) >= 1;
        add_square(band, i, -1 / band[i][0], (double[]){0, band[i][1], band[i][2]});
    }
    return false;
}

static const struct limit limits[] = {
    AIR_DRAG_LIMIT,
    {.inequality = "(k_s + k) \\Delta t < 2",
     .load = friction_load,
     .about = "In one step the friction turns the slide round and leaves it faster."},
    {.inequality = "(k_p \\Delta t^2 + 2 k_d \\Delta t) / I + k \\Delta t / 2 < 1",
     .load = motor_load,
     .passed = motor_passed,
     .about = "Each step over-corrects the joints, and the links zigzag: lower kp or kd, or raise "
              "step_rate."},
};

static double negative_damping(const struct sim *sim)
{
    return warn_if(sim->fault && sim->params[SNAKE_KD] < 0, 0);
}

static double wave_too_fast(const struct sim *sim)
{
    double steps = 2 * M_PI / fabs(sim->params[SNAKE_FREQUENCY]) / sim->dt;
    return warn_if(sim->params[SNAKE_AMPLITUDE] != 0 && steps < 8, steps);
}

static double less_than_a_wave(const struct sim *sim)
{
    double period = 2 * M_PI / fabs(sim->params[SNAKE_FREQUENCY]);
    return warn_if(sim->params[SNAKE_AMPLITUDE] != 0 && isfinite(period) && sim->time < 2 * period,
                   period);
}

static double starts_at_goal(const struct sim *sim)
{
    return warn_if(sim->params[SNAKE_NAVIGATE] > 0 &&
                       ((const struct snake *)sim->state)->goal_time == 0,
                   SNAKE_ARRIVED);
}

static double short_of_goal(const struct sim *sim)
{
    const struct snake *snake = sim->state;
    double halfway = vec2_length(vec2_sub(goal(sim), snake->sums.first.centre));
    double now = vec2_length(vec2_sub(goal(sim), snake->mean.centre));
    return warn_if(sim->params[SNAKE_NAVIGATE] > 0 && isnan(snake->goal_time) &&
                       now < halfway - 1e-6,
                   sim->time);
}

static const struct warning_rule rules[] = {
    {WARNING_DOUBTFUL, negative_damping,
     "With kd below 0 the motors feed every wobble. That can blow up at any step_rate."},
    {WARNING_DOUBTFUL, wave_too_fast,
     "One wave takes only {} steps, too few to follow it. Raise step_rate."},
    {WARNING_CUT_SHORT, less_than_a_wave,
     "One wave takes {} s, longer than the half of the run that the figures are averaged over."},
    {WARNING_VOID, starts_at_goal,
     "The snake starts within {} m of the goal, so it arrives without crawling."},
    {WARNING_CUT_SHORT, short_of_goal,
     "The run ends at {} s with the snake still on its way to the goal."},
};

const struct scene scene_snake = {
    .name = "snake",
    .about = "A snake robot that crawls by a travelling wave, seen from above",
    .duration = 12,
    .speed = 1,
    .max_speed = 200,
    SCENE_TABLES,
    .law_settings = law_settings,
    .hands = "steer",
    .pushes = PUSHES_SIDEWAYS,
    .state_size = sizeof(struct snake),
    .derive = derive,
    .start = start,
    .push = push,
    .sense = sense,
    .control = control,
    .actuate = actuate,
    .watch = watch,
    .after_step = add_work,
    .read = read,
    .read_command = read_command,
    .measure = measure,
    .picture = SCENE_VIEW(snake_picture),
    .curves = SCENE_VIEW(snake_curves),
    .narration = SCENE_VIEW(snake_narration),
    .program = SCENE_VIEW(snake_program),
};
