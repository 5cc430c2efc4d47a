// The checks of the snake lesson's formulas. steering.c has the whole behaviour.
#include "classroom/checks/formula.h"

static struct answer call_serpenoid(any_law *law, const double *in)
{
    return ANSWER(AS_LAW(serpenoid, law)(in[0], in[1], in[2], in[3], (int)in[4], in[5]));
}

static struct question pose_serpenoid(struct rng *rng, int check)
{
    struct question q = {0};
    RNG_FILL(rng, q.in, POSITIVE(0.2, 0.9), POSITIVE(1, 6), EITHER(0.3, 1.2), EITHER(0.05, 0.3),
             POSITIVE(1, 9), POSITIVE(0.1, 5));
    q.in[4] = check == 0 ? 0 : round(q.in[4]);
    if (check < 2)
        q.in[3] = 0;
    return q;
}

static void solve_serpenoid(const double *in, struct answers *a)
{
    double size = in[0], swing = in[1] * in[5], phase = in[2], steer = in[3], lead = in[4] * phase;
    a->right = ANSWER(size * sin(swing + lead) + steer);
    formula_slip(a, ANSWER(size * sin(swing - lead) + steer), "flipped sign on the phase",
                 "This wave runs from tail to head, and the snake goes backward.");
    formula_slip(a, ANSWER(size * sin(swing + phase) + steer), "same phase at every joint",
                 "Joint i is i phases ahead. Without that the wave does not travel.");
    formula_slip(a, ANSWER(size * sin(swing) + steer), "same phase at every joint",
                 "Joint i is i phases ahead. Without that the wave does not travel.");
    formula_slip(a, ANSWER(size * sin(2 * M_PI * swing + lead) + steer), "hertz for rad/s",
                 "The frequency is in rad/s already, so it needs no 2 pi.");
    formula_slip(a, ANSWER(size * cos(swing + lead) + steer), "cos for sin",
                 "Joint 0 starts straight, at time 0.");
    formula_slip(a, ANSWER(size * sin(swing + lead)), "steer left out",
                 "steer is added to every joint's angle.");
    formula_slip(a, ANSWER(size * sin(swing + lead + steer)), "steer inside the sine",
                 "There it only shifts the wave in time. Outside, it curves the body.");
    formula_slip(a, ANSWER(size * (sin(swing + lead) + steer)), "steer scaled by the amplitude",
                 "steer is an angle of its own, added last.");
}

const struct exercise exercise_serpenoid = {
    .name = "serpenoid",
    .lesson = "snake",
    .given = "amplitude #, frequency #, phase #, steer #, joint #, time #",
    .result = "# rad",
    .checks = {"the first joint", "along the body", "while steering"},
    .call = call_serpenoid,
    .judge = formula_judge,
    .pose = pose_serpenoid,
    .solve = solve_serpenoid,
};

// A question is the number of links, kp, kd and three arrays. The answer is the torques, and then
// whether anything was written beyond them.
enum { MOST_LINKS = 6, TARGET = 3, ANGLE = TARGET + MOST_LINKS, SPIN = ANGLE + MOST_LINKS + 1 };
enum { OVERRUN = MOST_LINKS, RUBBISH = 1000 };

static struct answer call_chain(any_law *law, const double *in)
{
    int links = (int)in[0];
    double room[3 * MOST_LINKS], *torque = room + MOST_LINKS;
    for (int i = 0; i < 3 * MOST_LINKS; i++)
        room[i] = RUBBISH;
    AS_LAW(chain_torques, law)(links, in[1], in[2], in + TARGET, in + ANGLE, in + SPIN, torque);
    struct answer answer = {0};
    for (int i = 0; i < links; i++)
        answer.out[i] = torque[i];
    answer.out[OVERRUN] = torque[-1] != RUBBISH || torque[links] != RUBBISH;
    return answer;
}

static struct question pose_chain(struct rng *rng, int check)
{
    int links = check == 0 ? 2 : 3 + rng_below(rng, MOST_LINKS - 2);
    struct question q = QUESTION(links);
    RNG_FILL(rng, q.in + 1, POSITIVE(2, 9), POSITIVE(0.2, 1.9));
    for (int i = 0; i < links; i++) {
        q.in[TARGET + i] = i + 1 < links ? rng_signed(rng, 0.1, 0.6) : 0;
        q.in[ANGLE + i] = rng_signed(rng, 0.1, 0.7);
        q.in[SPIN + i] = check == 2 ? rng_signed(rng, 0.5, 3) : 0;
    }
    return q;
}

// How much of each term a motor has, and how much of the motor each link gets.
struct wiring {
    double p, d, angle_behind, spin_behind, ahead, behind;
};

static struct answer wired(const double *in, struct wiring wiring)
{
    struct answer torque = {0};
    for (int i = 0; i + 1 < (int)in[0]; i++) {
        double bend = in[ANGLE + i + 1] - wiring.angle_behind * in[ANGLE + i];
        double rate = in[SPIN + i + 1] - wiring.spin_behind * in[SPIN + i];
        double motor = wiring.p * in[1] * (in[TARGET + i] - bend) - wiring.d * in[2] * rate;
        torque.out[i] += wiring.behind * motor;
        torque.out[i + 1] += wiring.ahead * motor;
    }
    return torque;
}

static void solve_chain(const double *in, struct answers *a)
{
    int links = (int)in[0];
    a->right = wired(in, (struct wiring){1, 1, 1, 1, 1, -1});
    formula_slip(a, wired(in, (struct wiring){1, 1, 1, 1, 1, 0}), "missing reaction torque",
                 "A motor that turns one link forward turns the other back.");
    formula_slip(a, wired(in, (struct wiring){1, 1, 1, 1, 1, 1}), "flipped sign on the reaction",
                 "The two links get opposite torques, so that the total is zero.");
    formula_slip(a, wired(in, (struct wiring){1, -1, 1, 1, 1, -1}), "flipped sign on D",
                 "A common Matter.js recipe prints it this way, but it pushes with the spin. Link "
                 "i + 1 needs -kd (spin[i + 1] - spin[i]).");
    formula_slip(a, wired(in, (struct wiring){1, 0, 1, 1, 1, -1}), "no D term",
                 "P alone is a spring: it swings for ever.");
    formula_slip(a, wired(in, (struct wiring){1, 1, 0, 0, 1, -1}), "link's angle for the joint's",
                 "A joint's angle is the difference between its two links' angles.");
    formula_slip(a, wired(in, (struct wiring){1, 1, 1, 0, 1, -1}), "link's spin for the joint's",
                 "A joint's spin is the difference between its two links' spins.");
    struct answer uncleared = a->right, overwritten = wired(in, (struct wiring){1, 1, 1, 1, 0, -1});
    for (int i = 0; i < links; i++)
        uncleared.out[i] += RUBBISH;
    overwritten.out[links - 1] = a->right.out[links - 1];
    formula_slip(a, uncleared, "torques not cleared",
                 "The array arrives full of rubbish. Set it to zero before adding to it.");
    formula_slip(a, overwritten, "torque overwritten",
                 "A link in the middle has a motor at each end. Add the two.");
    struct answer overrun = a->right;
    overrun.out[links - 1] -= in[1] * in[ANGLE + links - 1] + in[2] * in[SPIN + links - 1];
    overrun.out[OVERRUN] = 1;
    formula_slip(a, overrun, "one joint too many",
                 "There are links - 1 joints. This writes past the end of the array.");
}

static void add_array(struct buf *out, const char *name, const double *values, int count)
{
    for (int i = 0; i < count; i++) {
        buf_add(out, i == 0 ? name : ", ");
        exercise_add_values(out, i == 0 ? "{#" : "#", &values[i]);
    }
    buf_add(out, "}");
}

static void show_chain(struct buf *out, const double *in, const double *torque)
{
    int links = (int)in[0];
    if (torque) {
        add_array(out, "torque ", torque, links);
        buf_add(out, torque[OVERRUN] != 0 ? ", and a write outside the array" : "");
        return;
    }
    exercise_add_values(out, "links #, kp #, kd #", in);
    add_array(out, ", target ", in + TARGET, links - 1);
    add_array(out, ", angle ", in + ANGLE, links);
    add_array(out, ", spin ", in + SPIN, links);
}

const struct exercise exercise_chain_torques = {
    .name = "chain_torques",
    .lesson = "snake",
    .show = show_chain,
    .checks = {"one joint", "a chain at rest", "a moving chain"},
    .call = call_chain,
    .judge = formula_judge,
    .pose = pose_chain,
    .solve = solve_chain,
};

static struct answer call_lateral(any_law *law, const double *in)
{
    vec2 force =
        AS_LAW(lateral_drag, law)(in[0], in[1], (vec2){in[2], in[3]}, (vec2){in[4], in[5]});
    return ANSWER(force.x, force.y);
}

static struct question pose_lateral(struct rng *rng, int check)
{
    struct question q = {0};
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

static void solve_lateral(const double *in, struct answers *a)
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
    .checks = {"a link along x", "a link at any angle"},
    .call = call_lateral,
    .judge = formula_judge,
    .pose = pose_lateral,
    .solve = solve_lateral,
};
