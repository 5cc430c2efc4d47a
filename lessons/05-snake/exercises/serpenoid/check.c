#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(serpenoid, law)(in[0], in[1], in[2], in[3], (int)in[4], in[5]));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 0.9), POSITIVE(1, 6), EITHER(0.3, 1.2), EITHER(0.05, 0.3),
             POSITIVE(1, 9), POSITIVE(0.1, 5));
    q.in[4] = check == 0 ? 0 : round(q.in[4]);
    if (check < 2)
        q.in[3] = 0;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double size = in[0], swing = in[1] * in[5], phase = in[2], steer = in[3], lead = in[4] * phase;
    a->right = ANSWER(size * sin(swing + lead) + steer);
    formula_slip(a, ANSWER(size * sin(swing - lead) + steer), "flipped sign on the phase",
                 "This wave runs from tail to head, and the snake goes backward.");
    formula_slip(a, ANSWER(size * sin(swing + phase) + steer), "same phase at every joint",
                 "Joint i is i phases ahead. Without that the wave does not travel.");
    formula_slip(a, ANSWER(size * sin(swing) + steer), "same phase at every joint",
                 "Joint i is i phases ahead. Without that the wave does not travel.");
    formula_slip(a, ANSWER(size * sin(2 * M_PI * swing + lead) + steer), "hertz for rad/s",
                 "The frequency is in rad/s already, so it needs no 2 pi.");
    formula_slip(a, ANSWER(size * cos(swing + lead) + steer), "cos for sin",
                 "Joint 0 starts straight, at time 0.");
    formula_slip(a, ANSWER(size * sin(swing + lead)), "steer left out",
                 "steer is added to every joint's angle.");
    formula_slip(a, ANSWER(size * sin(swing + lead + steer)), "steer inside the sine",
                 "There it only shifts the wave in time. Outside, it curves the body.");
    formula_slip(a, ANSWER(size * (sin(swing + lead) + steer)), "steer scaled by the amplitude",
                 "steer is an angle of its own, added last.");
}

const struct exercise exercise_serpenoid = {
    .name = "serpenoid",
    .lesson = "snake",
    .given = "amplitude #, frequency #, phase #, steer #, joint #, time #",
    .result = "# rad",
    .checks = CHECKS("the first joint", "along the body", "while steering"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
