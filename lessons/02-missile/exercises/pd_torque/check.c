#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(pd_torque, law)(in[0], in[1], in[2], in[3]));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(2, 9), POSITIVE(0.2, 1.9), EITHER(0.2, 3), EITHER(0.5, 5));
    if (check < 2)
        q.in[3 - check] = 0;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double kp = in[0], kd = in[1], error = in[2], spin = in[3], p = kp * error, d = -kd * spin;
    a->right = ANSWER(p + d);
    formula_slip(a, ANSWER(p - d), "flipped sign on D",
                 "This pushes with the spin, so each swing grows. D has to brake.");
    formula_slip(a, ANSWER(d - p), "flipped sign on P",
                 "A positive error means the target is anticlockwise, so turn that way.");
    formula_slip(a, ANSWER(p), "no D term", "P alone is a spring: it swings for ever.");
    formula_slip(a, ANSWER(kd * error - kp * spin), "gains swapped",
                 "kp goes with the error, and kd with the spin.");
    formula_slip(a, ANSWER(p + d / 60), "spin per step, not per second",
                 "Matter.js counts radians a step. Here spin is in rad/s and needs no converting.");
}

const struct exercise exercise_pd_torque = {
    .name = "pd_torque",
    .lesson = "missile",
    .given = "kp #, kd #, error #, spin #",
    .result = "# N m",
    .checks = CHECKS("P: off target and still", "D: on target and spinning", "both together"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
