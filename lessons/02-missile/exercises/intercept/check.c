// The missile has to catch a set of targets. How it does so is the learner's business.
#include "base/mem.h"
#include "classroom/checks/formula.h"
#include "classroom/checks/probe.h"

// The missile of the lesson. A coarser step than the scene's keeps the check quick.
static const double KP = 0.15, KD = 0.03, INERTIA = 0.0025, AIR_DRAG = 1.2, HIT_RADIUS = 0.2;
enum { STEP_RATE = 120, SECONDS = 8, FLIGHTS = 4 };

static const struct flight {
    double acceleration, fins, target_speed;
} courses[] = {{5, 5, 0}, {10, 0, 0}, {10, 0, 2}};

static struct answer call(any_law *law, const double *in)
{
    struct chase chase = {{in[0], in[1]}, {in[2], in[3]}, in[4],
                          in[5],          {in[6], in[7]}, {in[8], in[9]}};
    struct controls controls = AS_LAW(intercept, law)(chase, in[10], in[11], in[12]);
    return ANSWER(controls.torque, controls.throttle);
}

static struct question question_for(struct chase c, double acceleration)
{
    return QUESTION(c.position.x, c.position.y, c.velocity.x, c.velocity.y, c.heading, c.spin,
                    c.target.x, c.target.y, c.target_velocity.x, c.target_velocity.y, KP, KD,
                    acceleration);
}

static struct controls ask(struct learner *learner, struct chase chase, double acceleration)
{
    struct question question = question_for(chase, acceleration);
    struct answer answer = learner_ask(learner, &question);
    return (struct controls){answer.out[0], answer.out[1]};
}

static void step(struct chase *c, const struct flight *course, struct controls controls)
{
    double dt = 1.0 / STEP_RATE, kept = 1 - AIR_DRAG * dt;
    double push = course->acceleration * fmax(0, fmin(controls.throttle, 1));
    vec2 nose = vec2_polar(1, c->heading);
    vec2 gain = vec2_turn((vec2){push, -course->fins * vec2_cross(nose, c->velocity)}, nose);
    c->velocity = vec2_add(vec2_scale(c->velocity, kept), vec2_scale(gain, dt));
    c->spin = c->spin * kept + controls.torque / INERTIA * dt;
    c->position = vec2_add(c->position, vec2_scale(c->velocity, dt));
    c->heading += c->spin * dt;
    c->target = vec2_add(c->target, vec2_scale(c->target_velocity, dt));
}

// The closest approach, in m; NaN if the controls were ever not finite.
static double fly(struct learner *learner, const struct flight *course, struct chase chase,
                  double radius)
{
    double closest = INFINITY;
    for (int i = 0; i < SECONDS * STEP_RATE && closest > radius; i++) {
        struct controls controls = ask(learner, chase, course->acceleration);
        if (!isfinite(controls.torque + controls.throttle))
            return NAN;
        step(&chase, course, controls);
        closest = fmin(closest, vec2_length(vec2_sub(chase.target, chase.position)));
    }
    return closest;
}

static struct controls settled(struct probe *probe, struct chase chase)
{
    struct question question = question_for(chase, 10);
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
                     double radius, double closest)
{
    exercise_add_values(
        &findings->given, "target (#, #) moving at (#, #), heading #, acceleration #, fins #",
        (double[]){start.target.x, start.target.y, start.target_velocity.x, start.target_velocity.y,
                   start.heading, course->acceleration, course->fins});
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
    const struct flight *missed = NULL;
    double missed_by = 0;
    for (int check = 0; check < COUNT(courses); check++) {
        struct rng fixed = rng_make(COURSE_SEED, check), own = rng_make(seeds.own, check);
        for (int flight = 0; flight <= FLIGHTS && !findings_failed(findings, check); flight++) {
            struct chase start = pose(flight < FLIGHTS ? &fixed : &own, &courses[check], flight);
            double radius = flight < FLIGHTS ? HIT_RADIUS : COURSE_LEEWAY * HIT_RADIUS;
            double closest = fly(learner, &courses[check], start, radius);
            if (!(closest <= radius) && findings_fail(findings, check)) {
                describe(findings, &courses[check], start, radius, closest);
                missed = &courses[check];
                missed_by = closest;
            }
        }
    }
    if (missed)
        findings->mistake = diagnose(learner, missed, missed_by);
}

const struct exercise exercise_intercept = {
    .name = "intercept",
    .lesson = "missile",
    .given = "position (#, #), velocity (#, #), heading #, spin #, target (#, #)",
    .checks = CHECKS("still targets, with fins", "still targets, no fins", "moving targets, no fins"),
    .call = call,
    .judge = judge,
};
