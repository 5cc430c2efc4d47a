#include "support/random.h"

double random_between(uint64_t *seed, double low, double high)
{
    // A 64-bit linear congruential generator; only its high bits are any good.
    *seed = *seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return low + (high - low) * (double)(*seed >> 11) / 9007199254740992.0;
}

int random_below(uint64_t *seed, int count)
{
    return (int)random_between(seed, 0, count);
}
