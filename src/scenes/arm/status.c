#include "scenes/arm/status.h"

#include "base/number.h"
#include "scenes/arm/model.h"
#include "scenes/arm/points.h"
#include "scenes/arm/props.h"

#define INSIDE_WALL 0.02 // m
#define DESK_REACH 0.9   // m

// In units of the tolerance.
#define FOLLOWING 5 // the brakes keep the tip a little behind a moving target
#define SWINGING 25 // a second, of the tip past the target

#define WHIRLING 8.0 // rad/s, of the forearm

bool arm_is_whirling(const struct run_view *run)
{
    return fabs(run_view_kinetics(run, ARM_BODY_FOREARM).spin) > WHIRLING;
}

bool arm_is_desk_sized(const struct run_view *run)
{
    return run->params[ARM_L1] + run->params[ARM_L2] < DESK_REACH;
}

void arm_add_distance(struct buf *out, const struct run_view *run, double metres)
{
    if (arm_is_desk_sized(run) || metres < 0.01)
        buf_addf(out, "%s mm",
                 number_short(metres < 0.001 ? metres * 1000 : round(metres * 1000)).text);
    else
        buf_addf(out, "%s m", number_short(round(metres * 100) / 100).text);
}

static bool is_out_of_reach(const struct run_view *run)
{
    double l1 = run->params[ARM_L1], l2 = run->params[ARM_L2];
    double distance = run->signals[ARM_GOAL_DISTANCE];
    return distance > l1 + l2 || distance < fabs(l1 - l2);
}

static bool is_swinging(const struct run_view *run)
{
    struct kinetics forearm = run_view_kinetics(run, ARM_BODY_FOREARM);
    vec2 half = vec2_sub(arm_points_now(run).tip, run_view_pose(run, ARM_BODY_FOREARM).position);
    vec2 velocity = vec2_add(forearm.velocity, vec2_scale(vec2_left(half), forearm.spin));
    return vec2_length(velocity) > SWINGING * run->params[ARM_TOLERANCE];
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
    return fmax(at.elbow.x, at.tip.x) > arm_wall_face(run) + INSIDE_WALL ? "through the wall!"
                                                                         : NULL;
}

enum role arm_add_status(struct buf *out, const struct run_view *run)
{
    const char *obstacle = obstacle_status(run);
    double off = run->signals[ARM_TIP_DISTANCE], tolerance = run->params[ARM_TOLERANCE];
    if (obstacle) {
        buf_add(out, obstacle);
    } else if (arm_is_whirling(run)) {
        buf_add(out, "forearm whirling");
    } else if (!arm_seeks_target(run)) {
        if (run->params[ARM_KP] == 0)
            buf_addf(out, "limp; forearm %s m", number_short(run->params[ARM_L2]).text);
    } else if (off < tolerance) {
        buf_add(out, is_swinging(run) ? "passing the target" : "tip on target");
        return is_swinging(run) ? ROLE_PLAIN : ROLE_GOOD;
    } else if (run->params[ARM_TARGET_SPEED] != 0 && off < FOLLOWING * tolerance) {
        buf_add(out, "following target");
        return ROLE_GOOD;
    } else if (is_out_of_reach(run)) {
        buf_add(out, "target out of reach");
        return ROLE_BAD;
    } else {
        arm_add_distance(out, run, off);
        buf_add(out, " off target");
    }
    return ROLE_PLAIN;
}
