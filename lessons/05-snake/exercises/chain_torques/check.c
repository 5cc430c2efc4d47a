#include "classroom/checks/formula.h"

// A question is the number of links, kp, kd and three arrays. The answer is the torques, and then
// whether anything was written beyond them.
enum { MOST_LINKS = 6, TARGET = 3, ANGLE = TARGET + MOST_LINKS, SPIN = ANGLE + MOST_LINKS + 1 };
enum { OVERRUN = MOST_LINKS, RUBBISH = 1000 };

static struct answer call(any_law *law, const double *in)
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

static struct law_call pose(struct rng *rng, int check)
{
    int links = check == 0 ? 2 : 3 + rng_below(rng, MOST_LINKS - 2);
    struct law_call q = QUESTION(links);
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

static void solve(const double *in, struct answers *a)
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

static void show(struct buf *out, const double *in, const double *torque)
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
    .show = show,
    .checks = CHECKS("one joint", "a chain at rest", "a moving chain"),
    .call = call,
    .check = formula_check,
    .pose = pose,
    .solve = solve,
};
