#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(bearing, law)((vec2){in[0], in[1]}, (vec2){in[2], in[3]}));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, EITHER(1, 5), EITHER(1, 5), POSITIVE(0.5, 5), EITHER(0.5, 5));
    if (check < 2)
        q.in[0] = q.in[1] = 0;
    if (check == 1 || (check > 1 && rng_below(rng, 2)))
        q.in[2] *= -1;
    if (check == 3)
        q.in[2 + rng_below(rng, 2)] = 0;
    q.in[2] += q.in[0];
    q.in[3] += q.in[1];
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double dx = in[2] - in[0], dy = in[3] - in[1], right = atan2(dy, dx);
    a->right = ANSWER(right);
    formula_slip(a, ANSWER(atan2(dx, dy)), "swapped atan2 arguments",
                 "atan2 takes y first, then x.");
    formula_slip(a, ANSWER(atan(dy / dx)), "atan for atan2",
                 "dy/dx is the same for opposite directions. atan2(dy, dx) tells them apart.");
    formula_slip(a, ANSWER(atan2(-dy, -dx)), "from and to swapped",
                 "This points away from the target. The step is to minus from.");
    formula_slip(a, ANSWER(atan2(in[3], in[2])), "measured from the origin",
                 "The missile is not always at (0, 0). Subtract its position first.");
    formula_slip(a, ANSWER(right < 0 ? right + 2 * M_PI : right), "range of 0 to 2 pi",
                 "Below the x axis the bearing is negative.");
    formula_slip(a, ANSWER(-right), "flipped sign",
                 "On a screen y often points down. Here it points up.");
}

const struct exercise exercise_bearing = {
    .name = "bearing",
    .lesson = "missile",
    .given = "from (#, #), to (#, #)",
    .result = "# rad",
    .checks = CHECKS("a target to the right", "a target to the left", "away from the origin",
                     "along an axis"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
    .rounding = ROUNDED_PI,
    .accept = formula_accept_angle,
};
