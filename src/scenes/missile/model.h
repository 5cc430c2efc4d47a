// A game's homing missile, seen from above.
#ifndef SCENES_MISSILE_MODEL_H
#define SCENES_MISSILE_MODEL_H

#include "sim/motor.h"

#define MISSILE_LENGTH 0.3 // m
#define MISSILE_WIDTH 0.1

enum {
    MISSILE_KP = COMMON_PARAMS,
    MISSILE_KD,
    MISSILE_THRUST,
    MISSILE_LATERAL_DRAG,
    MISSILE_HEADING0,
    MISSILE_WRAP, // 1 if on
    MISSILE_TARGET_X,
    MISSILE_TARGET_Y,
    MISSILE_TARGET_SPEED,
    MISSILE_TARGET_HEADING,
    MISSILE_HIT_RADIUS,
    MISSILE_GUIDANCE,
    MISSILE_MOTOR, // the first of MOTOR_PARAMS
    MISSILE_DISTURBANCE = MISSILE_MOTOR + MOTOR_PARAMS,
    MISSILE_CONTROLLER,
};

enum {
    MISSILE_X,
    MISSILE_Y,
    MISSILE_HEADING,
    MISSILE_ERROR,
    MISSILE_BEARING,
    MISSILE_SPIN,
    MISSILE_TORQUE,
    MISSILE_GOAL_X,
    MISSILE_GOAL_Y,
    MISSILE_DX,
    MISSILE_DY,
    MISSILE_DISTANCE,
    MISSILE_SPEED,
    MISSILE_THRUST_X,
    MISSILE_THRUST_Y,
    MISSILE_SIDE_SPEED,
    MISSILE_FIN_FORCE,
    MISSILE_STRUCK,
    MISSILE_COURSE,
    MISSILE_STEERING, // the first of MOTOR_SIGNALS
};

// A PD controller with a perfect sensor, no limit and no disturbance.
bool missile_steering_is_ideal(const double *p);

extern const struct scene scene_missile;
extern const struct scene_picture missile_picture;
extern const struct scene_curves missile_curves;
extern const struct scene_narration missile_narration;
extern const struct scene_program missile_program;

#endif
