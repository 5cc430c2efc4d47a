#include "classroom/checks/probe.h"

#include <math.h>

enum { STEADY = 50, PATIENCE = 1500 }; // answers

bool probe_same(double a, double b)
{
    return fabs(a - b) <= 1e-6 * fabs(a) + 1e-12;
}

bool probe_differs(double a, double b)
{
    return fabs(a - b) > 1e-2 * fabs(a) + 1e-6;
}

struct answer probe_ask(struct probe *probe, const struct law_call *question)
{
    struct answer held = learner_ask(probe->learner, question);
    for (int asked = 1, run = 1; asked < PATIENCE && isfinite(held.out[0] + held.out[1]); asked++) {
        struct answer next = learner_ask(probe->learner, question);
        if (!probe_same(held.out[0], next.out[0]) || !probe_same(held.out[1], next.out[1])) {
            probe->remembers = true;
            held = next;
            run = 0;
        }
        if (++run == STEADY)
            return next;
    }
    return ANSWER(NAN, NAN);
}
