#include "classroom/checks/formula.h"

enum { ELBOW_UP, ELBOW_DOWN, TOO_FAR, TOO_NEAR };

static struct answer call(any_law *law, const double *in)
{
    struct joints angle =
        AS_LAW(inverse_kinematics, law)(in[0], in[1], (vec2){in[2], in[3]}, in[4] != 0);
    return ANSWER(angle.shoulder, angle.elbow);
}

static struct law_call pose(struct rng *rng, int check)
{
    double draw[4];
    RNG_FILL(rng, draw, POSITIVE(1.5, 2.5), EITHER(0.4, 0.9), POSITIVE(0.1, 0.9), EITHER(0, 3.1));
    double l1 = draw[0], l2 = l1 + draw[1], share = draw[2], inner = fabs(draw[1]), outer = l1 + l2;
    double distance = check == TOO_FAR    ? outer * (1 + share)
                      : check == TOO_NEAR ? inner * share
                                          : inner + (outer - inner) * share;
    if (check == TOO_NEAR && rng_below(rng, 3) == 0) {
        distance = 0;
        l2 = rng_below(rng, 2) ? l1 : l2;
    }
    vec2 target = vec2_polar(distance, draw[3]);
    bool up = check < TOO_FAR ? check == ELBOW_UP : rng_below(rng, 2);
    return QUESTION(l1, l2, rng_round(target.x), rng_round(target.y), up);
}

static double nearest_reach(double l1, double l2, double distance)
{
    return fmin(fmax(distance, fabs(l1 - l2)), l1 + l2);
}

// By the half-angle form of the law of cosines, which holds to the very edges of the ring.
static void solve(const double *in, struct answers *a)
{
    double l1 = in[0], l2 = in[1], side = in[4] != 0 ? -1 : 1, toward = atan2(in[3], in[2]);
    double asked = hypot(in[2], in[3]), d = nearest_reach(l1, l2, asked);
    double inner = fabs(l1 - l2), outer = l1 + l2;
    double elbow =
        side * 2 * atan2(sqrt((outer - d) * (outer + d)), sqrt((d - inner) * (d + inner)));
    vec2 bent = formula_tip(l1, l2, 0, elbow);
    double added = atan2(bent.y, bent.x), inside = side * M_PI - elbow;
    vec2 misbent = formula_tip(l1, l2, 0, inside);
    struct answer right = ANSWER(formula_wrap(toward - added), elbow), nan = ANSWER(NAN, NAN);
    a->right = right;
    formula_slip(a, ANSWER(toward + added, -elbow), "elbow on the wrong side",
                 "The tip is right, but elbow up means a negative elbow angle.");
    formula_slip(a, ANSWER(toward - side * added, side * elbow), "elbow_up ignored",
                 "There are two solutions. Elbow up is the one with a negative elbow angle.");
    formula_slip(a, ANSWER(toward + side * added, -side * elbow), "elbow_up ignored",
                 "There are two solutions. Elbow down is the one with a positive elbow angle.");
    formula_slip(a, ANSWER(toward + added, elbow), "flipped sign on the shoulder's offset",
                 "The bend carries the tip round, so the shoulder turns back by that much.");
    formula_slip(a, ANSWER(toward, elbow), "shoulder aimed at the target",
                 "With the elbow bent, the upper arm has to point to one side of the target.");
    const char *interior = "The law of cosines gives the angle inside the triangle. The elbow's "
                           "is measured from straight: pi minus that.";
    formula_slip(a, ANSWER(toward - added, inside), "interior angle for the elbow", interior);
    formula_slip(a, ANSWER(toward - atan2(misbent.y, misbent.x), inside),
                 "interior angle for the elbow", interior);
    formula_slip(a, ANSWER(atan2(in[2], in[3]) - added, elbow), "swapped atan2 arguments",
                 "atan2 takes y first, then x.");
    formula_slip(a, asked == 0 ? nan : right, "division by zero",
                 "A target on the base is at distance 0. Find a way that does not divide by it.");
    formula_slip(a, asked != d || asked == 0 ? nan : right, "acos outside its domain",
                 "Out of reach the cosine is beyond 1 or -1, and acos gives NaN. Limit the "
                 "distance, or the cosine, first.");
}

// Whatever the method, the arm has to end up as near the target as it can get.
static bool is_right(const double *in, const double *right, const double *out)
{
    (void)right;
    double l1 = in[0], l2 = in[1], asked = hypot(in[2], in[3]);
    double gap = fabs(asked - nearest_reach(l1, l2, asked));
    // At the ring's edges a solver may stop a little short, to keep off the singularity.
    double slack = gap > 0 || asked == 0 ? 0.005 * (l1 + l2) : 1e-3;
    vec2 tip = formula_tip(l1, l2, out[0], out[0] + out[1]);
    double wrong_way = in[4] != 0 ? sin(out[1]) : -sin(out[1]);
    return hypot(tip.x - in[2], tip.y - in[3]) <= gap + slack && wrong_way < 1e-3;
}

// The tip is what is judged, so the report says where it is.
static void show(struct buf *text, const double *in, const double *out)
{
    if (!out) {
        exercise_add_values(text, "l1 #, l2 #, target (#, #), elbow_up #", in);
        return;
    }
    vec2 tip = formula_tip(in[0], in[1], out[0], out[0] + out[1]);
    exercise_add_values(text, "shoulder #, elbow #", out);
    if (isfinite(tip.x + tip.y))
        buf_addf(text, ", so the tip is %.3f m from the target",
                 hypot(tip.x - in[2], tip.y - in[3]));
}

const struct exercise exercise_inverse_kinematics = {
    .name = "inverse_kinematics",
    .lesson = "arm",
    .show = show,
    .checks =
        CHECKS("in reach, elbow up", "in reach, elbow down", "too far", "too near, or on the base"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
    .rounding = ROUNDED_PI,
    .accept = is_right,
    .angles = true,
};
