// What can be set and measured in the archerfish scene. For model.c alone.
#ifndef SCENES_ARCHERFISH_TABLES_H
#define SCENES_ARCHERFISH_TABLES_H

#include "scenes/archerfish/model.h"
#include "sim/scene_tables.h"

enum { AIM_RECIPE, AIM_STRAIGHT, AIM_VACUUM, AIM_DRAG };
enum { SIGHT_CORRECTED, SIGHT_NAIVE, SIGHT_RECIPE };
enum { KNOCK_MOMENTUM, KNOCK_RECIPE };
enum {
    LAUNCH_VX,
    LAUNCH_VY,
    HIT,
    MISS,
    TRUE_ELEVATION,
    APPARENT_ELEVATION,
    LAUNCH_SPEED,
    TIME_TO_HIT,
    SHORTFALL,
    AIR_ANGLE,
    WATER_ANGLE,
    IMAGE_OFFSET,
    IMPACT_SPEED,
    KNOCK_SPEED,
    SPLASH_X,
    OVER
};
enum { DT, STEPS, WINDOW };

// clang-format off
static const struct param params[] = {
    COMMON_PARAM_ROWS(0),
    [FISH_GRAVITY] = GRAVITY_ROW,
    [FISH_TARGET_X] = NUMBER("target_x", "x_T", "m", "how far across the insect sits", 0.6, -1.5, 1.5, 0.1, -1000, 1000),
    [FISH_TARGET_Y] = NUMBER("target_y", "y_T", "m", "the insect's height above the water", 0.6, 0.1, 1.5, 0.1, 0.001, 1000),
    [FISH_FLIGHT_TIME] = NUMBER("flight_time", "T", "s", "when the drop should arrive",
                                0.3, 0.1, 0.8, 0.05, 0.001, 100),
    [FISH_EYE_DEPTH] = NUMBER("eye_depth", "h", "m", "depth of the eye below the mouth", 0.03, 0, 0.5, 0.05, 0, 100),
    [FISH_N_WATER] = NUMBER("n_water", "n", "", "refractive index of the water", 1.333, 1, 2, 0.1, 1, 100),
    [FISH_AIM] = CHOICE("aim", "what the launch allows for", AIM_DRAG, "recipe", "straight", "vacuum", "drag"),
    [FISH_SIGHT] = CHOICE("sight", "where the fish takes the insect to be", SIGHT_CORRECTED,
                          "corrected", "naive", "recipe"),
    [FISH_DROP_RADIUS] = NUMBER("drop_radius", "r_d", "m", "radius of the drop", 0.002, 0.001, 0.1, LOGARITHMIC, 1e-5, 10),
    [FISH_INSECT_RADIUS] = NUMBER("insect_radius", "r_i", "m", "radius of the insect", 0.008, 0.001, 0.1, LOGARITHMIC, 1e-5, 10),
    [FISH_DROP_MASS] = NUMBER("drop_mass", "m_d", "mg", "mass of the drop", 30, 5, 500, LOGARITHMIC, 0.001, 1e9),
    [FISH_INSECT_MASS] = NUMBER("insect_mass", "m_i", "mg", "mass of the insect", 60, 5, 1000, LOGARITHMIC, 0.001, 1e9),
    [FISH_BOOST] = NUMBER("boost", "b", "", "times the launch velocity that the aim gives", 1, 0.8, 1.4, 0.05, 0.01, 100),
    [FISH_KNOCK] = CHOICE("knock", "what the hit hands to the insect", KNOCK_MOMENTUM, "momentum", "recipe"),
};

static const struct quantity signals[] = {
    [FISH_DROP_X] = QUANTITY("drop_x", "x", "m", "where the drop is"),
    [FISH_DROP_Y] = QUANTITY("drop_y", "y", "m", "where the drop is"),
    [FISH_INSECT_X] = QUANTITY("insect_x", "", "m", "where the insect is"),
    [FISH_INSECT_Y] = QUANTITY("insect_y", "", "m", "where the insect is"),
    [FISH_DROP_VX] = QUANTITY("drop_vx", "u_x", "m/s", "the drop's velocity"),
    [FISH_DROP_VY] = QUANTITY("drop_vy", "u_y", "m/s", "the drop's velocity"),
    [FISH_INSECT_VX] = QUANTITY("insect_vx", "", "m/s", "the insect's velocity"),
    [FISH_INSECT_VY] = QUANTITY("insect_vy", "", "m/s", "the insect's velocity"),
    [FISH_MOMENTUM_X] = QUANTITY("momentum_x", "p_x", "mg m/s", "of drop and insect together"),
    [FISH_STAGE] = QUANTITY("stage", "", "", "0 flying, 1 hit and falling, 2 in the water, 3 missed"),
    [FISH_AIM_X] = QUANTITY("aim_x", "\\Delta x", "m", "the point that the fish shoots at"),
    [FISH_AIM_Y] = QUANTITY("aim_y", "\\Delta y", "m", "the point that the fish shoots at"),
    [FISH_IMAGE_X] = QUANTITY("image_x", "", "m", "where the insect seems to be"),
    [FISH_IMAGE_Y] = QUANTITY("image_y", "", "m", "where the insect seems to be"),
    [FISH_ENTRY_X] = QUANTITY("entry_x", "", "m", "where its light enters the water"),
};

static const struct quantity metrics[] = {
    [LAUNCH_VX] = QUANTITY("launch_vx", "v_x", "m/s", "the drop's first velocity"),
    [LAUNCH_VY] = QUANTITY("launch_vy", "v_y", "m/s", "the drop's first velocity"),
    [HIT] = FLAG("hit", "1 if the drop touched the insect"),
    [MISS] = QUANTITY("miss", "", "m", "closest that the drop's path comes to the insect's centre"),
    [TRUE_ELEVATION] = QUANTITY("true_elevation", "", "rad", "direction of the insect from the eye"),
    [APPARENT_ELEVATION] = QUANTITY("apparent_elevation", "", "rad", "direction of its image from the eye"),
    [LAUNCH_SPEED] = QUANTITY("launch_speed", "v", "m/s", "the drop's first speed"),
    [TIME_TO_HIT] = QUANTITY("time_to_hit", "", "s", "when the drop touched the insect"),
    [SHORTFALL] = QUANTITY("shortfall", "s", "m", "how far below the insect the path is at flight_time"),
    [AIR_ANGLE] = QUANTITY("air_angle", "\\theta_a", "rad", "of the ray from the vertical, in the air"),
    [WATER_ANGLE] = QUANTITY("water_angle", "\\theta_w", "rad", "of the ray from the vertical, in the water"),
    [IMAGE_OFFSET] = QUANTITY("image_offset", "", "m", "from the insect to its image"),
    [IMPACT_SPEED] = QUANTITY("impact_speed", "u", "m/s", "of the drop as it hits"),
    [KNOCK_SPEED] = QUANTITY("knock_speed", "w", "m/s", "of drop and insect just after"),
    [SPLASH_X] = QUANTITY("splash_x", "", "m", "where the insect meets the water"),
    [OVER] = FLAG("over", "1 if a drop that misses goes over the insect, 0 if under"),
};

static const struct quantity constants[] = {
    [DT] = DT_ROW,
    [STEPS] = QUANTITY("flight_steps", "N", "", "steps in flight_time"),
    [WINDOW] = QUANTITY("window", "\\theta_c", "rad", "half the width of Snell's window"),
};

static const struct preset presets[] = {
    {"recipe", MATTER_SETTINGS "gravity=10 flight_time=0.75 air_drag=0.3 drop_radius=0.06 insect_radius=0.1 "
     "target_x=4 target_y=3.5 aim=recipe sight=corrected",
     "a common Matter.js recipe: it aims with almost no gravity, and falls far short"},
};
// clang-format on

#endif
