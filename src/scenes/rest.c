#include "scenes/rest.h"

static struct rest_box join(struct rest_box a, struct rest_box b)
{
    return (struct rest_box){{fmin(a.low.x, b.low.x), fmin(a.low.y, b.low.y)},
                             {fmax(a.high.x, b.high.x), fmax(a.high.y, b.high.y)}};
}

void rest_add(struct rest *rest, vec2 point)
{
    if (rest->samples >> rest->doublings == REST_SPANS) {
        for (long i = 0; i < REST_SPANS / 2; i++)
            rest->spans[i] = join(rest->spans[2 * i], rest->spans[2 * i + 1]);
        rest->doublings++;
    }
    long span = rest->samples >> rest->doublings;
    struct rest_box here = {point, point};
    rest->spans[span] =
        span << rest->doublings == rest->samples ? here : join(rest->spans[span], here);
    rest->samples++;
    rest->last = point;
}

long rest_samples_to_settle(const struct rest *rest, double reach)
{
    for (long span = (rest->samples - 1) >> rest->doublings; span >= 0; span--) {
        vec2 below = vec2_sub(rest->last, rest->spans[span].low);
        vec2 above = vec2_sub(rest->spans[span].high, rest->last);
        if (fmax(fmax(below.x, below.y), fmax(above.x, above.y)) > reach)
            return (span + 1) << rest->doublings;
    }
    return 0;
}
