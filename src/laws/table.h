// Scenes call the laws through this table, so that a learner's function can
// stand in for one.
#ifndef LAWS_TABLE_H
#define LAWS_TABLE_H

#include "laws/laws.h"

// Expands EACH(name, file) for every function law_NAME, defined in
// src/laws/FILE.c.
// clang-format off
#define LAWS(EACH) \
    EACH(damper_torque, damper) \
    EACH(reduced_inertia, damper) \
    EACH(clamp_torque, damper) \
    EACH(euler_step, damper) \
    EACH(bearing, missile) \
    EACH(wrap_angle, missile) \
    EACH(pd_torque, missile) \
    EACH(thrust, missile) \
    EACH(intercept, missile) \
    EACH(forward_kinematics, arm) \
    EACH(inverse_kinematics, arm) \
    EACH(joint_pd, arm) \
    EACH(gravity_torque, arm) \
    EACH(launch_vacuum, archerfish) \
    EACH(launch_drag, archerfish) \
    EACH(snell, archerfish) \
    EACH(impact, archerfish) \
    EACH(serpenoid, snake) \
    EACH(chain_torques, snake) \
    EACH(lateral_drag, snake) \
    EACH(steer_to_goal, snake) \
    EACH(pid_step, motors) \
    EACH(anti_windup, motors) \
    EACH(low_pass, motors) \
    EACH(missile_controller, motors) \
    EACH(arm_controller, motors)
// clang-format on

#define LAW_POINTER(name, file) __typeof__(law_##name) *(name);
struct laws {
    LAWS(LAW_POINTER)
};

extern const struct laws laws_reference;

typedef void any_law(void);

// The reference laws, with `law` in place of law_NAME if there is one of that
// name.
struct laws laws_with(const char *name, any_law *law);

#endif
