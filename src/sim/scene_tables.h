// Rows that the scenes' tables share.
#ifndef SIM_SCENE_TABLES_H
#define SIM_SCENE_TABLES_H

#include "base/mem.h"
#include "sim/sim.h"

// clang-format off
#define QUANTITY(name, symbol, unit, about) {name, symbol, unit, about, false}
#define FLAG(name, about) {name, "", "", about, true}

#define NUMBER(name, symbol, unit, about, start, low, high, step, least, most) \
    {.is = QUANTITY(name, symbol, unit, about), .initial = (start), .teaching = {low, high}, \
     .increment = (step), .valid = {least, most}}

#define CHOICE(name, about, start, ...) \
    {.is = QUANTITY(name, "", "", about), .initial = (start), \
     .choices = (const char *const[]){__VA_ARGS__, NULL}}

#define COMMON_PARAM_ROWS(air_drag) \
    [STEP_RATE] = NUMBER("step_rate", "", "1/s", "physics steps a second", \
                         240, 15, 3840, DOUBLING, 10, MAX_STEP_RATE), \
    [AIR_DRAG] = NUMBER("air_drag", "k", "1/s", "share of all motion that the air takes a second", \
                        air_drag, 0, 5, 0.1, 0, 1e6), \
    [INERTIA_SCALE] = NUMBER("inertia_scale", "", "", "times the true inertia about each centre", \
                             1, 0.5, 8, 0.5, 0.001, 1000)

#define GRAVITY_ROW \
    NUMBER("gravity", "g", "m/s^2", "downward acceleration", 9.81, 0, 20, 1, -1000, 1000)

#define DT_ROW QUANTITY("dt", "\\Delta t", "s", "length of one step")

#define AIR_DRAG_LIMIT \
    {.inequality = "k \\Delta t < 2", .load = common_air_load, \
     .about = "In one step the air drag more than reverses the motion."}

#define PD_LIMIT "(k_p \\Delta t^2 + 2 k_d \\Delta t) / I + 2 k \\Delta t < 4"
#define PD_LIMIT_WITHOUT_AIR "(k_p \\Delta t^2 + 2 k_d \\Delta t) / I < 4"

#define OVERSHOOT_UNSEEN \
    "The run ends at {} s, before the first swing is over, so the overshoot may be larger."

#define MATTER_SETTINGS "step_rate=60 inertia_scale=4 "

// The tables are the file's own, under these names.
#define SCENE_TABLES \
    .params = params, .param_count = COUNT(params), \
    .signals = signals, .signal_count = COUNT(signals), \
    .metrics = metrics, .metric_count = COUNT(metrics), \
    .constants = constants, .constant_count = COUNT(constants), \
    .presets = presets, .preset_count = COUNT(presets), \
    .limits = limits, .limit_count = COUNT(limits), \
    .rules = rules, .rule_count = COUNT(rules)
// clang-format on

enum {
    PUSHES_SIDEWAYS = 1 << PUSH_LEFT | 1 << PUSH_RIGHT,
    PUSHES_ANY_WAY = PUSHES_SIDEWAYS | 1 << PUSH_UP | 1 << PUSH_DOWN,
};

vec2 common_push_direction(enum push push); // a unit vector; zero for a shove

// For a warning's check: the figure if the warning applies, and otherwise NaN.
static inline double warn_if(bool applies, double figure)
{
    return applies ? figure : (double)NAN;
}

double common_air_load(const struct setup *setup, const double *constants);

// An explicit spring and damper on an inertia is stable while
// kp dt^2 / I + 2 (kd / I + air_drag) dt < 4. Returns the left side over the right.
double common_pd_load(const double *params, double kp, double kd, double inertia);

#endif
