// A two-link arm, pinned at the origin and aimed by inverse kinematics.
#ifndef SCENES_ARM_MODEL_H
#define SCENES_ARM_MODEL_H

#include "sim/motor.h"

// m. A link's angle points from its inner joint to its outer end.
#define ARM_WIDTH 0.2 // unless link_width says otherwise
#define ARM_WALL_THICKNESS 0.2
#define ARM_WALL_HEIGHT 8.0 // centred on y = 0
#define ARM_CRATE_SIZE 2.0
#define ARM_SHELF_LENGTH 8.0 // its top is at y = 0
#define ARM_SHELF_THICKNESS 0.2

#define ARM_SHOVE_TIME 3.0 // s

// The obstacle is the wall or the crate, and only the crate has a shelf. A payload comes last.
enum { ARM_BODY_UPPER, ARM_BODY_FOREARM, ARM_BODY_OBSTACLE, ARM_BODY_SHELF };

enum { ARM_NO_OBSTACLE, ARM_WALL, ARM_CRATE };
enum { ARM_ELBOW_UP, ARM_ELBOW_DOWN };
enum { ARM_DRIVE_JOINT, ARM_DRIVE_LINK, ARM_DRIVE_TELEPORT };

enum {
    ARM_GRAVITY = COMMON_PARAMS,
    ARM_L1,
    ARM_L2,
    ARM_TARGET_X,
    ARM_TARGET_Y,
    ARM_ELBOW,
    ARM_KP,
    ARM_KD,
    ARM_GRAVITY_COMP,
    ARM_OBSTACLE,
    ARM_DRIVE,
    ARM_AIM, // 0 aims at the target; 1 takes the next two as the joints' targets
    ARM_SHOULDER_SET,
    ARM_ELBOW_SET,
    ARM_TARGET_SPEED,
    ARM_SHOVE,
    ARM_CRATE_MASS,
    ARM_SHOULDER0,
    ARM_ELBOW0,
    ARM_MOTOR, // the first of MOTOR_PARAMS
    ARM_PAYLOAD = ARM_MOTOR + MOTOR_PARAMS,
    ARM_LINK_DENSITY,
    ARM_LINK_WIDTH,
    ARM_TOLERANCE,
    ARM_CONTROLLER,
};

enum {
    ARM_TIP_X,
    ARM_TIP_Y,
    ARM_SHOULDER_ANGLE,
    ARM_ELBOW_ANGLE,
    ARM_GOAL_X,
    ARM_GOAL_Y,
    ARM_GOAL_DISTANCE,
    ARM_TIP_DISTANCE,
    ARM_SHOULDER_GOAL,
    ARM_ELBOW_GOAL,
    ARM_SHOULDER_ERROR,
    ARM_ELBOW_ERROR,
    ARM_SHOULDER_SPIN,
    ARM_ELBOW_SPIN,
    ARM_SHOULDER_TORQUE,
    ARM_ELBOW_TORQUE,
    ARM_SHOULDER_LOAD,
    ARM_ELBOW_LOAD,
    ARM_CONTACT_FORCE,
    ARM_CRATE_TRAVEL,
    ARM_STRETCH,
    ARM_SHOULDER_FEEDFORWARD,
    ARM_ELBOW_FEEDFORWARD,
    ARM_SHOULDER_MOTOR, // each is the first of MOTOR_SIGNALS
    ARM_ELBOW_MOTOR = ARM_SHOULDER_MOTOR + MOTOR_SIGNALS,
};

extern const struct scene scene_arm;
extern const struct scene_picture arm_picture;
extern const struct scene_curves arm_curves;
extern const struct scene_narration arm_narration;
extern const struct scene_program arm_program;

#endif
