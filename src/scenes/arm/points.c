#include "scenes/arm/points.h"

#include "scenes/arm/model.h"

// The shoulder is at the origin, so the elbow is twice as far as the upper arm's centre.
vec2 arm_elbow_at(const struct frames *frames, int frame)
{
    return vec2_scale(frames_pose(frames, frame, ARM_BODY_UPPER).position, 2);
}

vec2 arm_tip_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[ARM_TIP_X], signals[ARM_TIP_Y]};
}

vec2 arm_target_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[ARM_GOAL_X], signals[ARM_GOAL_Y]};
}

vec2 arm_goal_elbow_at(const struct frames *frames, int frame)
{
    return vec2_polar(frames->setup.params[ARM_L1],
                      frames_signals(frames, frame)[ARM_SHOULDER_GOAL]);
}

static vec2 goal_tip_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return vec2_add(arm_goal_elbow_at(frames, frame),
                    vec2_polar(frames->setup.params[ARM_L2],
                               signals[ARM_SHOULDER_GOAL] + signals[ARM_ELBOW_GOAL]));
}

// The mirror image of the elbow in the line from the shoulder to the tip.
vec2 arm_other_elbow_at(const struct frames *frames, int frame)
{
    vec2 tip = goal_tip_at(frames, frame);
    return vec2_polar(frames->setup.params[ARM_L1],
                      2 * atan2(tip.y, tip.x) - frames_signals(frames, frame)[ARM_SHOULDER_GOAL]);
}

struct arm_points arm_points_now(const struct run_view *run)
{
    return (struct arm_points){arm_elbow_at(run->frames, run->frame),
                               arm_tip_at(run->frames, run->frame)};
}

struct arm_points arm_points_wanted(const struct run_view *run)
{
    return (struct arm_points){arm_goal_elbow_at(run->frames, run->frame),
                               goal_tip_at(run->frames, run->frame)};
}

vec2 arm_target(const struct run_view *run)
{
    return arm_target_at(run->frames, run->frame);
}

bool arm_seeks_target(const struct run_view *run)
{
    return run->params[ARM_AIM] == 0 &&
           (run->params[ARM_KP] > 0 || run->params[ARM_DRIVE] == ARM_DRIVE_TELEPORT);
}
