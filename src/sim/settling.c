#include "sim/settling.h"

static struct settling_box join(struct settling_box a, struct settling_box b)
{
    return (struct settling_box){{fmin(a.low.x, b.low.x), fmin(a.low.y, b.low.y)},
                                 {fmax(a.high.x, b.high.x), fmax(a.high.y, b.high.y)}};
}

void settling_add(struct settling *settling, vec2 point)
{
    if (settling->samples >> settling->doublings == SETTLING_SPANS) {
        for (long i = 0; i < SETTLING_SPANS / 2; i++)
            settling->spans[i] = join(settling->spans[2 * i], settling->spans[2 * i + 1]);
        settling->doublings++;
    }
    long span = settling->samples >> settling->doublings;
    struct settling_box here = {point, point};
    settling->spans[span] =
        span << settling->doublings == settling->samples ? here : join(settling->spans[span], here);
    settling->samples++;
    settling->last = point;
}

long settling_samples(const struct settling *settling, double reach)
{
    for (long span = (settling->samples - 1) >> settling->doublings; span >= 0; span--) {
        vec2 below = vec2_sub(settling->last, settling->spans[span].low);
        vec2 above = vec2_sub(settling->spans[span].high, settling->last);
        if (fmax(fmax(below.x, below.y), fmax(above.x, above.y)) > reach)
            return (span + 1) << settling->doublings;
    }
    return 0;
}
