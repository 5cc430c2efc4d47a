// What can be set and measured in the damper scene. For model.c alone.
#ifndef SCENES_DAMPER_TABLES_H
#define SCENES_DAMPER_TABLES_H

#include "scenes/damper/model.h"
#include "sim/scene_tables.h"

enum { CLAMP_OFF, CLAMP_RECIPE, CLAMP_EXACT };
enum {
    TIME_CONSTANT,
    DAMPING_RATIO,
    SETTLING_TIME,
    OVERSHOOT,
    PERIOD,
    STEP_FACTOR,
    ENERGY_LEFT,
    FINAL_SPIN,
    LAST_SWING
};
enum { DT, MASS, OFFSET, CENTRE_INERTIA, INERTIA, BASE_INERTIA, REDUCED_INERTIA, FREQUENCY };

// clang-format off
static const struct param params[] = {
    COMMON_PARAM_ROWS(0),
    [DAMPER_GRAVITY] = GRAVITY_ROW,
    [DAMPER_DAMPING] = NUMBER("damping", "c", "N m s", "torque for each rad/s of relative spin",
                              1, 0.1, 400, LOGARITHMIC, 0, 1e7),
    [DAMPER_ANGLE0] = NUMBER("angle0", "\\theta_0", "rad", "the bar's first angle; 0 is level",
                             0, -1.5, 1.5, 0.1, -100, 100),
    [DAMPER_SPIN0] = NUMBER("spin0", "\\omega_0", "rad/s", "the bar's first spin about the pin",
                            0, -10, 10, 1, -1000, 1000),
    [DAMPER_BASE] = CHOICE("base", "whether the base can turn", 0, "fixed", "free"),
    [DAMPER_BASE_SPIN0] = NUMBER("base_spin0", "", "rad/s", "a free base's first spin",
                                 0, -10, 10, 1, -1000, 1000),
    [DAMPER_CLAMP] = CHOICE("clamp", "the limit on the damper's torque", CLAMP_OFF,
                            "off", "recipe", "exact"),
};

static const struct quantity signals[] = {
    [DAMPER_ANGLE] = QUANTITY("angle", "\\theta", "rad", "the bar's angle; 0 is level"),
    [DAMPER_SPIN] = QUANTITY("spin", "\\omega", "rad/s", "the bar's spin"),
    [DAMPER_BASE_SPIN] = QUANTITY("base_spin", "\\omega_b", "rad/s", "the base's spin"),
    [DAMPER_ENERGY] = QUANTITY("energy", "E", "J", "kinetic, plus potential above hanging"),
    [DAMPER_RELATIVE_SPIN] = QUANTITY("relative_spin", "\\Delta\\omega", "rad/s", "spin less base_spin"),
    [DAMPER_TORQUE] = QUANTITY("torque", "\\tau", "N m", "the damper's torque on the bar"),
    [DAMPER_SWING] = QUANTITY("swing", "\\phi", "rad", "the bar's angle from hanging"),
    [DAMPER_MOMENTUM] = QUANTITY("momentum", "L", "kg m^2/s", "angular momentum of bar and base"),
};

static const struct quantity metrics[] = {
    [TIME_CONSTANT] = QUANTITY("time_constant", "T", "s", "for the relative spin to fall to 1/e, gravity aside"),
    [DAMPING_RATIO] = QUANTITY("damping_ratio", "\\zeta", "", "of small swings on a fixed base; 1 is critical"),
    [SETTLING_TIME] = QUANTITY("settling_time", "t_s", "s", "until the swing (with no gravity, the spin) stays within 2%"),
    [OVERSHOOT] = QUANTITY("overshoot", "", "%", "of the first swing (with no gravity, of the spin)"),
    [PERIOD] = QUANTITY("period", "P", "s", "of one whole swing"),
    [STEP_FACTOR] = QUANTITY("step_factor", "r", "", "relative spin after the first step over that before"),
    [ENERGY_LEFT] = QUANTITY("energy_left", "", "%", "of the first energy, at the end"),
    [FINAL_SPIN] = QUANTITY("final_spin", "", "rad/s", "the bar's spin at the end"),
    [LAST_SWING] = QUANTITY("last_swing", "", "rad", "how far from hanging the last finished swing reached"),
};

static const struct quantity constants[] = {
    [DT] = DT_ROW,
    [MASS] = QUANTITY("mass", "m", "kg", "of the bar"),
    [OFFSET] = QUANTITY("offset", "d", "m", "from the pin to the bar's centre"),
    [CENTRE_INERTIA] = QUANTITY("centre_inertia", "I_c", "kg m^2", "of the bar about its centre"),
    [INERTIA] = QUANTITY("inertia", "I", "kg m^2", "of the bar about the pin"),
    [BASE_INERTIA] = QUANTITY("base_inertia", "I_b", "kg m^2", "of the base"),
    [REDUCED_INERTIA] = QUANTITY("reduced_inertia", "I_r", "kg m^2", "what the damper works against"),
    [FREQUENCY] = QUANTITY("natural_frequency", "\\omega_n", "rad/s", "of small undamped swings"),
};

static const struct preset presets[] = {
    {"recipe", MATTER_SETTINGS "gravity=10 damping=1/12 air_drag=0.6 clamp=recipe",
     "a common Matter.js recipe: the air does nearly all of the damping"},
};
// clang-format on

#endif
