#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(clamp_torque, law)(in[0], in[1], in[2], in[3]));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.1, 0.9), POSITIVE(0.5, 3), POSITIVE(0.5, 5),
             POSITIVE(0.01, 0.05));
    if (check == 2 || (check == 0 && rng_below(rng, 2)))
        q.in[2] *= -1;
    double share_of_limit = check == 0 ? q.in[0] : pow(q.in[0], -2);
    q.in[0] = rng_round(-share_of_limit * q.in[1] * q.in[2] / q.in[3]);
    return q;
}

static double limited(double value, double most)
{
    return fabs(value) > most ? copysign(most, value) : value;
}

static void solve(const double *in, struct answers *a)
{
    double torque = in[0], momentum = in[1] * fabs(in[2]), dt = in[3];
    double most = momentum / dt, signed_most = copysign(most, in[2]);
    a->right = ANSWER(limited(torque, most));
    formula_slip(a, ANSWER(torque), "no limit", "A torque that is too large comes back unchanged.");
    formula_slip(a, ANSWER(fmin(torque, most)), "one side limited",
                 "A large negative torque needs limiting too.");
    formula_slip(a, ANSWER(fmax(torque, -most)), "one side limited",
                 "A large positive torque needs limiting too.");
    formula_slip(a, ANSWER(fmax(-signed_most, fmin(torque, signed_most))), "negative limit",
                 "With a negative spin the limit comes out negative. Take its size with fabs.");
    formula_slip(a, ANSWER(fmin(signed_most, fmax(torque, -signed_most))), "negative limit",
                 "With a negative spin the limit comes out negative. Take its size with fabs.");
    formula_slip(a, ANSWER(limited(torque, momentum * dt)), "multiplied by dt",
                 "Stopping in a shorter step takes more torque, so divide by dt.");
    formula_slip(a, ANSWER(limited(torque, momentum)), "dt left out",
                 "Inertia times spin is a momentum. A torque is momentum per second.");
    formula_slip(a, ANSWER(limited(torque, most * 1000 / 60)), "limit 16.67 times too loose",
                 "A common Matter.js recipe has that factor, a step in milliseconds. Here dt is "
                 "in seconds and nothing needs converting.");
    const char *whole = "abs is for whole numbers, and drops the fraction. Use fabs.";
    formula_minor_slip(a, ANSWER(limited(torque, in[1] * trunc(fabs(in[2])) / dt)), "abs for fabs",
                       whole);
    formula_minor_slip(a, ANSWER(limited(torque, trunc(most))), "abs for fabs", whole);
    formula_minor_slip(a, ANSWER(limited(torque, momentum * 60)), "dt fixed at 1/60",
                       "Use the dt that the function is given.");
    formula_slip(a, ANSWER(-signed_most), "always at the limit",
                 "A torque that is within the limit must come back unchanged.");
}

const struct exercise exercise_clamp_torque = {
    .name = "clamp_torque",
    .lesson = "damper",
    .given = "torque #, inertia #, relative_spin #, dt #",
    .result = "# N m",
    .checks =
        CHECKS("a gentle torque is kept", "too much, spinning forward", "too much, spinning back"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
