// The snake has to reach a set of goals. How it does so is the learner's business.
#include "classroom/checks/formula.h"
#include "classroom/checks/probe.h"
#include "physics/world.h"

// The snake of the lesson. A coarser step than the scene's keeps the check quick.
static const double LENGTH = 0.4, WIDTH = 0.12, MASS = 0.48, KP = 8, KD = 0.1, FRICTION = 51;
static const double AMPLITUDE = 0.6, FREQUENCY = 4, PHASE = 0.8, AIR_DRAG = 3, ARRIVED = 0.5;
static const double AMPLE_BEND = 0.25;
enum { LINKS = 10, STEP_RATE = 100, STEPS_A_QUESTION = 5, SECONDS = 40 };
enum { TO_THE_LEFT, TO_THE_RIGHT, BEHIND, ACROSS_PI, TRIPS };

struct trip {
    vec2 start, goal;
    double heading;
    double near; // m from the goal that counts as there
};

// A change to the learner's steering, to find out whether it would have been the cure.
enum remedy { AS_WRITTEN, LIMITED, SHARPER };

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(steer_to_goal, law)((vec2){in[0], in[1]}, in[2], (vec2){in[3], in[4]}));
}

static double ask(struct learner *learner, vec2 position, double heading, vec2 goal)
{
    return learner_ask(learner, &QUESTION(position.x, position.y, heading, goal.x, goal.y)).out[0];
}

static void build(struct world *world, struct trip trip)
{
    world_start(world, &(struct world_def){.step_rate = STEP_RATE,
                                           .air_drag = AIR_DRAG,
                                           .max_speed = 200,
                                           .integrate = law_euler_step});
    struct body_def def = body_box(LENGTH, WIDTH, MASS);
    def.group = 1;
    def.angle = trip.heading;
    for (int i = 0; i < LINKS; i++) {
        def.position =
            vec2_add(trip.start, vec2_polar((i - (LINKS - 1) / 2.0) * LENGTH, def.angle));
        struct body *link = world_add_body(world, &def);
        if (i > 0)
            world_add_pin(world, link - 1, link, body_point(link, (vec2){-LENGTH / 2, 0}));
    }
}

static bool wriggle(struct world *world, double steer, double time)
{
    double target[LINKS], angle[LINKS], spin[LINKS], torque[LINKS];
    for (int i = 0; i < LINKS; i++) {
        target[i] = law_serpenoid(AMPLITUDE, FREQUENCY, PHASE, steer, i, time);
        angle[i] = world->bodies[i].now.angle;
        spin[i] = world->bodies[i].now.spin;
    }
    law_chain_torques(LINKS, KP, KD, target, angle, spin, torque);
    for (int i = 0; i < LINKS; i++) {
        struct body *link = &world->bodies[i];
        link->torque = torque[i];
        link->force = law_lateral_drag(MASS, FRICTION, link->now.velocity, link->now.axis);
    }
    return world_step(world) == FAULT_NONE;
}

static double apply(enum remedy remedy, double steer)
{
    double size = fabs(steer);
    if (remedy == LIMITED)
        size = fmin(size, AMPLE_BEND);
    if (remedy == SHARPER)
        size = fmax(size, fmin(20 * size, AMPLE_BEND));
    return copysign(size, steer);
}

// The closest approach, in m; NaN if the steering was ever not finite.
static double crawl(struct learner *learner, struct trip trip, enum remedy remedy)
{
    struct world world;
    build(&world, trip);
    double closest = INFINITY, steer = 0;
    for (int step = 0; step < SECONDS * STEP_RATE && closest > trip.near; step++) {
        vec2 centre = {0, 0};
        double heading = 0;
        for (int i = 0; i < LINKS; i++) {
            centre = vec2_add(centre, vec2_scale(world.bodies[i].now.position, 1.0 / LINKS));
            heading += world.bodies[i].now.angle / LINKS;
        }
        closest = fmin(closest, vec2_length(vec2_sub(trip.goal, centre)));
        if (step % STEPS_A_QUESTION == 0)
            steer = ask(learner, centre, heading, trip.goal);
        if (!isfinite(steer))
            return NAN;
        if (!wriggle(&world, apply(remedy, steer), (double)step / STEP_RATE))
            break;
    }
    return closest;
}

static double settled(struct probe *probe, double y, double heading, vec2 goal)
{
    return probe_ask(probe, &QUESTION(0, y, heading, goal.x, goal.y)).out[0];
}

// Asks about a goal ahead and to the left, and changes one thing at a time.
static struct mistake diagnose_direction(struct probe *probe)
{
    vec2 goal = {4, 1};
    double base = settled(probe, 0, 0, goal), mirrored = settled(probe, 0, 0, (vec2){4, -1});
    if (base < 0 && mirrored > 0)
        return (struct mistake){"flipped sign", "A goal to the left needs a positive steer."};
    if (base > 0 && mirrored > 0 && settled(probe, 0, 0, (vec2){-1, 4}) < 0)
        return (struct mistake){"swapped atan2 arguments", "atan2 takes y first, then x."};
    // With a memory, it could tell the heading from how the position changes.
    if (probe_same(base, settled(probe, 0, 2, goal)) &&
        probe_same(base, settled(probe, 0, -2, goal)) && !probe->remembers)
        return (struct mistake){"heading ignored", "The error is the bearing minus the heading."};
    if (probe_differs(base, mirrored) && probe_same(base, settled(probe, 9, 0, goal)) &&
        probe_same(base, settled(probe, -9, 0, goal)))
        return (struct mistake){"position ignored", "Take the bearing from where the snake is."};
    if (probe_differs(base, settled(probe, 0, 2 * M_PI, goal)) ||
        probe_differs(base, settled(probe, 0, -2 * M_PI, goal)))
        return (struct mistake){"no wrap", "An error beyond pi turns it the long way round."};
    return (struct mistake){0};
}

// The size of the bend is blamed only if changing that alone gets the snake to the goal it missed.
static struct mistake diagnose_size(struct probe *probe, struct trip missed)
{
    double ahead = settled(probe, 0, 0, (vec2){4, 1}), abeam = settled(probe, 0, 0, (vec2){0, 4});
    if (abeam > 0 && (ahead < AMPLE_BEND / 4 || abeam < AMPLE_BEND / 2) &&
        crawl(probe->learner, missed, SHARPER) <= missed.near)
        return (struct mistake){"turns too gently", "It turns in so wide a circle that it misses. "
                                                    "Bend more for the same error."};
    if (abeam > 3 * AMPLE_BEND && crawl(probe->learner, missed, LIMITED) <= missed.near)
        return (struct mistake){"too much bend", "So much at every joint curls the snake up. "
                                                 "Limit the bend."};
    return (struct mistake){0};
}

static struct mistake diagnose(struct learner *learner, struct trip missed, double closest)
{
    if (isnan(closest))
        return (struct mistake){"NaN or infinity", "Look for a division by zero."};
    struct probe probe = {.learner = learner};
    struct mistake mistake = diagnose_direction(&probe);
    return mistake.name ? mistake : diagnose_size(&probe, missed);
}

static struct trip pose(struct rng rng, int check, double near)
{
    double draw[6];
    RNG_FILL(&rng, draw, EITHER(2, 5), EITHER(2, 5), EITHER(0.2, 0.6), POSITIVE(5, 7),
             POSITIVE(0.6, 1.2), EITHER(2, 2.4));
    double heading = draw[2], off = check == TO_THE_LEFT ? draw[4] : -draw[4];
    if (check == BEHIND)
        off = draw[5];
    if (check == ACROSS_PI) // the heading is never wrapped, and this snake has been round before
        heading = rng_round(copysign(3 * M_PI, heading) + heading);
    vec2 start = {draw[0], draw[1]}, goal = vec2_add(start, vec2_polar(draw[3], heading + off));
    return (struct trip){start, {rng_round(goal.x), rng_round(goal.y)}, heading, near};
}

static void describe(struct findings *findings, const struct exercise *exercise, struct trip trip,
                     double closest)
{
    double start[] = {trip.start.x, trip.start.y, trip.heading, trip.goal.x, trip.goal.y};
    exercise_show(&findings->given, exercise, start, NULL);
    buf_addf(&findings->expected, "within %g m in %d s", trip.near, SECONDS);
    if (isnan(closest))
        buf_add(&findings->got, "NaN or infinity");
    else
        buf_addf(&findings->got, "no nearer than %.2f m", closest);
}

// The diagnosis comes last, so that its questions cannot disturb a controller that keeps state.
static void judge(struct learner *learner, struct seeds seeds, struct findings *findings)
{
    struct trip trips[TRIPS];
    double closest[TRIPS];
    int shown = -1;
    for (int check = 0; check < TRIPS; check++) {
        trips[check] = pose(rng_make(COURSE_SEED, check), check, ARRIVED);
        closest[check] = crawl(learner, trips[check], AS_WRITTEN);
        if (closest[check] <= ARRIVED) {
            trips[check] = pose(rng_make(seeds.own, check), check, COURSE_LEEWAY * ARRIVED);
            closest[check] = crawl(learner, trips[check], AS_WRITTEN);
        }
        if (!(closest[check] <= trips[check].near) && findings_fail(findings, check))
            shown = check;
    }
    if (shown >= 0) {
        describe(findings, learner->exercise, trips[shown], closest[shown]);
        findings->mistake = diagnose(learner, trips[shown], closest[shown]);
    }
}

const struct exercise exercise_steer_to_goal = {
    .name = "steer_to_goal",
    .lesson = "snake",
    .given = "position (#, #), heading #, goal (#, #)",
    .checks = CHECKS("a goal to the left", "a goal to the right", "a goal behind", "after whole turns"),
    .call = call,
    .judge = judge,
};
