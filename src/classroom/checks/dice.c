#include "classroom/checks/dice.h"

#include <math.h>

// SplitMix64, which gives unrelated sequences from neighbouring seeds.
static uint64_t next(struct dice *dice)
{
    uint64_t bits = dice->state += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

struct dice dice_make(uint64_t seed, int stream)
{
    struct dice dice = {seed};
    return (struct dice){next(&dice) + (uint64_t)stream};
}

double dice_round(double value)
{
    return round(value * 100) / 100;
}

double dice_between(struct dice *dice, double low, double high)
{
    return dice_round(low + (high - low) * ldexp((double)(next(dice) >> 11), -53));
}

int dice_below(struct dice *dice, int count)
{
    return (int)(next(dice) % (uint64_t)count);
}

double dice_signed(struct dice *dice, double low, double high)
{
    double size = dice_between(dice, low, high);
    return dice_below(dice, 2) ? size : -size;
}

void dice_fill(struct dice *dice, double *values, const struct span *spans, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] =
            (spans[i].either_sign ? dice_signed : dice_between)(dice, spans[i].low, spans[i].high);
}
