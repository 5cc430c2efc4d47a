// The missile has to catch a set of targets. How it does so is the learner's business.
#include "base/mem.h"
#include "classroom/checks/closed_loop.h"
#include "classroom/checks/formula.h"
#include "classroom/checks/probe.h"
#include "scenes/missile/model.h"

static const double HIT_RADIUS = 0.2; // m
// A coarser step than the scene starts with keeps the check quick.
enum { STEPS_A_SECOND = 120, SECONDS = 8, FLIGHTS = 4 };

static const struct flight {
    double thrust, fins, target_speed; // N, 1/s, m/s
} courses[] = {{1.5, 5, 0}, {3, 0, 0}, {3, 0, 2}};

enum { KP = 10, KD, ACCELERATION }; // in a question

static struct answer call(any_law *law, const double *in)
{
    struct chase chase = {{in[0], in[1]}, {in[2], in[3]}, in[4],
                          in[5],          {in[6], in[7]}, {in[8], in[9]}};
    struct controls controls = AS_LAW(intercept, law)(chase, in[KP], in[KD], in[ACCELERATION]);
    return ANSWER(controls.torque, controls.throttle);
}

static struct law_call question_for(struct chase c, double kp, double kd, double acceleration)
{
    return QUESTION(c.position.x, c.position.y, c.velocity.x, c.velocity.y, c.heading, c.spin,
                    c.target.x, c.target.y, c.target_velocity.x, c.target_velocity.y, kp, kd,
                    acceleration);
}

static struct controls relay(struct chase chase, double kp, double kd, double acceleration)
{
    struct law_call question = question_for(chase, kp, kd, acceleration);
    struct answer answer = closed_loop_ask(&question);
    return (struct controls){answer.out[0], answer.out[1]};
}

// The closest approach, in m; NaN if the controls were ever not finite.
static double fly(struct closed_loop *loop, const struct flight *course, struct chase start,
                  double radius)
{
    struct setup setup = setup_default(&scene_missile);
    struct error ignored;
    setup_set(&setup, "guidance=intercept", &ignored);
    setup.duration = SECONDS;
    double *p = setup.params;
    p[STEP_RATE] = STEPS_A_SECOND;
    p[MISSILE_THRUST] = course->thrust;
    p[MISSILE_LATERAL_DRAG] = course->fins;
    p[MISSILE_HEADING0] = start.heading;
    p[MISSILE_TARGET_X] = start.target.x;
    p[MISSILE_TARGET_Y] = start.target.y;
    p[MISSILE_TARGET_SPEED] = vec2_length(start.target_velocity);
    p[MISSILE_TARGET_HEADING] = atan2(start.target_velocity.y, start.target_velocity.x);
    p[MISSILE_HIT_RADIUS] = radius;
    return closed_loop_approach(loop, setup, MISSILE_DISTANCE, radius);
}

// With the gains and the acceleration of the last flight.
static struct controls settled(struct probe *probe, struct chase chase)
{
    const double *last = probe->learner->last.in;
    struct law_call question = question_for(chase, last[KP], last[KD], last[ACCELERATION]);
    struct answer answer = probe_ask(probe, &question);
    return (struct controls){answer.out[0], answer.out[1]};
}

static struct mistake diagnose_at_rest(struct probe *probe)
{
    double left = settled(probe, (struct chase){.target = {4, 2}}).torque;
    double right = settled(probe, (struct chase){.target = {4, -2}}).torque;
    if ((left < 0 && right > 0) || (left == 0 && right == 0))
        return (struct mistake){left < 0 ? "flipped sign" : "no steering",
                                "A target to the left needs a positive torque."};
    if (settled(probe, (struct chase){.target = {4, 0}}).throttle <= 0)
        return (struct mistake){"no throttle", "Facing the target, it still does not push."};
    for (int turns = -1; turns <= 1; turns += 2) {
        struct chase turned = {.target = {4, 2}, .heading = turns * 2 * M_PI};
        if (probe_differs(left, settled(probe, turned).torque))
            return (struct mistake){"no wrap", "After a whole turn it unwinds the long way round."};
    }
    return (struct mistake){0};
}

// The torque for a motion, less that for its mirror image; 0 if it makes no difference. The target
// is dead ahead, so that a limit on the torque cannot hide the response.
static double response(struct probe *probe, struct chase chase)
{
    chase.target = (vec2){4, 0};
    double torque = settled(probe, chase).torque;
    chase.spin *= -1;
    chase.velocity.y *= -1;
    chase.target_velocity.y *= -1;
    return torque - settled(probe, chase).torque;
}

static struct mistake diagnose_in_motion(struct probe *probe, const struct flight *missed)
{
    if (response(probe, (struct chase){.spin = 3}) >= 0)
        return (struct mistake){"no damping", "Nothing brakes the spin, so the nose swings past."};
    if (response(probe, (struct chase){.velocity = {2, 2}}) == 0)
        return (struct mistake){"velocity ignored", "Pointing at the target is not moving toward "
                                                    "it. Aim so as to cancel the sideways drift."};
    if (missed->target_speed > 0 &&
        response(probe, (struct chase){.velocity = {2, 0}, .target_velocity = {0, 2}}) == 0)
        return (struct mistake){"target's velocity ignored",
                                "It heads for where the target is, and arrives behind it."};
    return (struct mistake){0};
}

static struct mistake diagnose(struct learner *learner, const struct flight *missed, double closest)
{
    if (isnan(closest))
        return (struct mistake){"NaN or infinity", "Look for a division by a speed of zero."};
    struct probe probe = {.learner = learner};
    struct mistake mistake = diagnose_at_rest(&probe);
    // With a memory, it could tell spins and velocities from how angles and positions change.
    return mistake.name || probe.remembers ? mistake : diagnose_in_motion(&probe, missed);
}

static void describe(struct findings *findings, const struct flight *course, struct chase start,
                     double acceleration, double radius, double closest)
{
    exercise_add_values(
        &findings->given, "target (#, #) moving at (#, #), heading #, acceleration #, fins #",
        (double[]){start.target.x, start.target.y, start.target_velocity.x, start.target_velocity.y,
                   start.heading, acceleration, course->fins});
    buf_addf(&findings->expected, "within %g m in %d s", radius, SECONDS);
    if (isnan(closest))
        buf_add(&findings->got, "NaN or infinity");
    else
        buf_addf(&findings->got, "no nearer than %.2f m", closest);
}

// The targets lie all round, one in each quarter.
static struct chase pose(struct rng *rng, const struct flight *course, int flight)
{
    double draw[4];
    RNG_FILL(rng, draw, POSITIVE(3, 6), POSITIVE(0, M_PI / 2), EITHER(1, 2), EITHER(0, 3));
    double bearing = flight * M_PI / 2 + draw[1];
    vec2 target = vec2_polar(draw[0], bearing);
    vec2 velocity = vec2_polar(course->target_speed, bearing + draw[2]);
    return (struct chase){.heading = draw[3],
                          .target = {rng_round(target.x), rng_round(target.y)},
                          .target_velocity = {rng_round(velocity.x), rng_round(velocity.y)}};
}

// The diagnosis comes last, so that its questions cannot disturb a controller that keeps state.
static void judge(struct learner *learner, struct seeds seeds, struct findings *findings)
{
    struct closed_loop loop = {.learner = learner, .relay = (any_law *)relay};
    const struct flight *missed = NULL;
    double missed_by = 0;
    for (int check = 0; check < COUNT(courses); check++) {
        struct rng fixed = rng_make(COURSE_SEED, check), own = rng_make(seeds.own, check);
        for (int flight = 0; flight <= FLIGHTS && !findings_failed(findings, check); flight++) {
            struct chase start = pose(flight < FLIGHTS ? &fixed : &own, &courses[check], flight);
            double radius = flight < FLIGHTS ? HIT_RADIUS : COURSE_LEEWAY * HIT_RADIUS;
            double closest = fly(&loop, &courses[check], start, radius);
            if (!(closest <= radius) && findings_fail(findings, check)) {
                describe(findings, &courses[check], start, learner->last.in[ACCELERATION], radius,
                         closest);
                missed = &courses[check];
                missed_by = closest;
            }
        }
    }
    findings->idle = trivial_so_far(&loop.answers);
    if (missed)
        findings->mistake = diagnose(learner, missed, missed_by);
}

const struct exercise exercise_intercept = {
    .name = "intercept",
    .lesson = "missile",
    .given = "position (#, #), velocity (#, #), heading #, spin #, target (#, #)",
    .checks =
        CHECKS("still targets, with fins", "still targets, no fins", "moving targets, no fins"),
    .call = call,
    .check = judge,
};
