// The checks of the missile lesson's formulas. intercept.c has the whole behaviour.
#include "classroom/checks/formula.h"

static struct answer call_bearing(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(bearing, law)((vec2){in[0], in[1]}, (vec2){in[2], in[3]}));
}

static struct question pose_bearing(struct rng *rng, int check)
{
    struct question q = {0};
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

static void solve_bearing(const double *in, struct answers *a)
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
    .checks = {"a target to the right", "a target to the left", "away from the origin",
               "along an axis"},
    .call = call_bearing,
    .judge = formula_judge,
    .pose = pose_bearing,
    .solve = solve_bearing,
    .accept = formula_accept_angle,
};

static struct answer call_wrap(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(wrap_angle, law)(in[0]));
}

static struct question pose_wrap(struct rng *rng, int check)
{
    static const struct rng_range spans[] = {
        EITHER(0.1, 3.1), {3.2, 9.4, false}, {-9.4, -3.2, false}, EITHER(10, 60)};
    struct question q = {0};
    rng_fill(rng, q.in, &spans[check], 1);
    return q;
}

static void solve_wrap(const double *in, struct answers *a)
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
}

const struct exercise exercise_wrap_angle = {
    .name = "wrap_angle",
    .lesson = "missile",
    .given = "angle #",
    .result = "# rad",
    .checks = {"already in range", "above pi", "below -pi", "many turns out"},
    .call = call_wrap,
    .judge = formula_judge,
    .pose = pose_wrap,
    .solve = solve_wrap,
    .accept = formula_accept_angle,
};

static struct answer call_pd(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(pd_torque, law)(in[0], in[1], in[2], in[3]));
}

static struct question pose_pd(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(2, 9), POSITIVE(0.2, 1.9), EITHER(0.2, 3), EITHER(0.5, 5));
    if (check < 2)
        q.in[3 - check] = 0;
    return q;
}

static void solve_pd(const double *in, struct answers *a)
{
    double kp = in[0], kd = in[1], error = in[2], spin = in[3], p = kp * error, d = -kd * spin;
    a->right = ANSWER(p + d);
    formula_slip(a, ANSWER(p - d), "flipped sign on D",
                 "This pushes with the spin, so each swing grows. D has to brake.");
    formula_slip(a, ANSWER(d - p), "flipped sign on P",
                 "A positive error means the target is anticlockwise, so turn that way.");
    formula_slip(a, ANSWER(p), "no D term", "P alone is a spring: it swings for ever.");
    formula_slip(a, ANSWER(kd * error - kp * spin), "gains swapped",
                 "kp goes with the error, and kd with the spin.");
    formula_slip(a, ANSWER(p + d / 60), "spin per step, not per second",
                 "Matter.js counts radians a step. Here spin is in rad/s and needs no converting.");
}

const struct exercise exercise_pd_torque = {
    .name = "pd_torque",
    .lesson = "missile",
    .given = "kp #, kd #, error #, spin #",
    .result = "# N m",
    .checks = {"P: off target and still", "D: on target and spinning", "both together"},
    .call = call_pd,
    .judge = formula_judge,
    .pose = pose_pd,
    .solve = solve_pd,
};

static struct answer call_thrust(any_law *law, const double *in)
{
    vec2 force = AS_LAW(thrust, law)(in[0], in[1]);
    return ANSWER(force.x, force.y);
}

static struct question pose_thrust(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(1.5, 9), EITHER(0.1, 7));
    if (check == 0)
        q.in[0] = 1;
    return q;
}

static void solve_thrust(const double *in, struct answers *a)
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
    .checks = {"the direction", "the size"},
    .call = call_thrust,
    .judge = formula_judge,
    .pose = pose_thrust,
    .solve = solve_thrust,
};
