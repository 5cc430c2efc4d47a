#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(damper_torque, law)(in[0], in[1], in[2]));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 5), EITHER(1, 9), EITHER(1, 9));
    if (check == 0)
        q.in[2] = 0;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double c = in[0], spin = in[1], base = in[2];
    a->right = ANSWER(c * (base - spin));
    formula_slip(a, ANSWER(c * (spin - base)), "flipped sign",
                 "This torque pushes with the spin and speeds it up. A damper pushes against it.");
    formula_slip(a, ANSWER(-c * spin), "base's spin left out",
                 "The damper feels only how fast the bar turns compared with the base.");
    formula_slip(a, ANSWER(-c * (spin + base)), "spins added",
                 "Relative spin is a difference: when both turn together it is zero.");
    formula_slip(a, ANSWER(-c * spin - base), "missing brackets",
                 "The damping has to multiply the whole difference of the spins.");
}

const struct exercise exercise_damper_torque = {
    .name = "damper_torque",
    .lesson = "damper",
    .given = "damping #, spin #, base_spin #",
    .result = "# N m",
    .checks = CHECKS("on a fixed base", "on a turning base"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
