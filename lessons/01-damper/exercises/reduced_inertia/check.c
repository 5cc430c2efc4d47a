#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(reduced_inertia, law)(in[0], in[1]));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 9), POSITIVE(0.5, 9));
    if (check > 0)
        q.in[2 - check] = INFINITY;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double least = fmin(in[0], in[1]), most = fmax(in[0], in[1]);
    double right = least / (1 + least / most);
    a->right = ANSWER(right);
    formula_slip(a, ANSWER(least + most), "inertias added",
                 "That is for two bodies turning together. Here the reciprocals add.");
    formula_slip(a, ANSWER(1 / right), "last reciprocal left out", "This is 1/I. Turn it over.");
    formula_slip(a, ANSWER(least * most / (least + most)), "infinity over infinity",
                 "ab/(a + b) is NaN when a body is fixed. 1/INFINITY is simply 0.");
    formula_slip(a, ANSWER(least), "smaller inertia taken",
                 "Both bodies give way, so the answer is less than either inertia.");
}

const struct exercise exercise_reduced_inertia = {
    .name = "reduced_inertia",
    .lesson = "damper",
    .given = "inertia_a #, inertia_b #",
    .result = "# kg m^2",
    .checks = CHECKS("two free bodies", "the second is fixed", "the first is fixed"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
