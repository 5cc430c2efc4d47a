// The snake has to reach a set of goals. How it does so is the learner's business.
#include "classroom/checks/closed_loop.h"
#include "classroom/checks/formula.h"
#include "classroom/checks/probe.h"
#include "scenes/snake/model.h"

static const double ARRIVED = 0.5;     // m
static const double AMPLE_BEND = 0.25; // rad
// A coarser step than the scene starts with keeps the check quick.
enum { STEPS_A_SECOND = 100, SECONDS = 40 };
enum { TO_THE_LEFT, TO_THE_RIGHT, BEHIND, ACROSS_PI, TRIPS };

struct trip {
    vec2 start, goal;
    double heading;
    double near; // m from the goal that counts as there
};

// A change to the learner's steering, to find out whether it would have been the cure.
enum remedy { AS_WRITTEN, LIMITED, SHARPER };

struct steering {
    struct trip trip;
    enum remedy remedy;
};

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(steer_to_goal, law)((vec2){in[0], in[1]}, in[2], (vec2){in[3], in[4]}));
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

// The scene's snake starts at the origin, along +x. The learner sees it from axes in which it
// starts where the trip says.
static double relay(vec2 position, double heading, vec2 goal)
{
    (void)goal;
    const struct steering *steering = closed_loop_context();
    const struct trip *trip = &steering->trip;
    vec2 seen = vec2_add(trip->start, vec2_turn(position, vec2_polar(1, trip->heading)));
    struct law_call question =
        QUESTION(seen.x, seen.y, trip->heading + heading, trip->goal.x, trip->goal.y);
    return apply(steering->remedy, closed_loop_ask(&question).out[0]);
}

// The closest approach, in m; NaN if the steering was ever not finite.
static double crawl(struct closed_loop *loop, struct trip trip, enum remedy remedy)
{
    vec2 goal = vec2_turn(vec2_sub(trip.goal, trip.start), vec2_polar(1, -trip.heading));
    struct setup setup = setup_default(&scene_snake);
    setup.duration = SECONDS;
    setup.params[STEP_RATE] = STEPS_A_SECOND;
    setup.params[SNAKE_NAVIGATE] = 1;
    setup.params[SNAKE_GOAL_X] = goal.x;
    setup.params[SNAKE_GOAL_Y] = goal.y;
    struct steering steering = {trip, remedy};
    loop->context = &steering;
    double closest = closed_loop_approach(loop, setup, SNAKE_GOAL_DISTANCE, trip.near);
    loop->context = NULL;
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
static struct mistake diagnose_size(struct closed_loop *loop, struct probe *probe,
                                    struct trip missed)
{
    double ahead = settled(probe, 0, 0, (vec2){4, 1}), abeam = settled(probe, 0, 0, (vec2){0, 4});
    if (abeam > 0 && (ahead < AMPLE_BEND / 4 || abeam < AMPLE_BEND / 2) &&
        crawl(loop, missed, SHARPER) <= missed.near)
        return (struct mistake){"turns too gently", "It turns in so wide a circle that it misses. "
                                                    "Bend more for the same error."};
    if (abeam > 3 * AMPLE_BEND && crawl(loop, missed, LIMITED) <= missed.near)
        return (struct mistake){"too much bend", "So much at every joint curls the snake up. "
                                                 "Limit the bend."};
    return (struct mistake){0};
}

static struct mistake diagnose(struct closed_loop *loop, struct trip missed, double closest)
{
    if (isnan(closest))
        return (struct mistake){"NaN or infinity", "Look for a division by zero."};
    struct probe probe = {.learner = loop->learner};
    struct mistake mistake = diagnose_direction(&probe);
    return mistake.name ? mistake : diagnose_size(loop, &probe, missed);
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
    struct closed_loop loop = {.learner = learner, .relay = (any_law *)relay};
    struct trip trips[TRIPS];
    double closest[TRIPS];
    int shown = -1;
    for (int check = 0; check < TRIPS; check++) {
        trips[check] = pose(rng_make(COURSE_SEED, check), check, ARRIVED);
        closest[check] = crawl(&loop, trips[check], AS_WRITTEN);
        if (closest[check] <= ARRIVED) {
            trips[check] = pose(rng_make(seeds.own, check), check, COURSE_LEEWAY * ARRIVED);
            closest[check] = crawl(&loop, trips[check], AS_WRITTEN);
        }
        if (!(closest[check] <= trips[check].near) && findings_fail(findings, check))
            shown = check;
    }
    findings->idle = trivial_so_far(&loop.answers);
    if (shown >= 0) {
        describe(findings, learner->exercise, trips[shown], closest[shown]);
        findings->mistake = diagnose(&loop, trips[shown], closest[shown]);
    }
}

const struct exercise exercise_steer_to_goal = {
    .name = "steer_to_goal",
    .lesson = "snake",
    .given = "position (#, #), heading #, goal (#, #)",
    .checks =
        CHECKS("a goal to the left", "a goal to the right", "a goal behind", "after whole turns"),
    .call = call,
    .check = judge,
};
