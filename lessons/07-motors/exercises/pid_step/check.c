#include "classroom/checks/formula.h"

enum { KP, KI, KD, INTEGRAL, ERROR, SPIN, DT };

static struct answer call(any_law *law, const double *in)
{
    struct pid_controller pid = {in[KP], in[KI], in[KD], in[INTEGRAL]};
    double torque = AS_LAW(pid_step, law)(&pid, in[ERROR], in[SPIN], in[DT]);
    return ANSWER(torque, pid.integral - in[INTEGRAL]);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(2, 9), POSITIVE(4, 15), POSITIVE(0.2, 0.9), EITHER(0.1, 0.8),
             EITHER(0.4, 2), EITHER(0.5, 4), POSITIVE(0.05, 0.2));
    if (check < 2)
        q.in[KI] = 0;
    if (check < 1)
        q.in[INTEGRAL] = 0;
    return q;
}

// The first check is of the torque alone.
static bool is_right(const double *in, const double *right, const double *out)
{
    return formula_close(right[0], out[0]) &&
           (in[INTEGRAL] == 0 || formula_close(right[1], out[1]));
}

static struct answer adding(const double *in, double added)
{
    return ANSWER(in[KP] * in[ERROR] - in[KD] * in[SPIN] + in[KI] * (in[INTEGRAL] + added), added);
}

static void add_integral_slips(const double *in, struct answers *a)
{
    double old = in[INTEGRAL], error = in[ERROR], dt = in[DT];
    formula_slip(a, ANSWER(a->right.out[0], 0), "state not stored",
                 "pid->integral is as it was. The next step needs the new sum, so store it there, "
                 "and not in a local or static variable.");
    formula_slip(a, adding(in, error), "dt left out",
                 "The integral is error times time. Without dt it grows faster at a higher step "
                 "rate.");
    formula_slip(a, adding(in, error / dt), "divided by dt",
                 "A shorter step adds less to the integral, so multiply by dt.");
    formula_slip(a, adding(in, error * dt - old), "integral overwritten",
                 "This forgets every earlier step. Add to the integral, with += in place of =.");
    formula_slip(a, adding(in, -error * dt), "flipped sign on I",
                 "A positive error must make the integral grow.");
    double scaled = in[KI] * error * dt;
    formula_slip(a, ANSWER(adding(in, -old).out[0] + old + scaled, scaled),
                 "ki inside the integral",
                 "Some controllers do store it so. Here the integral is in rad s, and ki "
                 "multiplies it afterward.");
    formula_minor_slip(a, adding(in, error / 60), "dt fixed at 1/60",
                       "Use the dt that the function is given.");
}

static void solve(const double *in, struct answers *a)
{
    double added = in[ERROR] * in[DT];
    double p = in[KP] * in[ERROR], i = in[KI] * (in[INTEGRAL] + added), d = -in[KD] * in[SPIN];
    a->right = ANSWER(p + i + d, added);
    add_integral_slips(in, a);
    formula_slip(a, ANSWER(p - i + d, added), "flipped sign on I",
                 "I pushes the same way as P: toward the target.");
    formula_slip(a, ANSWER(p + i - d, added), "flipped sign on D",
                 "D is given the spin, which is minus the change of the error. It must brake.");
    formula_slip(a, ANSWER(p + d, added), "no I term",
                 "The integral is kept, but not used. Add ki times it to the torque.");
    formula_slip(a, ANSWER(p + i, added), "no D term", "P and I alone swing wider and wider.");
    formula_slip(a, ANSWER(p + i + d / in[DT], added), "spin divided by dt",
                 "The spin is a rate already.");
    formula_slip(a, ANSWER(p + i * in[DT] + d, added), "dt used twice",
                 "The integral has dt in it already.");
    formula_minor_slip(a, ANSWER(p + in[KI] * in[INTEGRAL] + d, added), "old integral used",
                       "That works, one step late. Add to the integral first, and then use it.");
}

const struct exercise exercise_pid_step = {
    .name = "pid_step",
    .lesson = "motors",
    .given = "kp #, ki #, kd #, integral #, error #, spin #, dt #",
    .result = "# N m, with # added to the integral",
    .checks = CHECKS("P and D alone", "the integral is kept", "all three terms"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
    .accept = is_right,
};
