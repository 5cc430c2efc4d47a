// The checks of the damper lesson's exercises.
#include "classroom/checks/formula.h"

static struct answer call_damper(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(damper_torque, law)(in[0], in[1], in[2]));
}

static struct question pose_damper(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 5), EITHER(1, 9), EITHER(1, 9));
    if (check == 0)
        q.in[2] = 0;
    return q;
}

static void solve_damper(const double *in, struct answers *a)
{
    double c = in[0], spin = in[1], base = in[2];
    a->right = ANSWER(c * (base - spin));
    formula_slip(a, ANSWER(c * (spin - base)), "flipped sign",
                 "This torque pushes with the spin and speeds it up. A damper pushes against it.");
    formula_slip(a, ANSWER(-c * spin), "base's spin left out",
                 "The damper feels only how fast the bar turns compared with the base.");
    formula_slip(a, ANSWER(-c * (spin + base)), "spins added",
                 "Relative spin is a difference: when both turn together it is zero.");
    formula_slip(a, ANSWER(-c * spin - base), "missing brackets",
                 "The damping has to multiply the whole difference of the spins.");
}

const struct exercise exercise_damper_torque = {
    .name = "damper_torque",
    .lesson = "damper",
    .given = "damping #, spin #, base_spin #",
    .result = "# N m",
    .checks = {"on a fixed base", "on a turning base"},
    .call = call_damper,
    .judge = formula_judge,
    .pose = pose_damper,
    .solve = solve_damper,
};

static struct answer call_reduced(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(reduced_inertia, law)(in[0], in[1]));
}

static struct question pose_reduced(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.5, 9), POSITIVE(0.5, 9));
    if (check > 0)
        q.in[2 - check] = INFINITY;
    return q;
}

static void solve_reduced(const double *in, struct answers *a)
{
    double least = fmin(in[0], in[1]), most = fmax(in[0], in[1]);
    double right = least / (1 + least / most);
    a->right = ANSWER(right);
    formula_slip(a, ANSWER(least + most), "inertias added",
                 "That is for two bodies turning together. Here the reciprocals add.");
    formula_slip(a, ANSWER(1 / right), "last reciprocal left out", "This is 1/I. Turn it over.");
    formula_slip(a, ANSWER(least * most / (least + most)), "infinity over infinity",
                 "ab/(a + b) is NaN when a body is fixed. 1/INFINITY is simply 0.");
    formula_slip(a, ANSWER(least), "smaller inertia taken",
                 "Both bodies give way, so the answer is less than either inertia.");
}

const struct exercise exercise_reduced_inertia = {
    .name = "reduced_inertia",
    .lesson = "damper",
    .given = "inertia_a #, inertia_b #",
    .result = "# kg m^2",
    .checks = {"two free bodies", "the second is fixed", "the first is fixed"},
    .call = call_reduced,
    .judge = formula_judge,
    .pose = pose_reduced,
    .solve = solve_reduced,
};

static struct answer call_clamp(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(clamp_torque, law)(in[0], in[1], in[2], in[3]));
}

static struct question pose_clamp(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.1, 0.9), POSITIVE(0.5, 3), POSITIVE(0.5, 5),
             POSITIVE(0.01, 0.05));
    if (check == 2 || (check == 0 && rng_below(rng, 2)))
        q.in[2] *= -1;
    double share_of_limit = check == 0 ? q.in[0] : pow(q.in[0], -2);
    q.in[0] = rng_round(-share_of_limit * q.in[1] * q.in[2] / q.in[3]);
    return q;
}

static double limited(double value, double most)
{
    return fabs(value) > most ? copysign(most, value) : value;
}

static void solve_clamp(const double *in, struct answers *a)
{
    double torque = in[0], momentum = in[1] * fabs(in[2]), dt = in[3];
    double most = momentum / dt, signed_most = copysign(most, in[2]);
    a->right = ANSWER(limited(torque, most));
    formula_slip(a, ANSWER(torque), "no limit", "A torque that is too large comes back unchanged.");
    formula_slip(a, ANSWER(fmin(torque, most)), "one side limited",
                 "A large negative torque needs limiting too.");
    formula_slip(a, ANSWER(fmax(torque, -most)), "one side limited",
                 "A large positive torque needs limiting too.");
    formula_slip(a, ANSWER(fmax(-signed_most, fmin(torque, signed_most))), "negative limit",
                 "With a negative spin the limit comes out negative. Take its size with fabs.");
    formula_slip(a, ANSWER(fmin(signed_most, fmax(torque, -signed_most))), "negative limit",
                 "With a negative spin the limit comes out negative. Take its size with fabs.");
    formula_slip(a, ANSWER(limited(torque, momentum * dt)), "multiplied by dt",
                 "Stopping in a shorter step takes more torque, so divide by dt.");
    formula_slip(a, ANSWER(limited(torque, momentum)), "dt left out",
                 "Inertia times spin is a momentum. A torque is momentum per second.");
    formula_slip(a, ANSWER(limited(torque, most * 1000 / 60)), "limit 16.67 times too loose",
                 "A common Matter.js recipe has that factor, a step in milliseconds. Here dt is "
                 "in seconds and nothing needs converting.");
    formula_slip(a, ANSWER(limited(torque, in[1] * trunc(fabs(in[2])) / dt)), "abs for fabs",
                 "abs is for whole numbers, and drops the fraction. Use fabs.");
    formula_slip(a, ANSWER(-signed_most), "always at the limit",
                 "A torque that is within the limit must come back unchanged.");
}

const struct exercise exercise_clamp_torque = {
    .name = "clamp_torque",
    .lesson = "damper",
    .given = "torque #, inertia #, relative_spin #, dt #",
    .result = "# N m",
    .checks = {"a gentle torque is kept", "too much, spinning forward", "too much, spinning back"},
    .call = call_clamp,
    .judge = formula_judge,
    .pose = pose_clamp,
    .solve = solve_clamp,
};

static struct answer call_euler(any_law *law, const double *in)
{
    struct motion next =
        AS_LAW(euler_step, law)((struct motion){in[0], in[1]}, in[2], in[3], in[4]);
    return ANSWER(next.position, next.velocity);
}

static struct question pose_euler(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, EITHER(0, 2), EITHER(1, 5), EITHER(2, 10), POSITIVE(0.5, 3),
             POSITIVE(0.05, 0.2));
    if (check < 2)
        q.in[3] = 0;
    if (check < 1)
        q.in[2] = 0;
    return q;
}

static void solve_euler(const double *in, struct answers *a)
{
    double x = in[0], v = in[1], push = in[2], drag = in[3], dt = in[4];
    double next = v + (push - drag * v) * dt;
    a->right = ANSWER(x + next * dt, next);
    formula_slip(a, ANSWER(x + v * dt, next), "old velocity used",
                 "That is explicit Euler, which feeds energy into every swing. Move with the new "
                 "velocity.");
    formula_slip(a, ANSWER(x + v * dt + push * dt * dt / 2, next), "half a t^2 added",
                 "That is exact for a steady push, but it is not this method. Move with the new "
                 "velocity alone.");
    formula_slip(a, ANSWER(x + next, next), "dt left out", "Distance is velocity times dt.");
    double undragged = v + push * dt, per_step = v * (1 - drag) + push * dt;
    double late = undragged * (1 - drag * dt);
    formula_slip(a, ANSWER(x + undragged * dt, undragged), "drag left out",
                 "Each step loses the share air_drag * dt of the velocity.");
    formula_slip(a, ANSWER(x + per_step * dt, per_step), "drag per step, not per second",
                 "Matter.js's frictionAir is a share per step. air_drag needs multiplying by dt.");
    formula_slip(a, ANSWER(x + late * dt, late), "drag applied last",
                 "Drag acts on the old velocity, before the acceleration is added.");
}

const struct exercise exercise_euler_step = {
    .name = "euler_step",
    .lesson = "damper",
    .given = "position #, velocity #, acceleration #, air_drag #, dt #",
    .result = "position #, velocity #",
    .checks = {"coasting", "accelerating", "with drag"},
    .call = call_euler,
    .judge = formula_judge,
    .pose = pose_euler,
    .solve = solve_euler,
};
