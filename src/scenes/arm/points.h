// Where the parts of the arm are in a run, for its picture. All in metres.
#ifndef SCENES_ARM_POINTS_H
#define SCENES_ARM_POINTS_H

#include "sim/run_view.h"

#define ARM_SHOULDER ((vec2){0, 0})

struct arm_points {
    vec2 elbow, tip;
};

vec2 arm_elbow_at(const struct frames *frames, int frame);
vec2 arm_tip_at(const struct frames *frames, int frame);
vec2 arm_target_at(const struct frames *frames, int frame);
vec2 arm_goal_elbow_at(const struct frames *frames, int frame);
vec2 arm_other_elbow_at(const struct frames *frames, int frame); // of the other solution

struct arm_points arm_points_now(const struct run_view *run);
struct arm_points arm_points_wanted(const struct run_view *run); // at the joints' targets
vec2 arm_target(const struct run_view *run);

// False if the arm is sent to angles, or has no spring to take it anywhere.
bool arm_seeks_target(const struct run_view *run);

#endif
