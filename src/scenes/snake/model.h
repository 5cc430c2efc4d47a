// A snake robot, seen from above. Body i is link i; the last is the head.
#ifndef SCENES_SNAKE_MODEL_H
#define SCENES_SNAKE_MODEL_H

#include "sim/scene.h"

// m. A link's angle points toward the head.
#define SNAKE_LINK_LENGTH 0.4
#define SNAKE_LINK_WIDTH 0.12
#define SNAKE_LINK_MASS 0.48 // kg
#define SNAKE_ARRIVED 0.5    // from the centre of mass to the goal

enum {
    SNAKE_LINKS = COMMON_PARAMS,
    SNAKE_AMPLITUDE,
    SNAKE_FREQUENCY,
    SNAKE_PHASE,
    SNAKE_STEER,
    SNAKE_KP,
    SNAKE_KD,
    SNAKE_LATERAL_DRAG,
    SNAKE_NAVIGATE, // 1 if on
    SNAKE_GOAL_X,
    SNAKE_GOAL_Y,
};

enum {
    SNAKE_X,
    SNAKE_Y,
    SNAKE_JOINT_ANGLE,
    SNAKE_JOINT_TARGET,
    SNAKE_JOINT_TORQUE,
    SNAKE_SPIN_A,
    SNAKE_SPIN_B,
    SNAKE_SIDE_SPEED,
    SNAKE_SIDE_FORCE,
    SNAKE_HEADING,
    SNAKE_VELOCITY,
    SNAKE_PROPULSION,
    SNAKE_STEERING,
    SNAKE_GOAL_DISTANCE,
    SNAKE_ANGLE_A,
    SNAKE_ANGLE_B,
    SNAKE_VX_A,
    SNAKE_VY_A,
};

extern const struct scene scene_snake;
extern const struct scene_picture snake_picture;
extern const struct scene_curves snake_curves;
extern const struct scene_narration snake_narration;
extern const struct scene_program snake_program;

#endif
