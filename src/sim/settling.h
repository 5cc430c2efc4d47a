// When a point came to rest, where nothing says beforehand where that will be.
#ifndef SIM_SETTLING_H
#define SIM_SETTLING_H

#include "physics/vec2.h"

enum { SETTLING_SPANS = 1024 };

// A zeroed one is ready. It keeps a box round each span of steps, and joins spans in pairs when
// they run out, so a run of any length costs the same memory.
struct settling {
    struct settling_box {
        vec2 low, high;
    } spans[SETTLING_SPANS];
    long samples;
    int doublings; // a span is 2^doublings samples
    vec2 last;
};

void settling_add(struct settling *settling, vec2 point);

// How many samples it took to stay within `reach` of the last one in both x and y; rounded up by
// less than 0.2% of them all.
long settling_samples(const struct settling *settling, double reach);

#endif
