// A longer pendulum swings more slowly, so the length goes on top.
#include "laws/laws.h"

double law_example(double length, double gravity)
{
    return 2 * M_PI * sqrt(gravity / length);
}
