// The checks of the arm's torques. kinematics.c has its geometry.
#include "classroom/checks/formula.h"

static struct answer call_joint_pd(any_law *law, const double *in)
{
    struct joints target = {in[2], in[3]}, angle = {in[4], in[5]}, spin = {in[6], in[7]};
    struct link_torques torque = AS_LAW(joint_pd, law)(in[0], in[1], target, angle, spin);
    return ANSWER(torque.upper, torque.forearm);
}

static struct question pose_joint_pd(struct rng *rng, int check)
{
    struct question q = {0};
    double *target = &q.in[2], *angle = &q.in[4], *spin = &q.in[6];
    RNG_FILL(rng, q.in, POSITIVE(10, 50), POSITIVE(1, 5), EITHER(0.1, 1.5), EITHER(0.1, 1.5),
             EITHER(0.1, 1.5), EITHER(0.1, 1.5), EITHER(0.5, 3), EITHER(0.5, 3));
    if (check < 2)
        spin[0] = spin[1] = 0;
    if (check == 0)
        target[1] = angle[1];
    for (int i = 0; check == 3 && i < 2; i++) {
        target[i] = rng_signed(rng, 2, 3.1);
        angle[i] = -copysign(rng_between(rng, 2, 3.1), target[i]);
    }
    return q;
}

static void solve_joint_pd(const double *in, struct answers *a)
{
    double kp = in[0], kd = in[1], e1 = in[2] - in[4], e2 = in[3] - in[5];
    double p1 = kp * formula_wrap(e1), p2 = kp * formula_wrap(e2), d1 = -kd * in[6],
           d2 = -kd * in[7];
    double shoulder = p1 + d1, elbow = p2 + d2;
    a->right = ANSWER(shoulder - elbow, elbow);
    formula_slip(a, ANSWER(shoulder, elbow), "missing reaction torque",
                 "The elbow's motor is mounted on the upper arm, and pushes back on it.");
    formula_slip(a, ANSWER(shoulder + elbow, elbow), "flipped sign on the reaction",
                 "The upper arm gets the opposite of what the forearm gets.");
    formula_slip(a, ANSWER(kp * (e1 - e2) + d1 - d2, kp * e2 + d2), "no wrap",
                 "An error beyond pi sends the joint the long way round. Wrap each one.");
    formula_slip(a, ANSWER(p1 - d1 - p2 + d2, p2 - d2), "flipped sign on D",
                 "This pushes with the spin, so each swing grows. D has to brake.");
    formula_slip(a, ANSWER(p1 - p2, p2), "no D term", "P alone is a spring: it swings for ever.");
    formula_slip(a, ANSWER(d1 - p1 - d2 + p2, d2 - p2), "flipped sign on P",
                 "The error is the target minus the angle.");
    formula_slip(a, ANSWER(shoulder - elbow + d1, elbow - d1), "shoulder's spin taken off twice",
                 "spin.elbow is relative to the upper arm already.");
}

const struct exercise exercise_joint_pd = {
    .name = "joint_pd",
    .lesson = "arm",
    .given = "kp #, kd #, target (#, #), angle (#, #), spin (#, #)",
    .result = "upper #, forearm #",
    .checks = {"the shoulder alone", "both joints", "while moving", "the short way round"},
    .call = call_joint_pd,
    .judge = formula_judge,
    .pose = pose_joint_pd,
    .solve = solve_joint_pd,
};

static struct answer call_gravity(any_law *law, const double *in)
{
    struct joints torque = AS_LAW(gravity_torque, law)(in[0], in[1], in[2], in[3], in[4],
                                                       (struct joints){in[5], in[6]});
    return ANSWER(torque.shoulder, torque.elbow);
}

static struct question pose_gravity(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 3), POSITIVE(0.5, 3), POSITIVE(1, 5), POSITIVE(1, 5),
             POSITIVE(1, 12), EITHER(0.2, 3), EITHER(0.2, 3));
    if (check == 0)
        q.in[3] = 0;
    if (check < 2)
        q.in[6] = 0;
    return q;
}

// Holding a joint takes the slope of the potential energy along that joint's angle.
static void solve_gravity(const double *in, struct answers *a)
{
    double l1 = in[0], l2 = in[1], w1 = in[2] * in[4], w2 = in[3] * in[4];
    double upper = in[5], forearm = in[5] + in[6];
    double own = w1 * l1 / 2 * cos(upper), carried = w2 * l1 * cos(upper);
    double elbow = w2 * l2 / 2 * cos(forearm), unadded = w2 * l2 / 2 * cos(in[6]);
    double sine = w2 * l2 / 2 * sin(forearm);
    a->right = ANSWER(own + carried + elbow, elbow);
    formula_slip(a, ANSWER(-own - carried - elbow, -elbow), "flipped sign",
                 "That is gravity's own torque. The motors have to give the opposite.");
    formula_slip(a, ANSWER(own, elbow), "forearm not carried",
                 "The shoulder holds up the forearm as well as the upper arm.");
    formula_slip(a, ANSWER(own + carried, elbow), "forearm's lever too short",
                 "The forearm's weight hangs beyond the elbow, at its own middle.");
    formula_slip(a, ANSWER(own + elbow, elbow), "forearm's lever too short",
                 "From the shoulder, the lever includes the whole reach of the upper arm.");
    formula_slip(a, ANSWER(2 * own + carried + 2 * elbow, 2 * elbow), "weight at the end",
                 "A link's weight acts at its middle.");
    formula_slip(a, ANSWER(own + carried + unadded, unadded), "angles not added",
                 "The forearm's angle to the ground is shoulder + elbow.");
    formula_slip(a, ANSWER((w1 / 2 + w2) * l1 * sin(upper) + sine, sine), "sin for cos",
                 "Weight pulls down, so its lever is the horizontal distance.");
    formula_slip(a, ANSWER((own + carried + elbow) / in[4], elbow / in[4]), "mass for weight",
                 "A weight is mass times gravity.");
}

const struct exercise exercise_gravity_torque = {
    .name = "gravity_torque",
    .lesson = "arm",
    .given = "l1 #, l2 #, m1 #, m2 #, gravity #, shoulder #, elbow #",
    .result = "shoulder #, elbow #",
    .checks = {"a weightless forearm", "a straight arm", "a bent arm"},
    .call = call_gravity,
    .judge = formula_judge,
    .pose = pose_gravity,
    .solve = solve_gravity,
};
