#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    struct joints torque = AS_LAW(gravity_torque, law)(in[0], in[1], in[2], in[3], in[4],
                                                       (struct joints){in[5], in[6]});
    return ANSWER(torque.shoulder, torque.elbow);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 3), POSITIVE(0.5, 3), POSITIVE(1, 5), POSITIVE(1, 5),
             POSITIVE(1, 12), EITHER(0.2, 3), EITHER(0.2, 3));
    if (check == 0)
        q.in[3] = 0;
    if (check < 2)
        q.in[6] = 0;
    return q;
}

// Holding a joint takes the slope of the potential energy along that joint's angle.
static struct answer hold(const double *in)
{
    double elbow = in[3] * in[1] / 2 * cos(in[5] + in[6]);
    return ANSWER(in[4] * ((in[2] / 2 + in[3]) * in[0] * cos(in[5]) + elbow), in[4] * elbow);
}

static void solve(const double *in, struct answers *a)
{
    double l1 = in[0], l2 = in[1], w1 = in[2] * in[4], w2 = in[3] * in[4];
    double upper = in[5], forearm = in[5] + in[6];
    double own = w1 * l1 / 2 * cos(upper), carried = w2 * l1 * cos(upper);
    double elbow = w2 * l2 / 2 * cos(forearm), unadded = w2 * l2 / 2 * cos(in[6]);
    double sine = w2 * l2 / 2 * sin(forearm);
    a->right = hold(in);
    formula_slip(a, ANSWER(-own - carried - elbow, -elbow), "flipped sign",
                 "That is gravity's own torque. The motors have to give the opposite.");
    formula_slip(a, ANSWER(own, elbow), "forearm not carried",
                 "The shoulder holds up the forearm as well as the upper arm.");
    formula_slip(a, ANSWER(own + carried, elbow), "forearm's lever too short",
                 "The forearm's weight hangs beyond the elbow, at its own middle.");
    formula_slip(a, ANSWER(own + elbow, elbow), "forearm's lever too short",
                 "From the shoulder, the lever includes the whole reach of the upper arm.");
    formula_slip(a, ANSWER(2 * own + carried + 2 * elbow, 2 * elbow), "weight at the end",
                 "A link's weight acts at its middle.");
    formula_slip(a, ANSWER(own + carried + unadded, unadded), "angles not added",
                 "The forearm's angle to the ground is shoulder + elbow.");
    formula_slip(a, ANSWER((w1 / 2 + w2) * l1 * sin(upper) + sine, sine), "sin for cos",
                 "Weight pulls down, so its lever is the horizontal distance.");
    formula_slip(a, ANSWER((own + carried + elbow) / in[4], elbow / in[4]), "mass for weight",
                 "A weight is mass times gravity.");
    formula_minor_slip(a, ANSWER(carried, 0), "1/2 is 0",
                       "C divides whole numbers without the fraction. Write 0.5, or l1 / 2.");
    formula_gravity_slips(a, in, 4, hold);
}

const struct exercise exercise_gravity_torque = {
    .name = "gravity_torque",
    .lesson = "arm",
    .given = "l1 #, l2 #, m1 #, m2 #, gravity #, shoulder #, elbow #",
    .result = "shoulder #, elbow #",
    .checks = CHECKS("a weightless forearm", "a straight arm", "a bent arm"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
