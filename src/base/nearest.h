// Finding the valid name that a mistyped one was meant to be.
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

#include "base/error.h"

// Start from {.typed = ...}, offer every valid name, then ask for the error.
struct nearest {
    const char *typed;
    const char *best;
    int distance;
};

void nearest_offer(struct nearest *nearest, const char *valid);

// Sets "unknown KIND 'typed'; the nearest is 'best'" and returns false.
bool nearest_error(const struct nearest *nearest, const char *kind, struct error *error);

// The index of `typed`, in any case, in a NULL-ended list; or -1 and the error above.
int nearest_find(const char *const *names, const char *typed, const char *kind,
                 struct error *error);

#endif
