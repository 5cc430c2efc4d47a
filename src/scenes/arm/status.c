#include "scenes/arm/status.h"

#include "base/number.h"
#include "scenes/arm/model.h"
#include "scenes/arm/points.h"
#include "scenes/arm/props.h"

#define ON_TARGET 0.02 // m
#define FOLLOWING 0.1  // m: the brakes keep the tip a little behind a moving target
#define SWINGING 0.5   // m/s, of the tip past the target

#define WHIRLING 8.0 // rad/s, of the forearm

bool arm_is_whirling(const struct run_view *run)
{
    return fabs(run_view_pose(run, ARM_BODY_FOREARM).spin) > WHIRLING;
}

static bool is_out_of_reach(const struct run_view *run)
{
    double l1 = run->params[ARM_L1], l2 = run->params[ARM_L2];
    double distance = run->signals[ARM_GOAL_DISTANCE];
    return distance > l1 + l2 || distance < fabs(l1 - l2);
}

static bool is_swinging(const struct run_view *run)
{
    struct pose forearm = run_view_pose(run, ARM_BODY_FOREARM);
    vec2 half = vec2_sub(arm_points_now(run).tip, forearm.position);
    vec2 velocity = vec2_add(forearm.velocity, vec2_scale(vec2_left(half), forearm.spin));
    return vec2_length(velocity) > SWINGING;
}

// NULL if the obstacle plays no part at present.
static const char *obstacle_status(const struct run_view *run)
{
    bool touching = run->signals[ARM_CONTACT_FORCE] > 0;
    if (run->params[ARM_OBSTACLE] == ARM_CRATE && touching)
        return "pushing the crate";
    if (run->params[ARM_OBSTACLE] != ARM_WALL)
        return NULL;
    if (touching)
        return "stopped by the wall";
    struct arm_points at = arm_points_now(run);
    return fmax(at.elbow.x, at.tip.x) > arm_wall_face(run) + ON_TARGET ? "through the wall!" : NULL;
}

enum role arm_add_status(struct buf *out, const struct run_view *run)
{
    const char *obstacle = obstacle_status(run);
    double off = run->signals[ARM_TIP_DISTANCE];
    if (obstacle) {
        buf_add(out, obstacle);
    } else if (arm_is_whirling(run)) {
        buf_add(out, "forearm whirling");
    } else if (!arm_seeks_target(run)) {
        if (run->params[ARM_KP] == 0)
            buf_addf(out, "limp; forearm %s m", number_short(run->params[ARM_L2]).text);
    } else if (off < ON_TARGET) {
        buf_add(out, is_swinging(run) ? "passing the target" : "tip on target");
        return is_swinging(run) ? ROLE_PLAIN : ROLE_GOOD;
    } else if (run->params[ARM_TARGET_SPEED] != 0 && off < FOLLOWING) {
        buf_add(out, "following target");
        return ROLE_GOOD;
    } else if (is_out_of_reach(run)) {
        buf_add(out, "target out of reach");
        return ROLE_BAD;
    } else {
        buf_addf(out, "%s m off target", number_short(round(off * 100) / 100).text);
    }
    return ROLE_PLAIN;
}
