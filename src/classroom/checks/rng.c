#include "classroom/checks/rng.h"

#include <math.h>

// SplitMix64, which gives unrelated sequences from neighbouring seeds.
static uint64_t next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

struct rng rng_make(uint64_t seed, int stream)
{
    struct rng rng = {seed};
    return (struct rng){next(&rng) + (uint64_t)stream};
}

double rng_round(double value)
{
    return round(value * 100) / 100;
}

double rng_between(struct rng *rng, double low, double high)
{
    return rng_round(low + (high - low) * ldexp((double)(next(rng) >> 11), -53));
}

int rng_below(struct rng *rng, int count)
{
    return (int)(next(rng) % (uint64_t)count);
}

double rng_signed(struct rng *rng, double low, double high)
{
    double size = rng_between(rng, low, high);
    return rng_below(rng, 2) ? size : -size;
}

void rng_fill(struct rng *rng, double *values, const struct rng_range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] =
            (ranges[i].either_sign ? rng_signed : rng_between)(rng, ranges[i].low, ranges[i].high);
}
