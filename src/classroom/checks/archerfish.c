// The checks of the archerfish lesson's exercises.
#include "classroom/checks/formula.h"

static struct answer call_vacuum(any_law *law, const double *in)
{
    vec2 velocity = AS_LAW(launch_vacuum, law)((vec2){in[0], in[1]}, in[2], in[3]);
    return ANSWER(velocity.x, velocity.y);
}

static struct question pose_vacuum(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, EITHER(0.2, 3), POSITIVE(0.2, 3), POSITIVE(0.2, 0.9), POSITIVE(1, 25));
    if (check < 2)
        q.in[3] = check == 0 ? 0 : 9.81;
    return q;
}

static void solve_vacuum(const double *in, struct answers *a)
{
    double t = in[2], g = in[3], vx = in[0] / t, straight = in[1] / t, lift = g * t / 2;
    a->right = ANSWER(vx, straight + lift);
    formula_slip(a, ANSWER(vx, straight), "gravity left out",
                 "Aimed straight at the insect, the drop passes underneath. (In C, 1/2 is 0.)");
    formula_slip(a, ANSWER(vx, straight - lift), "flipped sign on gravity",
                 "y points up and gravity is given as a positive number, so aim higher.");
    formula_slip(a, ANSWER(vx, straight + 2 * lift), "half left out", "The fall is g t^2 / 2.");
    formula_slip(a, ANSWER(vx, straight + lift * t), "distance added to a velocity",
                 "g t^2 / 2 is a height. It needs dividing by t as well.");
    formula_slip(a, ANSWER(vx, straight + lift * 0.0036), "gravity 278 times too small",
                 "A common Matter.js recipe mixes milliseconds and steps like this. Here gravity "
                 "is in m/s^2 and needs no scaling.");
    formula_slip(a, ANSWER(vx, straight + 9.81 * t / 2), "gravity fixed at 9.81",
                 "Use the gravity that the function is given.");
}

const struct exercise exercise_launch_vacuum = {
    .name = "launch_vacuum",
    .lesson = "archerfish",
    .given = "target (#, #), flight_time #, gravity #",
    .result = "(#, #) m/s",
    .checks = {"with no gravity", "on Earth", "on other planets"},
    .call = call_vacuum,
    .judge = formula_judge,
    .pose = pose_vacuum,
    .solve = solve_vacuum,
};

static struct answer call_drag(any_law *law, const double *in)
{
    vec2 velocity = AS_LAW(launch_drag, law)((vec2){in[0], in[1]}, in[2], in[3], in[4], in[5]);
    return ANSWER(velocity.x, velocity.y);
}

// dt is a power of two, so that flight_time / dt is exact however the learner rounds it.
static struct question pose_drag(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, EITHER(0.2, 3), POSITIVE(0.2, 3), POSITIVE(4, 15), POSITIVE(5, 12),
             POSITIVE(0.3, 3));
    q.in[2] = round(q.in[2]) / 16;
    q.in[5] = ldexp(1, -4 - rng_below(rng, 3));
    if (check == 0)
        q.in[3] = 0;
    if (check == 2)
        q.in[4] = 0;
    return q;
}

// With r = 1 - air_drag dt, step k moves at v r^k - g dt (1 - r^k) / (1 - r). Sum both series.
static struct answer launch_in(const double *in, double steps, double drag)
{
    double g = in[3], dt = in[5], r = 1 - drag * dt;
    double carried = drag > 0 ? r * (1 - pow(r, steps)) / drag : steps * dt;
    double fallen =
        drag > 0 ? g * (steps * dt - carried) / drag : g * dt * dt * steps * (steps + 1) / 2;
    return ANSWER(in[0] / carried, (in[1] + fallen) / carried);
}

static void solve_drag(const double *in, struct answers *a)
{
    double t = in[2], g = in[3], drag = in[4], dt = in[5], steps = t / dt;
    a->right = launch_in(in, steps, drag);
    formula_slip(a, ANSWER(in[0] / t, in[1] / t + g * t / 2), "drag left out",
                 "That is the answer for a vacuum. With drag the drop falls short.");
    formula_slip(a, launch_in(in, steps, 0), "drag left out",
                 "Each step keeps only 1 - air_drag * dt of the velocity.");
    formula_slip(a, launch_in(in, steps + 1, drag), "one step too many",
                 "The flight is flight_time / dt steps. Check where the loop or the sum ends.");
    formula_slip(a, launch_in(in, steps - 1, drag), "one step too few",
                 "The flight is flight_time / dt steps. Check where the loop or the sum starts.");
    double carried = -expm1(-drag * t) / drag, fallen = g * (t - carried) / drag;
    formula_slip(a, ANSWER(in[0] / carried, (in[1] + fallen) / carried), "steps left out",
                 "The exponential is right for the real world. The simulation moves in steps of "
                 "dt, and lands a little way off.");
    formula_slip(a, drag > 0 ? a->right : ANSWER(NAN), "division by zero",
                 "The sum of the series divides by air_drag, which may be 0.");
}

// The test is the shot itself: the drop has to land within a millimetre.
static bool accept_drag(const double *in, const double *right, const double *out)
{
    (void)right;
    double dt = in[5];
    vec2 drop = {0, 0}, velocity = {out[0], out[1]};
    for (long step = lround(in[2] / dt); step > 0; step--) {
        velocity = vec2_add(vec2_scale(velocity, 1 - in[4] * dt), (vec2){0, -in[3] * dt});
        drop = vec2_add(drop, vec2_scale(velocity, dt));
    }
    return hypot(drop.x - in[0], drop.y - in[1]) <= 1e-3;
}

const struct exercise exercise_launch_drag = {
    .name = "launch_drag",
    .lesson = "archerfish",
    .given = "target (#, #), flight_time #, gravity #, air_drag #, dt #",
    .result = "(#, #) m/s",
    .checks = {"lands with drag alone", "lands with drag and gravity", "lands with no drag"},
    .call = call_drag,
    .judge = formula_judge,
    .pose = pose_drag,
    .solve = solve_drag,
    .accept = accept_drag,
};

static struct answer call_snell(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(snell, law)(in[0], in[1]));
}

static struct question pose_snell(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 1.55), POSITIVE(1.1, 2.4));
    if (check < 2)
        q.in[1] = 1.333;
    if (check == 1)
        q.in[0] *= -1;
    return q;
}

static void solve_snell(const double *in, struct answers *a)
{
    double air = in[0], n = in[1], sine = sin(air) / n;
    a->right = ANSWER(asin(sine));
    formula_slip(a, ANSWER(asin(n * sin(air))), "index on the wrong side",
                 "That is for light leaving the water. Going in, it bends toward the vertical.");
    formula_slip(
        a, ANSWER(air / n), "angles for sines",
        "It is the sines that are in proportion. The angles are only when they are small.");
    formula_slip(a, ANSWER(sine), "asin left out", "That is the sine of the answer.");
    formula_slip(a, ANSWER(acos(cos(air) / n)), "measured from the surface",
                 "Both angles are measured from the vertical.");
    formula_slip(a, ANSWER(asin(sin(air * DEGREE) / n) / DEGREE), "degrees for radians",
                 "The angle comes in radians and goes back in radians.");
    formula_slip(a, ANSWER(asin(sin(air * DEGREE) / n)), "degrees for radians",
                 "The angle is in radians already, as sin needs.");
    formula_slip(a, ANSWER(fabs(asin(sine))), "sign lost", "A negative angle stays negative.");
    formula_slip(a, ANSWER(asin(sin(air) / 1.333)), "index fixed at 1.333",
                 "Use the n_water that the function is given.");
}

const struct exercise exercise_snell = {
    .name = "snell",
    .lesson = "archerfish",
    .given = "angle_in_air #, n_water #",
    .result = "# rad",
    .checks = {"into water", "from the other side", "into other liquids"},
    .call = call_snell,
    .judge = formula_judge,
    .pose = pose_snell,
    .solve = solve_snell,
};

static struct answer call_impact(any_law *law, const double *in)
{
    vec2 velocity = AS_LAW(impact, law)(in[0], (vec2){in[1], in[2]}, in[3], (vec2){in[4], in[5]});
    return ANSWER(velocity.x, velocity.y);
}

static struct question pose_impact(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 5), EITHER(1, 5), EITHER(1, 5), POSITIVE(0.2, 5),
             EITHER(1, 5), EITHER(1, 5));
    if (check == 0)
        q.in[3] = q.in[0];
    if (check < 2)
        q.in[4] = q.in[5] = 0;
    return q;
}

static struct answer blend(const double *in, double of_a, double of_b)
{
    return ANSWER(of_a * in[1] + of_b * in[4], of_a * in[2] + of_b * in[5]);
}

static void solve_impact(const double *in, struct answers *a)
{
    double share = in[0] / (in[0] + in[3]);
    a->right = blend(in, share, 1 - share);
    formula_slip(a, blend(in, 0.5, 0.5), "masses left out",
                 "It is momentum that is conserved, so the heavier body counts for more.");
    formula_slip(a, blend(in, 1, 1), "velocities added",
                 "Add the momenta, and share them over the total mass.");
    formula_slip(a, blend(in, in[0], in[3]), "momentum for velocity",
                 "That is the total momentum. Divide it by the total mass.");
    formula_slip(a, blend(in, share, 0), "second body's momentum left out",
                 "The insect may be moving too.");
    formula_slip(a, blend(in, 1 - share, share), "masses swapped",
                 "Each velocity goes with its own body's mass.");
}

const struct exercise exercise_impact = {
    .name = "impact",
    .lesson = "archerfish",
    .given = "mass_a #, velocity_a (#, #), mass_b #, velocity_b (#, #)",
    .result = "(#, #) m/s",
    .checks = {"equal masses", "unequal masses", "both moving"},
    .call = call_impact,
    .judge = formula_judge,
    .pose = pose_impact,
    .solve = solve_impact,
};
