#include "sim/curves.h"

#include "base/mem.h"
#include "scenes/damper/model.h"
#include "sim/response.h"

static const double SMALL_SWING = 0.8; // rad

static bool coasts(const double *p)
{
    return p[DAMPER_GRAVITY] == 0;
}

static bool hangs(const double *p)
{
    return !coasts(p);
}

static bool coasts_on_fixed_base(const double *p)
{
    return coasts(p) && p[DAMPER_BASE] == 0;
}

static bool base_turns(const double *p)
{
    return p[DAMPER_BASE] > 0;
}

static const struct curve_choice choices[] = {
    {GRAPH_OF_BOTH(DAMPER_SPIN, DAMPER_BASE_SPIN), base_turns},
    {GRAPH_OF(DAMPER_SWING), hangs},
    {GRAPH_OF(DAMPER_SPIN), coasts_on_fixed_base},
    {GRAPH_OF(DAMPER_ENERGY), NULL},
    {GRAPH_OF(DAMPER_MOMENTUM), base_turns},
    {{.signal = DAMPER_SPIN, .against = DAMPER_SWING}, hangs},
    {GRAPH_OF(DAMPER_ANGLE), coasts},
    {GRAPH_OF(DAMPER_TORQUE), NULL},
};

static const struct curve_figure figures[] = {
    {"time_constant", DAMPER_RELATIVE_SPIN, FEATURE_MOMENT, coasts},
    {"time_constant", DAMPER_SPIN, FEATURE_MOMENT, coasts},
    {"settling_time", DAMPER_SWING, FEATURE_SETTLING, hangs},
    {"settling_time", DAMPER_RELATIVE_SPIN, FEATURE_SETTLING, coasts},
    {"settling_time", DAMPER_SPIN, FEATURE_SETTLING, coasts_on_fixed_base},
    {"overshoot", DAMPER_SWING, FEATURE_OVERSHOOT, hangs},
    {"overshoot", DAMPER_RELATIVE_SPIN, FEATURE_OVERSHOOT, coasts},
    {"overshoot", DAMPER_SPIN, FEATURE_OVERSHOOT, coasts_on_fixed_base},
    {"period", DAMPER_SWING, FEATURE_PERIOD, hangs},
    {"step_factor", DAMPER_RELATIVE_SPIN, FEATURE_FIRST_STEP, NULL},
    {"step_factor", DAMPER_SPIN, FEATURE_FIRST_STEP, coasts_on_fixed_base},
    {"energy_left", DAMPER_ENERGY, FEATURE_END, NULL},
    {"final_spin", DAMPER_SPIN, FEATURE_END, NULL},
    {"last_swing", DAMPER_SWING, FEATURE_LAST_PEAK, hangs},
};

static double decay_rate(const struct frames *run)
{
    const double *p = run->setup.params;
    return p[DAMPER_DAMPING] / frames_constant(run, "reduced_inertia") + p[AIR_DRAG];
}

// The relative spin decays at the damper's rate and the air's, and the spin that bar and base share
// at the air's alone. Each body has a part of the relative spin in inverse ratio to its inertia.
static double coasting(const struct frames *run, int signal, double time)
{
    const double *first = frames_signals(run, 0);
    double rate = decay_rate(run), air = run->setup.params[AIR_DRAG];
    double relative = first[DAMPER_RELATIVE_SPIN] * exp(-rate * time);
    double part = frames_constant(run, "reduced_inertia") / frames_constant(run, "inertia");
    double own = part * first[DAMPER_RELATIVE_SPIN], shared = first[DAMPER_SPIN] - own;
    double spin = shared * exp(-air * time) + part * relative;
    if (signal == DAMPER_ANGLE)
        return first[DAMPER_ANGLE] + response_at((struct spring){0, air}, 0, shared, time) +
               response_at((struct spring){0, rate}, 0, own, time);
    return signal == DAMPER_SPIN            ? spin
           : signal == DAMPER_RELATIVE_SPIN ? relative
           : signal == DAMPER_BASE_SPIN     ? spin - relative
                                            : (double)NAN;
}

// While sin(swing) is close to the swing, the hanging bar is a damped spring.
static double theory(const struct frames *run, int signal, double time)
{
    const double *first = frames_signals(run, 0);
    if (coasts(run->setup.params))
        return coasting(run, signal, time);
    struct spring spring = {frames_constant(run, "natural_frequency"), decay_rate(run)};
    if (signal != DAMPER_SWING || base_turns(run->setup.params) ||
        hypot(first[DAMPER_SWING], first[DAMPER_SPIN] / spring.frequency) >= SMALL_SWING)
        return NAN;
    return response_at(spring, first[DAMPER_SWING], first[DAMPER_SPIN], time);
}

const struct scene_curves damper_curves = {CURVE_TABLES, .theory = theory};
