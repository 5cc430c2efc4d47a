// An archerfish shoots a drop at an insect. The water is y < 0 and the mouth is at the origin.
#ifndef SCENES_ARCHERFISH_MODEL_H
#define SCENES_ARCHERFISH_MODEL_H

#include "sim/scene.h"

enum {
    FISH_GRAVITY = COMMON_PARAMS,
    FISH_TARGET_X,
    FISH_TARGET_Y,
    FISH_FLIGHT_TIME,
    FISH_EYE_DEPTH,
    FISH_N_WATER,
    FISH_AIM,
    FISH_SIGHT,
    FISH_DROP_RADIUS,
    FISH_INSECT_RADIUS,
    FISH_DROP_MASS,
    FISH_INSECT_MASS,
    FISH_BOOST,
    FISH_KNOCK,
};

// The drop's body flies on unseen after a hit, to measure the miss; draw it from the signals.
enum {
    FISH_DROP_X,
    FISH_DROP_Y,
    FISH_INSECT_X,
    FISH_INSECT_Y,
    FISH_DROP_VX,
    FISH_DROP_VY,
    FISH_INSECT_VX,
    FISH_INSECT_VY,
    FISH_MOMENTUM_X,
    FISH_STAGE,
    // These hold still during a run, but come from the laws.
    FISH_AIM_X,
    FISH_AIM_Y,
    FISH_IMAGE_X,
    FISH_IMAGE_Y,
    FISH_ENTRY_X,
};

enum { FISH_FLYING, FISH_FALLING, FISH_CAUGHT, FISH_MISSED }; // values of the stage signal

extern const struct scene_picture archerfish_picture;
extern const struct scene_curves archerfish_curves;
extern const struct scene_narration archerfish_narration;
extern const struct scene_program archerfish_program;

#endif
