#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    vec2 velocity = AS_LAW(impact, law)(in[0], (vec2){in[1], in[2]}, in[3], (vec2){in[4], in[5]});
    return ANSWER(velocity.x, velocity.y);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 5), EITHER(1, 5), EITHER(1, 5), POSITIVE(0.2, 5),
             EITHER(1, 5), EITHER(1, 5));
    if (check == 0)
        q.in[3] = q.in[0];
    if (check < 2)
        q.in[4] = q.in[5] = 0;
    return q;
}

static struct answer blend(const double *in, double of_a, double of_b)
{
    return ANSWER(of_a * in[1] + of_b * in[4], of_a * in[2] + of_b * in[5]);
}

static void solve(const double *in, struct answers *a)
{
    double share = in[0] / (in[0] + in[3]);
    a->right = blend(in, share, 1 - share);
    formula_slip(a, blend(in, 0.5, 0.5), "masses left out",
                 "It is momentum that is conserved, so the heavier body counts for more.");
    formula_slip(a, blend(in, 1, 1), "velocities added",
                 "Add the momenta, and share them over the total mass.");
    formula_slip(a, blend(in, in[0], in[3]), "momentum for velocity",
                 "That is the total momentum. Divide it by the total mass.");
    formula_slip(a, blend(in, share, 0), "second body's momentum left out",
                 "The insect may be moving too.");
    formula_slip(a, blend(in, 1 - share, share), "masses swapped",
                 "Each velocity goes with its own body's mass.");
}

const struct exercise exercise_impact = {
    .name = "impact",
    .lesson = "archerfish",
    .given = "mass_a #, velocity_a (#, #), mass_b #, velocity_b (#, #)",
    .result = "(#, #) m/s",
    .checks = CHECKS("equal masses", "unequal masses", "both moving"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
