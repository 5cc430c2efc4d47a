// Seeded random numbers that are the same on every machine.
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdint.h>

double random_between(uint64_t *seed, double low, double high);
int random_below(uint64_t *seed, int count);

#endif
