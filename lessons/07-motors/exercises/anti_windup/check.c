#include "classroom/checks/formula.h"

enum { INTEGRAL, TORQUE, LIMIT, ERROR, DT };
enum { WITHIN, WINDING_UP, UNWINDING };

static struct answer call(any_law *law, const double *in)
{
    struct pid_controller pid = {.kp = 4, .ki = 7, .kd = 0.5, .integral = in[INTEGRAL]};
    double torque = AS_LAW(anti_windup, law)(&pid, in[TORQUE], in[LIMIT], in[ERROR], in[DT]);
    return ANSWER(torque, pid.integral - in[INTEGRAL]);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, EITHER(0.1, 0.8), EITHER(0.1, 0.9), POSITIVE(2, 9), EITHER(0.4, 2),
             POSITIVE(0.05, 0.2));
    q.in[TORQUE] = rng_round(q.in[LIMIT] * (check == WITHIN ? q.in[TORQUE] : 1 / q.in[TORQUE]));
    if (check != WITHIN)
        q.in[ERROR] = copysign(q.in[ERROR], check == WINDING_UP ? q.in[TORQUE] : -q.in[TORQUE]);
    return q;
}

static void add_limit_slips(const double *in, struct answers *a)
{
    double torque = in[TORQUE], limit = in[LIMIT], added = a->right.out[1];
    const char *both = "The limit holds both ways: compare fabs(torque) with it.";
    formula_slip(a, ANSWER(torque, added), "no limit",
                 "A torque that is too large comes back unchanged.");
    formula_slip(a, torque > 0 ? a->right : ANSWER(torque, 0), "one side limited", both);
    formula_slip(a, ANSWER(fmin(torque, limit), added), "one side limited", both);
    formula_slip(a, ANSWER(fabs(torque) > limit ? limit : torque, added), "sign lost at the limit",
                 "A large negative torque must come back as -limit.");
}

static void solve(const double *in, struct answers *a)
{
    double given = fmax(-in[LIMIT], fmin(in[TORQUE], in[LIMIT]));
    double integral = in[INTEGRAL], share = in[ERROR] * in[DT];
    double cut = given != in[TORQUE], same_way = (in[ERROR] > 0) == (in[TORQUE] > 0);
    double winds = cut * same_way;
    a->right = ANSWER(given, -winds * share);
    add_limit_slips(in, a);
    formula_slip(a, ANSWER(given, 0), "integral runs on at the limit",
                 "The torque is limited, but the integral keeps what this step added. That is "
                 "windup: take it back, in pid->integral.");
    formula_slip(a, ANSWER(given, winds * share), "added again",
                 "The PID step has added error * dt already. Subtract it.");
    formula_slip(a, ANSWER(given, -winds * in[ERROR]), "dt left out",
                 "What this step added was error * dt.");
    const char *reset = "The integral may be holding a load. Take back only this step's share.";
    formula_slip(a, ANSWER(given, -cut * integral), "integral reset", reset);
    formula_slip(a, ANSWER(given, -winds * integral), "integral reset", reset);
    formula_slip(a, ANSWER(given, -same_way * share), "taken back within the limit",
                 "Within the limit the integral must grow, or it can never cure a sag.");
    formula_slip(a, ANSWER(given, -share), "taken back within the limit",
                 "Within the limit the integral must grow, or it can never cure a sag.");
    formula_slip(a, ANSWER(given, -(cut - winds) * share), "flipped test of the signs",
                 "It is winding up when the error and the torque have the same sign.");
    formula_minor_slip(a, ANSWER(given, -cut * share), "integral cannot unwind",
                       "An error that opposes the torque is bringing the motor off its limit. Let "
                       "that share stay.");
}

const struct exercise exercise_anti_windup = {
    .name = "anti_windup",
    .lesson = "motors",
    .given = "integral #, torque #, limit #, error #, dt #",
    .result = "# N m, with # added to the integral",
    .checks = CHECKS("within the limit", "past it, winding up", "past it, unwinding"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
