// Questions that find out why a controller failed. It may keep state, in a filter say, so one
// answer alone proves nothing.
#ifndef CLASSROOM_CHECKS_PROBE_H
#define CLASSROOM_CHECKS_PROBE_H

#include "classroom/marking/learner.h"

struct probe {
    struct learner *learner;
    bool remembers; // it has given two answers to one question
};

// Repeats the question until the answer stays the same. NaN if it never does.
struct answer probe_ask(struct probe *probe, const struct law_call *question);

// Both are false for NaN, and for a gap too small to be sure of.
bool probe_same(double a, double b);
bool probe_differs(double a, double b);

#endif
