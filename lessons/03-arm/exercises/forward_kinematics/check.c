#include "classroom/checks/formula.h"

static struct answer point(vec2 where)
{
    return ANSWER(where.x, where.y);
}

static struct answer call(any_law *law, const double *in)
{
    return point(AS_LAW(forward_kinematics, law)(in[0], in[1], (struct joints){in[2], in[3]}));
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 3), POSITIVE(0.5, 3), EITHER(0.2, 3), EITHER(0.2, 3));
    if (check < 2)
        q.in[3 - check] = 0;
    return q;
}

static void solve(const double *in, struct answers *a)
{
    double l1 = in[0], l2 = in[1], shoulder = in[2], elbow = in[3], both = shoulder + elbow;
    vec2 tip = formula_tip(l1, l2, shoulder, both);
    a->right = point(tip);
    formula_slip(a, point(formula_tip(l1, l2, shoulder, elbow)), "angles not added",
                 "The elbow's angle is measured from the upper arm, which has turned too.");
    formula_slip(a, point(formula_tip(l1, l2, shoulder, shoulder - elbow)),
                 "flipped sign on the elbow",
                 "Both angles are positive anticlockwise, so they add.");
    formula_slip(a, ANSWER(tip.y, tip.x), "sin and cos swapped",
                 "Angles start from +x, so x goes with the cosine.");
    formula_slip(a, point(formula_tip(l1, l2, shoulder * DEGREE, both * DEGREE)),
                 "degrees for radians", "The angles are in radians already, as cos and sin need.");
    formula_slip(a, point(formula_tip(0, l2, shoulder, both)), "upper arm left out",
                 "The forearm starts at the elbow, not at the origin.");
    formula_slip(a, point(formula_tip(l2, l1, shoulder, both)), "lengths swapped",
                 "l1 is the upper arm, which starts at the origin.");
}

const struct exercise exercise_forward_kinematics = {
    .name = "forward_kinematics",
    .lesson = "arm",
    .given = "l1 #, l2 #, shoulder #, elbow #",
    .result = "(#, #) m",
    .checks = CHECKS("a straight arm", "only the elbow bent", "both joints turned"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
