#include "classroom/checks/formula.h"

enum { TIME_CONSTANT, OUTPUT, INPUT, DT };

static struct answer call(any_law *law, const double *in)
{
    struct low_pass_filter filter = {in[TIME_CONSTANT], in[OUTPUT]};
    double output = AS_LAW(low_pass, law)(&filter, in[INPUT], in[DT]);
    return ANSWER(output, filter.output - in[OUTPUT]);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.12, 0.5), EITHER(0.5, 3), EITHER(4, 9), POSITIVE(0.02, 0.1));
    if (check == 0)
        q.in[TIME_CONSTANT] = 0;
    if (check == 1)
        q.in[OUTPUT] = 0;
    return q;
}

static struct answer stored(const double *in, double output)
{
    return ANSWER(output, output - in[OUTPUT]);
}

static struct answer moved(const double *in, double share)
{
    return stored(in, in[OUTPUT] + share * (in[INPUT] - in[OUTPUT]));
}

static void solve(const double *in, struct answers *a)
{
    double t = in[TIME_CONSTANT], old = in[OUTPUT], input = in[INPUT], dt = in[DT];
    double mean = (t * old + dt * input) / (t + dt), share = dt / (t + dt);
    a->right = stored(in, mean);
    formula_slip(a, ANSWER(mean, 0), "state not stored",
                 "filter->output is as it was. The next step starts from it, so store the new "
                 "output there, and not in a local or static variable.");
    formula_slip(a, ANSWER(mean, input - old), "input stored",
                 "That remembers only one step. Store the output, which holds all earlier ones.");
    formula_slip(a, ANSWER(old, mean - old), "old output returned",
                 "That adds a step of delay. Return the new output.");
    formula_slip(a, stored(in, input), "no filtering",
                 "The input comes back unchanged, noise and all.");
    formula_slip(a, moved(in, 1 - share), "shares swapped",
                 "A long time constant must keep most of the old output, and take little input.");
    formula_slip(a, moved(in, -share), "flipped sign on the gap",
                 "The gap is the input less the output. This moves away from the input.");
    formula_slip(a, moved(in, 1 / (t + 1)), "dt left out",
                 "Without dt the filter gets faster with the step rate.");
    formula_slip(a, moved(in, 1 / (t + dt)), "dt left out",
                 "The share is a time over a time: dt / (time_constant + dt).");
    formula_slip(a, stored(in, old + share * input), "input added up",
                 "That grows for ever, as an integral does. Use the gap: input less output.");
    formula_slip(a, stored(in, share * input), "old output dropped",
                 "Add the move to the old output, with += in place of =.");
    formula_slip(a, moved(in, dt / t), "dt / time_constant",
                 "That share passes 1 for a short time constant, and blows up. Divide by "
                 "time_constant + dt.");
    formula_minor_slip(
        a, moved(in, 1 - exp(-dt / t)), "exponential share",
        "That is a good filter too, but not this one. Use dt / (time_constant + dt).");
    formula_minor_slip(a, moved(in, 1 / (60 * t + 1)), "dt fixed at 1/60",
                       "Use the dt that the function is given.");
}

const struct exercise exercise_low_pass = {
    .name = "low_pass",
    .lesson = "motors",
    .given = "time_constant #, output #, input #, dt #",
    .result = "# rad/s, with filter->output moved by #",
    .checks = CHECKS("a time constant of 0", "the first step from rest", "a later step"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
