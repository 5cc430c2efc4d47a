#include "sim/curves.h"

#include "base/mem.h"
#include "scenes/archerfish/model.h"
#include "sim/response.h"

static const struct curve_choice choices[] = {
    {GRAPH_OF_BOTH(FISH_DROP_Y, FISH_INSECT_Y), NULL},
    {GRAPH_OF(FISH_DROP_VY), NULL},
    {GRAPH_OF(FISH_DROP_VX), NULL},
};

static const struct curve_figure figures[] = {
    {"time_to_hit", FISH_DROP_X, FEATURE_MOMENT, NULL},
    {"time_to_hit", FISH_DROP_Y, FEATURE_MOMENT, NULL},
    {"time_to_hit", FISH_DROP_VX, FEATURE_MOMENT, NULL},
    {"time_to_hit", FISH_DROP_VY, FEATURE_MOMENT, NULL},
    {"time_to_hit", FISH_MOMENTUM_X, FEATURE_MOMENT, NULL},
    {"splash_x", FISH_INSECT_X, FEATURE_END, NULL},
};

// In flight u' = -k u - g. With s = (1 - exp(-k t)) / k, that gives u = u0 exp(-k t) - g s and
// y = u0 s - g (t - s) / k, which with no drag is the parabola u0 t - g t^2 / 2.
static double theory(const struct frames *run, int signal, double time)
{
    const double *p = run->setup.params, *first = frames_signals(run, 0);
    double k = p[AIR_DRAG], s = response_at((struct spring){0, k}, 0, 1, time);
    double fall = k * time < 1e-6 ? time * time / 2 : (time - s) / k;
    double y = first[FISH_DROP_VY] * s - p[FISH_GRAVITY] * fall;
    if (y < 0 || frames_signals(run, frames_index_at(run, time))[FISH_STAGE] != FISH_FLYING)
        return NAN;
    return signal == FISH_DROP_X    ? first[FISH_DROP_VX] * s
           : signal == FISH_DROP_Y  ? y
           : signal == FISH_DROP_VX ? first[FISH_DROP_VX] * exp(-k * time)
           : signal == FISH_DROP_VY ? first[FISH_DROP_VY] * exp(-k * time) - p[FISH_GRAVITY] * s
                                    : (double)NAN;
}

const struct scene_curves archerfish_curves = {CURVE_TABLES, .theory = theory};
