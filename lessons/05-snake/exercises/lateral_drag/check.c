#include "classroom/checks/formula.h"

static struct answer call(any_law *law, const double *in)
{
    vec2 force =
        AS_LAW(lateral_drag, law)(in[0], in[1], (vec2){in[2], in[3]}, (vec2){in[4], in[5]});
    return ANSWER(force.x, force.y);
}

static struct law_call pose(struct rng *rng, int check)
{
    struct law_call q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 0.9), POSITIVE(5, 60), EITHER(0.2, 2), EITHER(0.2, 2));
    vec2 axis = vec2_polar(1, check == 0 ? 0 : rng_signed(rng, 0.2, 3));
    q.in[4] = axis.x;
    q.in[5] = axis.y;
    return q;
}

static struct answer times(double factor, vec2 v)
{
    return ANSWER(factor * v.x, factor * v.y);
}

static void solve(const double *in, struct answers *a)
{
    double gain = -in[0] * in[1];
    vec2 velocity = {in[2], in[3]}, axis = {in[4], in[5]}, mirrored = {axis.y, axis.x};
    vec2 along = vec2_scale(axis, vec2_dot(velocity, axis)), across = vec2_sub(velocity, along);
    a->right = times(gain, across);
    formula_slip(a, times(-gain, across), "flipped sign",
                 "This force speeds the slide up. Drag opposes it.");
    formula_slip(a, times(gain, velocity), "drag in every direction",
                 "Then the snake cannot move at all. Resist only the part across the link.");
    formula_slip(a, times(gain, along), "drag along the link",
                 "axis points along the link. Sideways is a quarter turn from it.");
    formula_slip(a, times(-in[1], across), "mass left out",
                 "That is an acceleration. A force is mass times that.");
    formula_slip(a, times(gain * vec2_dot(velocity, mirrored), mirrored),
                 "normal not at right angles",
                 "A quarter turn of (x, y) is (-y, x): one sign changes.");
    formula_slip(a, ANSWER(0, gain * velocity.y), "axis ignored",
                 "Sideways is along y only while the link lies along x.");
    formula_slip(a, times(gain * 1e6 / 3600, across), "drag 278 times too strong",
                 "A common Matter.js recipe mixes milliseconds and steps like this, and its snake "
                 "explodes. Here nothing needs converting.");
}

const struct exercise exercise_lateral_drag = {
    .name = "lateral_drag",
    .lesson = "snake",
    .given = "mass #, lateral_drag #, velocity (#, #), axis (#, #)",
    .result = "(#, #) N",
    .checks = CHECKS("a link along x", "a link at any angle"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
