// Judging a function against a formula on random cases. An exercise also says what each known
// mistake would answer, and a mistake is named when it accounts for the learner's answers.
#ifndef CLASSROOM_CHECKS_FORMULA_H
#define CLASSROOM_CHECKS_FORMULA_H

#include "classroom/checks/findings.h"

#define DEGREE (M_PI / 180)

enum { FORMULA_CASES = 40 }; // for each check

struct mistaken_answer {
    struct mistake mistake;
    struct answer answer;
    bool minor;
};

struct answers {
    struct answer right;
    struct mistaken_answer *slips;
    int count;
};

// Every case of an exercise must list the same mistakes, in the same order.
void formula_slip(struct answers *answers, struct answer answer, const char *name,
                  const char *advice);

// The same, for a mistake in a method that is right. It earns half marks.
void formula_minor_slip(struct answers *answers, struct answer answer, const char *name,
                        const char *advice);

// The minor slips of writing a value for Earth's gravity in place of the argument `in[gravity]`.
void formula_gravity_slips(struct answers *answers, const double *in, int gravity,
                           struct answer (*right)(const double *in));

// Wide enough for single precision or a pi of six digits, and for no real mistake.
bool formula_close(double right, double got);

double formula_wrap(double angle); // to between -pi and pi

// Of two links from the origin, each at its own angle to the x axis.
vec2 formula_tip(double l1, double l2, double upper, double forearm);

// An `accept` for one angle between -pi and pi, where both ends are the same direction.
bool formula_accept_angle(const double *in, const double *right, const double *out);

void formula_check(struct learner *learner, struct seeds seeds, struct findings *findings);

#endif
