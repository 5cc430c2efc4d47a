#include "base/mem.h"
#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(snell, law)(in[0], in[1]));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 1.55), POSITIVE(1.1, 2.4));
    if (check < 2)
        q.in[1] = 1.333;
    if (check == 1)
        q.in[0] *= -1;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double air = in[0], n = in[1], sine = sin(air) / n;
    a->right = ANSWER(asin(sine));
    formula_slip(a, ANSWER(asin(n * sin(air))), "index on the wrong side",
                 "That is for light leaving the water. Going in, it bends toward the vertical.");
    formula_slip(
        a, ANSWER(air / n), "angles for sines",
        "It is the sines that are in proportion. The angles are only when they are small.");
    formula_slip(a, ANSWER(sine), "asin left out", "That is the sine of the answer.");
    formula_slip(a, ANSWER(acos(cos(air) / n)), "measured from the surface",
                 "Both angles are measured from the vertical.");
    formula_slip(a, ANSWER(asin(sin(air * DEGREE) / n) / DEGREE), "degrees for radians",
                 "The angle comes in radians and goes back in radians.");
    formula_slip(a, ANSWER(asin(sin(air * DEGREE) / n)), "degrees for radians",
                 "The angle is in radians already, as sin needs.");
    formula_slip(a, ANSWER(fabs(asin(sine))), "sign lost", "A negative angle stays negative.");
    static const double of_water[] = {1.333, 1.33, 1.3, 4.0 / 3};
    for (int i = 0; i < COUNT(of_water); i++)
        formula_minor_slip(
            a, ANSWER(asin(sin(air) / of_water[i])), "index fixed at water's",
            "Use the n_water that the function is given, not a number such as 1.33.");
}

const struct exercise exercise_snell = {
    .name = "snell",
    .lesson = "archerfish",
    .given = "angle_in_air #, n_water #",
    .result = "# rad",
    .checks = CHECKS("into water", "from the other side", "into other liquids"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
