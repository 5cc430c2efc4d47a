// Seeded random inputs, the same on every machine, and round enough to check by hand.
#ifndef CLASSROOM_CHECKS_RNG_H
#define CLASSROOM_CHECKS_RNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

struct rng rng_make(uint64_t seed, int stream);

double rng_between(struct rng *rng, double low, double high); // to two decimal places
double rng_signed(struct rng *rng, double low, double high);  // the same, with either sign
int rng_below(struct rng *rng, int count);
double rng_round(double value); // to two decimal places

struct rng_range {
    double low, high;
    bool either_sign;
};

// Draws a value from each range, in order: calls in an initialiser list would have none.
void rng_fill(struct rng *rng, double *values, const struct rng_range *ranges, size_t count);

#define RNG_FILL(rng, values, ...) \
    rng_fill(rng, values, (const struct rng_range[]){__VA_ARGS__}, \
             sizeof((const struct rng_range[]){__VA_ARGS__}) / sizeof(struct rng_range))

// clang-format off
#define POSITIVE(low, high) {low, high, false}
#define EITHER(low, high) {low, high, true}
// clang-format on

#endif
