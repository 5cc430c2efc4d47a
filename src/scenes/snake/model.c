#include "scenes/snake/model.h"

#include "scenes/snake/tables.h"

#define LINK body_box(SNAKE_LINK_LENGTH, SNAKE_LINK_WIDTH, SNAKE_LINK_MASS)

static const double HAND_STEER = 0.05; // rad
static const double ARRIVED = 0.5;     // m, from the centre of mass to the goal
static const double WEIGHT = 9.81;     // N/kg, for the cost of transport

// The snake as a whole.
struct bulk {
    vec2 centre, velocity;
    double heading;
};

// Sums over the second half of the run.
struct half_sums {
    struct bulk first;
    double time, work, travel;
    double ss, sc, cc, bend_s, bend_c; // for fitting the bend to a sine and a cosine
};

struct snake {
    int links, joint;
    double hand_steer, goal_time;
    double torque[WORLD_MAX_BODIES]; // on each link in the last step
    struct half_sums tally;
};

static void derive(const double *p, double *c)
{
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

static struct bulk bulk_of(const struct world *world)
{
    struct bulk sum = {0};
    for (int i = 0; i < world->body_count; i++) {
        const struct body_state *link = &world->bodies[i].now;
        sum.centre = vec2_add(sum.centre, link->position);
        sum.velocity = vec2_add(sum.velocity, link->velocity);
        sum.heading += link->angle;
    }
    double share = 1.0 / world->body_count;
    return (struct bulk){vec2_scale(sum.centre, share), vec2_scale(sum.velocity, share),
                         sum.heading * share};
}

static vec2 goal(const struct sim *sim)
{
    return (vec2){sim->params[SNAKE_GOAL_X], sim->params[SNAKE_GOAL_Y]};
}

static double steering(const struct sim *sim)
{
    double steer = sim->params[SNAKE_STEER] + ((const struct snake *)sim->state)->hand_steer;
    if (sim->params[SNAKE_NAVIGATE] == 0)
        return steer;
    struct bulk bulk = bulk_of(&sim->world);
    return steer + sim->laws->steer_to_goal(bulk.centre, bulk.heading, goal(sim));
}

static double joint_target(const struct sim *sim, double steer, int joint)
{
    const double *p = sim->params;
    return sim->laws->serpenoid(p[SNAKE_AMPLITUDE], p[SNAKE_FREQUENCY], p[SNAKE_PHASE], steer,
                                joint, sim->time);
}

static void find_torques(const struct sim *sim, double *torque)
{
    double target[WORLD_MAX_BODIES], angle[WORLD_MAX_BODIES], spin[WORLD_MAX_BODIES];
    double steer = steering(sim);
    int links = sim->world.body_count;
    for (int i = 0; i < links; i++) {
        target[i] = i + 1 < links ? joint_target(sim, steer, i) : 0;
        angle[i] = sim->world.bodies[i].now.angle;
        spin[i] = sim->world.bodies[i].now.spin;
    }
    sim->laws->chain_torques(links, sim->params[SNAKE_KP], sim->params[SNAKE_KD], target, angle,
                             spin, torque);
}

static vec2 friction(const struct sim *sim, const struct body *link)
{
    return sim->laws->lateral_drag(SNAKE_LINK_MASS, sim->params[SNAKE_LATERAL_DRAG],
                                   link->now.velocity, link->now.axis);
}

static void control(struct sim *sim)
{
    struct snake *snake = sim->state;
    find_torques(sim, snake->torque);
    for (int i = 0; i < snake->links; i++) {
        struct body *link = &sim->world.bodies[i];
        link->torque = snake->torque[i];
        link->force = friction(sim, link);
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

static void tally_step(const struct sim *sim, struct snake *snake, struct bulk bulk)
{
    struct half_sums *tally = &snake->tally;
    tally->time += sim->dt;
    tally->travel += vec2_dot(bulk.velocity, vec2_polar(sim->dt, bulk.heading));
    for (int i = 0; i < snake->links; i++) {
        const struct body *link = &sim->world.bodies[i];
        tally->work += snake->torque[i] * (link->before.spin + link->now.spin) / 2 * sim->dt;
    }
    vec2 wave = vec2_polar(1, sim->params[SNAKE_FREQUENCY] * sim->time +
                                  snake->joint * sim->params[SNAKE_PHASE]);
    double swing = bend(sim, snake->joint) - steering(sim);
    tally->ss += wave.y * wave.y;
    tally->sc += wave.y * wave.x;
    tally->cc += wave.x * wave.x;
    tally->bend_s += swing * wave.y;
    tally->bend_c += swing * wave.x;
}

static void watch(struct sim *sim)
{
    struct snake *snake = sim->state;
    struct bulk bulk = bulk_of(&sim->world);
    if (sim->step == sim->steps / 2)
        snake->tally.first = bulk;
    else if (sim->step > sim->steps / 2)
        tally_step(sim, snake, bulk);
    if (isnan(snake->goal_time) && vec2_length(vec2_sub(goal(sim), bulk.centre)) < ARRIVED)
        snake->goal_time = sim->time;
}

static void read(const struct sim *sim, double *out)
{
    const struct snake *snake = sim->state;
    const struct body *behind = &sim->world.bodies[snake->joint];
    struct bulk bulk = bulk_of(&sim->world);
    vec2 ahead = vec2_polar(1, bulk.heading);
    double torque[WORLD_MAX_BODIES] = {0};
    find_torques(sim, torque);
    out[SNAKE_JOINT_TORQUE] = out[SNAKE_PROPULSION] = 0;
    for (int i = 0; i < snake->links; i++) {
        // The motors further forward cancel in pairs, which leaves this joint's.
        out[SNAKE_JOINT_TORQUE] += i > snake->joint ? torque[i] : 0;
        out[SNAKE_PROPULSION] += vec2_dot(friction(sim, &sim->world.bodies[i]), ahead);
    }
    out[SNAKE_X] = bulk.centre.x;
    out[SNAKE_Y] = bulk.centre.y;
    out[SNAKE_STEERING] = steering(sim);
    out[SNAKE_JOINT_ANGLE] = bend(sim, snake->joint);
    out[SNAKE_JOINT_TARGET] = joint_target(sim, out[SNAKE_STEERING], snake->joint);
    out[SNAKE_ANGLE_A] = behind[0].now.angle;
    out[SNAKE_ANGLE_B] = behind[1].now.angle;
    out[SNAKE_VX_A] = behind->now.velocity.x;
    out[SNAKE_VY_A] = behind->now.velocity.y;
    out[SNAKE_SPIN_A] = behind[0].now.spin;
    out[SNAKE_SPIN_B] = behind[1].now.spin;
    out[SNAKE_SIDE_SPEED] = vec2_cross(behind->now.axis, behind->now.velocity);
    out[SNAKE_SIDE_FORCE] = vec2_cross(behind->now.axis, friction(sim, behind));
    out[SNAKE_HEADING] = bulk.heading;
    out[SNAKE_VELOCITY] = vec2_dot(bulk.velocity, ahead);
    out[SNAKE_GOAL_DISTANCE] = vec2_length(vec2_sub(goal(sim), bulk.centre));
}

// Least squares gives bend = a sin + b cos, which is a sine that lags by atan2(-b, a).
static void measure_following(const struct sim *sim, const struct half_sums *tally, double *out)
{
    double determinant = tally->ss * tally->cc - tally->sc * tally->sc;
    double amplitude = sim->params[SNAKE_AMPLITUDE], size = tally->ss + tally->cc;
    if (amplitude == 0 || determinant <= 0.01 * size * size)
        return;
    double a = (tally->bend_s * tally->cc - tally->bend_c * tally->sc) / determinant / amplitude;
    double b = (tally->bend_c * tally->ss - tally->bend_s * tally->sc) / determinant / amplitude;
    out[LAG] = atan2(-b, a) * copysign(1, sim->params[SNAKE_FREQUENCY]);
    out[SWING] = 100 * hypot(a, b);
}

static void measure(const struct sim *sim, double *out, double *theory)
{
    const struct snake *snake = sim->state;
    const struct half_sums *tally = &snake->tally;
    // Drag that is the same in every direction sums to -k M v, and v starts at 0.
    if (sim->params[SNAKE_LATERAL_DRAG] == 0)
        theory[SPEED] = 0;
    if (sim->fault || tally->time == 0)
        return;
    struct bulk last = bulk_of(&sim->world);
    out[SPEED] = vec2_length(vec2_sub(last.centre, tally->first.centre)) / tally->time;
    out[POWER] = tally->work / tally->time;
    if (out[SPEED] > 1e-9)
        out[COST] = out[POWER] / (sim->constants[TOTAL_MASS] * WEIGHT * out[SPEED]);
    out[FORWARD_SPEED] = tally->travel / tally->time;
    out[TURN_RATE] = (last.heading - tally->first.heading) / tally->time;
    out[TIME_TO_GOAL] = snake->goal_time;
    measure_following(sim, tally, out);
}

const struct scene scene_snake = {
    .name = "snake",
    .about = "A snake robot that crawls by a travelling wave, seen from above",
    .duration = 12,
    .speed = 1,
    .max_speed = 200,
    SCENE_TABLES,
    .hands = "steer",
    .pushes = PUSHES_SIDEWAYS,
    .state_size = sizeof(struct snake),
    .derive = derive,
    .start = start,
    .control = control,
    .watch = watch,
    .push = push,
    .read = read,
    .measure = measure,
    .picture = &snake_picture,
};
