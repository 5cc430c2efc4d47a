#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    struct motion next =
        AS_LAW(euler_step, law)((struct motion){in[0], in[1]}, in[2], in[3], in[4]);
    return ANSWER(next.position, next.velocity);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, EITHER(0, 2), EITHER(1, 5), EITHER(2, 10), POSITIVE(0.5, 3),
             POSITIVE(0.05, 0.2));
    if (check < 2)
        q.in[3] = 0;
    if (check < 1)
        q.in[2] = 0;
    return q;
}

static void solve(const double *in, struct answers *a)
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
    double at_60 = v + (push - drag * v) / 60;
    formula_minor_slip(a, ANSWER(x + at_60 / 60, at_60), "dt fixed at 1/60",
                       "Use the dt that the function is given.");
}

const struct exercise exercise_euler_step = {
    .name = "euler_step",
    .lesson = "damper",
    .given = "position #, velocity #, acceleration #, air_drag #, dt #",
    .result = "position #, velocity #",
    .checks = CHECKS("coasting", "accelerating", "with drag"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
