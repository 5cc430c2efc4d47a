// The snake has to reach a set of goals. How it does so is the learner's business.
#include "classroom/checks/formula.h"
#include "classroom/marking/learner.h"
#include "physics/world.h"

// The snake of the lesson. A coarser step than the scene's keeps the check quick.
static const double LENGTH = 0.4, WIDTH = 0.12, MASS = 0.48, KP = 8, KD = 0.1, FRICTION = 51;
static const double AMPLITUDE = 0.6, FREQUENCY = 4, PHASE = 0.8, AIR_DRAG = 3, ARRIVED = 0.5;
enum { LINKS = 10, STEP_RATE = 100, STEPS_A_QUESTION = 5, SECONDS = 40 };
enum { TO_THE_LEFT, TO_THE_RIGHT, BEHIND, ACROSS_PI, CHECKS };

struct trip {
    vec2 start, goal;
    double heading;
};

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

// The closest approach, in m; NaN if the steering was ever not finite.
static double crawl(struct learner *learner, struct trip trip)
{
    struct world world;
    build(&world, trip);
    double closest = INFINITY, steer = 0;
    for (int step = 0; step < SECONDS * STEP_RATE && closest > ARRIVED; step++) {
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
        if (!wriggle(&world, steer, (double)step / STEP_RATE))
            break;
    }
    return closest;
}

// Asks about a goal ahead and to the left, and changes one thing at a time.
static struct mistake diagnose(struct learner *learner)
{
    vec2 origin = {0, 0}, goal = {4, 1}, shift = {-2, 5};
    double base = ask(learner, origin, 0, goal), mirrored = ask(learner, origin, 0, (vec2){4, -1});
    if (!isfinite(base))
        return (struct mistake){"NaN or infinity", "Look for a division by zero."};
    if (base < 0 && mirrored > 0)
        return (struct mistake){"flipped sign", "A goal to the left needs a positive steer."};
    if (base > 0 && mirrored > 0 && ask(learner, origin, 0, (vec2){-1, 4}) < 0)
        return (struct mistake){"swapped atan2 arguments", "atan2 takes y first, then x."};
    if (formula_close(base, ask(learner, origin, 0.5, goal)))
        return (struct mistake){"heading ignored", "The error is the bearing minus the heading."};
    if (!formula_close(base, ask(learner, shift, 0, vec2_add(goal, shift))))
        return (struct mistake){"position ignored", "Take the bearing from where the snake is."};
    if (!formula_close(base, ask(learner, origin, 2 * M_PI, goal)))
        return (struct mistake){"no wrap", "An error beyond pi turns it the long way round."};
    if (fabs(ask(learner, origin, 0, (vec2){-4, 1})) > 0.5)
        return (struct mistake){"no limit", "So much bend at every joint curls the snake into a "
                                            "ring, and it gets nowhere."};
    if (fabs(ask(learner, origin, 0, (vec2){0, 4})) < 0.1)
        return (struct mistake){"too gentle", "It turns in so wide a circle that it misses."};
    return (struct mistake){0};
}

static struct trip pose(struct dice *dice, int check)
{
    double draw[6];
    DICE_FILL(dice, draw, EITHER(2, 5), EITHER(2, 5), EITHER(0.2, 0.6), POSITIVE(5, 7),
              POSITIVE(0.6, 1.2), EITHER(2, 2.4));
    double heading = draw[2], off = check == TO_THE_LEFT ? draw[4] : -draw[4];
    if (check == BEHIND)
        off = draw[5];
    if (check == ACROSS_PI) // the heading is never wrapped, and this snake has been round before
        heading = dice_round(copysign(3 * M_PI, heading) + heading);
    vec2 start = {draw[0], draw[1]}, goal = vec2_add(start, vec2_polar(draw[3], heading + off));
    return (struct trip){start, {dice_round(goal.x), dice_round(goal.y)}, heading};
}

static void judge(struct learner *learner, struct seeds seeds, struct findings *findings)
{
    for (int check = 0; check < CHECKS; check++) {
        struct dice dice = dice_make(seeds.shared, check);
        struct trip trip = pose(&dice, check);
        double closest = crawl(learner, trip);
        if (closest <= ARRIVED || !findings_fail(findings, check))
            continue;
        double start[] = {trip.start.x, trip.start.y, trip.heading, trip.goal.x, trip.goal.y};
        exercise_show(&findings->given, learner->exercise, start, NULL);
        buf_addf(&findings->expected, "within %g m in %d s", ARRIVED, SECONDS);
        if (isnan(closest))
            buf_add(&findings->got, "NaN or infinity");
        else
            buf_addf(&findings->got, "no nearer than %.2f m", closest);
        findings->mistake = diagnose(learner);
    }
}

const struct exercise exercise_steer_to_goal = {
    .name = "steer_to_goal",
    .lesson = "snake",
    .given = "position (#, #), heading #, goal (#, #)",
    .checks = {"a goal to the left", "a goal to the right", "a goal behind", "after whole turns"},
    .call = call,
    .judge = judge,
};
