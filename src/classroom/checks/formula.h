// Judging a function against a formula on random cases. An exercise also says what each known
// mistake would answer, and a mistake is named when it accounts for the learner's answers.
#ifndef CLASSROOM_CHECKS_FORMULA_H
#define CLASSROOM_CHECKS_FORMULA_H

#include "classroom/checks/findings.h"

#define DEGREE (M_PI / 180)

enum { FORMULA_MAX_SLIPS = 16 };

struct slip {
    struct mistake mistake;
    struct answer answer;
};

struct answers {
    struct answer right;
    struct slip slips[FORMULA_MAX_SLIPS];
    int count;
};

// Every case of an exercise must list the same mistakes, in the same order.
void formula_slip(struct answers *answers, struct answer answer, const char *name,
                  const char *advice);

// Wide enough for single precision or a pi of six digits, and for no real mistake.
bool formula_close(double right, double got);

double formula_wrap(double angle); // to between -pi and pi

// An `accept` for one angle between -pi and pi, where both ends are the same direction.
bool formula_accept_angle(const double *in, const double *right, const double *out);

void formula_judge(struct learner *learner, struct seeds seeds, struct findings *findings);

#endif
