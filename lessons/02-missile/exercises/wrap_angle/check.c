#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(wrap_angle, law)(in[0]));
}

static struct law_call pose(struct rng *rng, int check)
{
    static const struct rng_range spans[] = {
        EITHER(0.1, 3.1), {3.2, 9.4, false}, {-9.4, -3.2, false}, EITHER(10, 60)};
    struct law_call q = {0};
    rng_fill(rng, q.in, &spans[check], 1);
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double angle = in[0], turn = 2 * M_PI, right = formula_wrap(angle);
    a->right = ANSWER(right);
    formula_slip(a, ANSWER(angle), "no wrap",
                 "The angle comes back as it went in. A whole turn is 2 pi, not 360.");
    formula_slip(a, ANSWER(fabs(angle) > M_PI ? angle - copysign(turn, angle) : angle),
                 "only one turn removed", "The angle may be many turns out. Keep going.");
    formula_slip(a, ANSWER(fmod(angle + M_PI, turn) - M_PI), "fmod of a negative number",
                 "fmod keeps the sign of its first argument, so angles below -pi stay there.");
    formula_slip(a, ANSWER(angle > 0 ? right : angle), "negative angles not wrapped",
                 "An angle below -pi needs turns added.");
    formula_slip(a, ANSWER(fmod(angle, turn)), "whole turns only",
                 "What fmod leaves can still be beyond pi, and is then the long way round.");
    formula_slip(a, ANSWER(right < 0 ? right + turn : right), "range of 0 to 2 pi",
                 "The short way round is sometimes negative.");
    formula_slip(a, ANSWER(fmax(-M_PI, fmin(angle, M_PI))), "clamped, not wrapped",
                 "That changes the direction. Only whole turns may be added or taken away.");
    formula_slip(a, ANSWER(remainder(angle, M_PI)), "half turns removed",
                 "Taking away pi reverses the direction. A whole turn is 2 pi.");
    double loose = angle;
    while (trunc(fabs(loose)) > M_PI)
        loose -= copysign(turn, loose);
    formula_minor_slip(a, ANSWER(loose), "abs for fabs",
                       "abs is for whole numbers, and drops the fraction. Use fabs.");
}

const struct exercise exercise_wrap_angle = {
    .name = "wrap_angle",
    .lesson = "missile",
    .given = "angle #",
    .result = "# rad",
    .checks = CHECKS("already in range", "above pi", "below -pi", "many turns out"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
    .rounding = ROUNDED_PI,
    .accept = formula_accept_angle,
};
