#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    struct joints target = {in[2], in[3]}, angle = {in[4], in[5]}, spin = {in[6], in[7]};
    struct link_torques torque = AS_LAW(joint_pd, law)(in[0], in[1], target, angle, spin);
    return ANSWER(torque.upper, torque.forearm);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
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

static void solve(const double *in, struct answers *a)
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
    .checks = CHECKS("the shoulder alone", "both joints", "while moving", "the short way round"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
    .rounding = ROUNDED_PI,
};
