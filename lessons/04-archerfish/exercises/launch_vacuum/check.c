#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    vec2 velocity = AS_LAW(launch_vacuum, law)((vec2){in[0], in[1]}, in[2], in[3]);
    return ANSWER(velocity.x, velocity.y);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, EITHER(0.2, 3), POSITIVE(0.2, 3), POSITIVE(0.2, 0.9), POSITIVE(1, 25));
    if (check < 2)
        q.in[3] = check == 0 ? 0 : 9.81;
    return q;
}

static struct answer launch(const double *in)
{
    return ANSWER(in[0] / in[2], in[1] / in[2] + in[3] * in[2] / 2);
}

static void solve(const double *in, struct answers *a)
{
    double t = in[2], g = in[3], vx = in[0] / t, straight = in[1] / t, lift = g * t / 2;
    a->right = launch(in);
    formula_slip(a, ANSWER(vx, straight), "gravity left out",
                 "Aimed straight at the insect, the drop passes underneath. (In C, 1/2 is 0.)");
    formula_slip(a, ANSWER(vx, straight - lift), "flipped sign on gravity",
                 "y points up and gravity is given as a positive number, so aim higher.");
    formula_slip(a, ANSWER(vx, straight + 2 * lift), "half left out", "The fall is g t^2 / 2.");
    formula_slip(a, ANSWER(vx, straight + lift * t), "distance added to a velocity",
                 "g t^2 / 2 is a height. It needs dividing by t as well.");
    formula_slip(a, ANSWER(vx, straight + lift * 0.0036), "gravity 278 times too small",
                 "A common Matter.js recipe mixes milliseconds and steps like this. Here gravity "
                 "is in m/s^2 and needs no scaling.");
    formula_gravity_slips(a, in, 3, launch);
}

const struct exercise exercise_launch_vacuum = {
    .name = "launch_vacuum",
    .lesson = "archerfish",
    .given = "target (#, #), flight_time #, gravity #",
    .result = "(#, #) m/s",
    .checks = CHECKS("with no gravity", "on Earth", "on other planets"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
