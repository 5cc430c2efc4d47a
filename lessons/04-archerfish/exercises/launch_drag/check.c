#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    vec2 velocity = AS_LAW(launch_drag, law)((vec2){in[0], in[1]}, in[2], in[3], in[4], in[5]);
    return ANSWER(velocity.x, velocity.y);
}

// dt is a power of two, so that flight_time / dt is exact however the learner rounds it.
static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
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

static struct answer launch(const double *in)
{
    return launch_in(in, in[2] / in[5], in[4]);
}

static void solve(const double *in, struct answers *a)
{
    double t = in[2], g = in[3], drag = in[4], dt = in[5], steps = t / dt;
    a->right = launch(in);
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
    formula_gravity_slips(a, in, 3, launch);
}

// The test is the shot itself: the drop has to land within a millimetre.
static bool is_right(const double *in, const double *right, const double *out)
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
    .checks = CHECKS("lands with drag alone", "lands with drag and gravity", "lands with no drag"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
    .accept = is_right,
};
