// Seeded random inputs, the same on every machine, and round enough to check by hand.
#ifndef CLASSROOM_CHECKS_DICE_H
#define CLASSROOM_CHECKS_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct dice {
    uint64_t state;
};

struct dice dice_make(uint64_t seed, int stream);

double dice_between(struct dice *dice, double low, double high); // to two decimal places
double dice_signed(struct dice *dice, double low, double high);  // the same, with either sign
int dice_below(struct dice *dice, int count);
double dice_round(double value); // to two decimal places

struct span {
    double low, high;
    bool either_sign;
};

// Draws a value from each span, in order: calls in an initialiser list would have none.
void dice_fill(struct dice *dice, double *values, const struct span *spans, size_t count);

#define DICE_FILL(dice, values, ...) \
    dice_fill(dice, values, (const struct span[]){__VA_ARGS__}, \
              sizeof((const struct span[]){__VA_ARGS__}) / sizeof(struct span))

// clang-format off
#define POSITIVE(low, high) {low, high, false}
#define EITHER(low, high) {low, high, true}
// clang-format on

#endif
