#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    vec2 force = AS_LAW(thrust, law)(in[0], in[1]);
    return ANSWER(force.x, force.y);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(1.5, 9), EITHER(0.1, 7));
    if (check == 0)
        q.in[0] = 1;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double thrust = in[0], heading = in[1], x = thrust * cos(heading), y = thrust * sin(heading);
    a->right = ANSWER(x, y);
    formula_slip(a, ANSWER(y, x), "sin and cos swapped",
                 "At heading 0 the nose points along +x, and cos 0 is 1.");
    formula_slip(a, ANSWER(x, -y), "flipped sign on y",
                 "On a screen y often points down. Here it points up.");
    formula_slip(a, ANSWER(thrust * cos(heading * DEGREE), thrust * sin(heading * DEGREE)),
                 "degrees for radians", "The heading is in radians already, as cos and sin need.");
    formula_slip(a, ANSWER(thrust * cos(heading / DEGREE), thrust * sin(heading / DEGREE)),
                 "degrees for radians", "cos and sin take radians, which the heading is in.");
    formula_slip(a, ANSWER(cos(heading), sin(heading)), "thrust left out",
                 "That is the direction. The force is as long as the thrust.");
}

const struct exercise exercise_thrust = {
    .name = "thrust",
    .lesson = "missile",
    .given = "thrust #, heading #",
    .result = "(#, #) N",
    .checks = CHECKS("the direction", "the size"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
