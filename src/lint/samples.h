// Seeded random values of a derivation's unknowns, at which all of its premises hold.
#ifndef LINT_SAMPLES_H
#define LINT_SAMPLES_H

#include "lint/unknowns.h"

enum { PREMISES_MAX = 64, SAMPLES_WANTED = 32, SAMPLES_LEAST = 6 };

struct relation {
    struct expression left, right;
    const struct word *sign;
};

struct premises {
    struct relation list[PREMISES_MAX];
    int count;
    uint64_t positive; // unknowns
};

struct samples {
    double values[SAMPLES_WANTED][UNKNOWNS_MAX];
    int count;
};

struct relation_value {
    double left, right;
    double size;   // of all the terms, beside which a rounding error is small
    double excess; // how far it is from true; negative inside an inequality. NaN with no value
};

struct relation_value relation_value(struct unknowns *unknowns, const struct relation *relation,
                                     const double *values);

void samples_draw(struct samples *samples, struct unknowns *unknowns,
                  const struct premises *premises);

#endif
