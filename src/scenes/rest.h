// When a point came to rest, where nothing says beforehand where that will be.
#ifndef SCENES_REST_H
#define SCENES_REST_H

#include "physics/vec2.h"

enum { REST_SPANS = 1024 };

// A zeroed one is ready. It keeps a box round each span of steps, and joins spans in pairs when
// they run out, so a run of any length costs the same memory.
struct rest {
    struct rest_box {
        vec2 low, high;
    } spans[REST_SPANS];
    long samples;
    int doublings; // a span is 2^doublings samples
    vec2 last;
};

void rest_add(struct rest *rest, vec2 point);

// How many samples it took to stay within `reach` of the last one in both x and y; rounded up by
// less than 0.2% of them all.
long rest_samples_to_settle(const struct rest *rest, double reach);

#endif
