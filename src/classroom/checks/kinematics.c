// The checks of the arm's geometry. arm.c has its torques.
#include "classroom/checks/formula.h"

static vec2 tip_of(double l1, double l2, double upper, double forearm)
{
    return (vec2){l1 * cos(upper) + l2 * cos(forearm), l1 * sin(upper) + l2 * sin(forearm)};
}

static struct answer point(vec2 where)
{
    return ANSWER(where.x, where.y);
}

static struct answer call_forward(any_law *law, const double *in)
{
    return point(AS_LAW(forward_kinematics, law)(in[0], in[1], (struct joints){in[2], in[3]}));
}

static struct question pose_forward(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 3), POSITIVE(0.5, 3), EITHER(0.2, 3), EITHER(0.2, 3));
    if (check < 2)
        q.in[3 - check] = 0;
    return q;
}

static void solve_forward(const double *in, struct answers *a)
{
    double l1 = in[0], l2 = in[1], shoulder = in[2], elbow = in[3], both = shoulder + elbow;
    vec2 tip = tip_of(l1, l2, shoulder, both);
    a->right = point(tip);
    formula_slip(a, point(tip_of(l1, l2, shoulder, elbow)), "angles not added",
                 "The elbow's angle is measured from the upper arm, which has turned too.");
    formula_slip(a, point(tip_of(l1, l2, shoulder, shoulder - elbow)), "flipped sign on the elbow",
                 "Both angles are positive anticlockwise, so they add.");
    formula_slip(a, ANSWER(tip.y, tip.x), "sin and cos swapped",
                 "Angles start from +x, so x goes with the cosine.");
    formula_slip(a, point(tip_of(l1, l2, shoulder * DEGREE, both * DEGREE)), "degrees for radians",
                 "The angles are in radians already, as cos and sin need.");
    formula_slip(a, point(tip_of(0, l2, shoulder, both)), "upper arm left out",
                 "The forearm starts at the elbow, not at the origin.");
    formula_slip(a, point(tip_of(l2, l1, shoulder, both)), "lengths swapped",
                 "l1 is the upper arm, which starts at the origin.");
}

const struct exercise exercise_forward_kinematics = {
    .name = "forward_kinematics",
    .lesson = "arm",
    .given = "l1 #, l2 #, shoulder #, elbow #",
    .result = "(#, #) m",
    .checks = {"a straight arm", "only the elbow bent", "both joints turned"},
    .call = call_forward,
    .judge = formula_judge,
    .pose = pose_forward,
    .solve = solve_forward,
};

enum { ELBOW_UP, ELBOW_DOWN, TOO_FAR, TOO_NEAR };

static struct answer call_inverse(any_law *law, const double *in)
{
    struct joints angle =
        AS_LAW(inverse_kinematics, law)(in[0], in[1], (vec2){in[2], in[3]}, in[4] != 0);
    return ANSWER(angle.shoulder, angle.elbow);
}

static struct question pose_inverse(struct rng *rng, int check)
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
static void solve_inverse(const double *in, struct answers *a)
{
    double l1 = in[0], l2 = in[1], side = in[4] != 0 ? -1 : 1, toward = atan2(in[3], in[2]);
    double asked = hypot(in[2], in[3]), d = nearest_reach(l1, l2, asked);
    double inner = fabs(l1 - l2), outer = l1 + l2;
    double elbow =
        side * 2 * atan2(sqrt((outer - d) * (outer + d)), sqrt((d - inner) * (d + inner)));
    vec2 bent = tip_of(l1, l2, 0, elbow);
    double added = atan2(bent.y, bent.x), inside = side * M_PI - elbow;
    vec2 misbent = tip_of(l1, l2, 0, inside);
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
static bool accept_inverse(const double *in, const double *right, const double *out)
{
    (void)right;
    double l1 = in[0], l2 = in[1], asked = hypot(in[2], in[3]);
    double gap = fabs(asked - nearest_reach(l1, l2, asked));
    // At the ring's edges a solver may stop a little short, to keep off the singularity.
    double slack = gap > 0 || asked == 0 ? 0.005 * (l1 + l2) : 1e-3;
    vec2 tip = tip_of(l1, l2, out[0], out[0] + out[1]);
    double wrong_way = in[4] != 0 ? sin(out[1]) : -sin(out[1]);
    return hypot(tip.x - in[2], tip.y - in[3]) <= gap + slack && wrong_way < 1e-3;
}

// The tip is what is judged, so the report says where it is.
static void show_inverse(struct buf *text, const double *in, const double *out)
{
    if (!out) {
        exercise_add_values(text, "l1 #, l2 #, target (#, #), elbow_up #", in);
        return;
    }
    vec2 tip = tip_of(in[0], in[1], out[0], out[0] + out[1]);
    exercise_add_values(text, "shoulder #, elbow #", out);
    if (isfinite(tip.x + tip.y))
        buf_addf(text, ", so the tip is %.3f m from the target",
                 hypot(tip.x - in[2], tip.y - in[3]));
}

const struct exercise exercise_inverse_kinematics = {
    .name = "inverse_kinematics",
    .lesson = "arm",
    .show = show_inverse,
    .checks = {"in reach, elbow up", "in reach, elbow down", "too far", "too near, or on the base"},
    .call = call_inverse,
    .judge = formula_judge,
    .pose = pose_inverse,
    .solve = solve_inverse,
    .accept = accept_inverse,
    .angles = true,
};
