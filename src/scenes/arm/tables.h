// What can be set and measured in the arm scene, and what can go wrong. For model.c alone.
#ifndef SCENES_ARM_TABLES_H
#define SCENES_ARM_TABLES_H

#include "scenes/arm/limits.h"
#include "scenes/arm/measure.h"
#include "scenes/arm/state.h"
#include "sim/motor_tables.h"

// clang-format off
static const struct param params[] = {
    COMMON_PARAM_ROWS(0),
    [ARM_GRAVITY] = GRAVITY_ROW,
    [ARM_L1] = NUMBER("l1", "l_1", "m", "length of the upper arm", 1.5, 0.5, 2.5, 0.25, 0.01, 100),
    [ARM_L2] = NUMBER("l2", "l_2", "m", "length of the forearm", 1.5, 0.5, 2.5, 0.25, 0.01, 100),
    [ARM_TARGET_X] = NUMBER("target_x", "", "m", "the target, to the right of the shoulder", 2, -3.5, 3.5, 0.25, -1e4, 1e4),
    [ARM_TARGET_Y] = NUMBER("target_y", "", "m", "the target, above the shoulder", 0.5, -3.5, 3.5, 0.25, -1e4, 1e4),
    [ARM_ELBOW] = CHOICE("elbow", "which of the two solutions", ARM_ELBOW_UP, "up", "down"),
    [ARM_KP] = NUMBER("kp", "k_p", "N m/rad", "torque for each radian of error",
                      300, 50, 10000, LOGARITHMIC, 0, 1e9),
    [ARM_KD] = NUMBER("kd", "k_d", "N m s", "braking torque for each rad/s of spin",
                      80, 1, 300, LOGARITHMIC, 0, 1e6),
    [ARM_GRAVITY_COMP] = CHOICE("gravity_comp", "whether the motors also hold up the weight", 0, "off", "on"),
    [ARM_OBSTACLE] = CHOICE("obstacle", "what is in the way", ARM_NO_OBSTACLE, "none", "wall", "crate"),
    [ARM_DRIVE] = CHOICE("drive", "joint motors, lone link torques, or set angles",
                         ARM_DRIVE_JOINT, "joint", "link", "teleport"),
    [ARM_AIM] = CHOICE("aim", "at the target, or at shoulder_set and elbow_set", 0, "target", "angles"),
    [ARM_SHOULDER_SET] = NUMBER("shoulder_set", "", "rad", "the angle that the shoulder is sent to, if aim=angles",
                                1, -3, 3, 0.25, -100, 100),
    [ARM_ELBOW_SET] = NUMBER("elbow_set", "", "rad", "the angle that the elbow is sent to, if aim=angles",
                             -1, -3, 3, 0.25, -100, 100),
    [ARM_TARGET_SPEED] = NUMBER("target_speed", "", "m/s", "how fast the target glides to the right",
                                0, -0.5, 0.5, 0.05, -100, 100),
    [ARM_SHOVE] = NUMBER("shove", "J", "N s", "a downward knock on the tip at 3 s", 0, -40, 40, 5, -1e4, 1e4),
    [ARM_CRATE_MASS] = NUMBER("crate_mass", "m_c", "kg", "mass of the crate", 5, 1, 200, LOGARITHMIC, 0.01, 1e5),
    [ARM_SHOULDER0] = NUMBER("shoulder0", "", "rad", "the shoulder's angle at the start",
                             M_PI / 2, -3, 3, 0.25, -100, 100),
    [ARM_ELBOW0] = NUMBER("elbow0", "", "rad", "the elbow's angle at the start", 0, -3, 3, 0.25, -100, 100),
    MOTOR_PARAM_ROWS(ARM_MOTOR, 20, 5000, 40, 1000, 0.03, 0.002, 0.1),
    [ARM_PAYLOAD] = NUMBER("payload", "m_p", "kg", "a mass at the tip that gravity_comp does not know of",
                           0, 0.5, 6, LOGARITHMIC, 0, 1e4),
    [ARM_LINK_DENSITY] = NUMBER("link_density", "", "kg/m", "mass of each metre of a link",
                                2, 0.5, 4, 0.25, 0.001, 1000),
    [ARM_LINK_WIDTH] = NUMBER("link_width", "", "m", "width of each link", ARM_WIDTH, 0.02, 0.3, 0.02, 0.001, 10),
    [ARM_TOLERANCE] = NUMBER("tolerance", "", "m", "how near the tip must stay to count as settled",
                             0.02, 0.001, 0.1, LOGARITHMIC, 1e-6, 100),
    [ARM_CONTROLLER] = CHOICE("controller", "the gains, or the open challenge's law, which suits only a desk's arm",
                              CONTROLLER_PID, "pid", "custom"),
};

static const struct quantity signals[] = {
    [ARM_TIP_X] = QUANTITY("tip_x", "x", "m", "where the tip is"),
    [ARM_TIP_Y] = QUANTITY("tip_y", "y", "m", "where the tip is"),
    [ARM_SHOULDER_ANGLE] = QUANTITY("shoulder_angle", "\\theta_1", "rad", "of the upper arm"),
    [ARM_ELBOW_ANGLE] = QUANTITY("elbow_angle", "\\theta_2", "rad", "of the forearm, from the upper arm"),
    [ARM_GOAL_X] = QUANTITY("goal_x", "x_T", "m", "where the target is now"),
    [ARM_GOAL_Y] = QUANTITY("goal_y", "y_T", "m", "where the target is now"),
    [ARM_GOAL_DISTANCE] = QUANTITY("goal_distance", "d", "m", "from the base to the target"),
    [ARM_TIP_DISTANCE] = QUANTITY("tip_distance", "", "m", "from the tip to the target"),
    [ARM_SHOULDER_GOAL] = QUANTITY("shoulder_goal", "q_1", "rad", "the shoulder's target now"),
    [ARM_ELBOW_GOAL] = QUANTITY("elbow_goal", "q_2", "rad", "the elbow's target now"),
    [ARM_SHOULDER_ERROR] = QUANTITY("shoulder_error", "e_1", "rad", "target less angle, wrapped"),
    [ARM_ELBOW_ERROR] = QUANTITY("elbow_error", "e_2", "rad", "target less angle, wrapped"),
    [ARM_SHOULDER_SPIN] = QUANTITY("shoulder_spin", "\\omega_1", "rad/s", "of the upper arm"),
    [ARM_ELBOW_SPIN] = QUANTITY("elbow_spin", "\\omega_2", "rad/s", "of the forearm, from the upper arm"),
    [ARM_SHOULDER_TORQUE] = QUANTITY("shoulder_torque", "\\tau_1", "N m", "on the arm from outside it"),
    [ARM_ELBOW_TORQUE] = QUANTITY("elbow_torque", "\\tau_2", "N m", "on the forearm"),
    [ARM_SHOULDER_LOAD] = QUANTITY("shoulder_load", "G_1", "N m", "that holds the weight at the shoulder"),
    [ARM_ELBOW_LOAD] = QUANTITY("elbow_load", "G_2", "N m", "that holds the weight at the elbow"),
    [ARM_CONTACT_FORCE] = QUANTITY("contact_force", "F", "N", "between the arm and what it touches"),
    [ARM_CRATE_TRAVEL] = QUANTITY("crate_travel", "", "m", "how far the crate has moved to the right"),
    [ARM_STRETCH] = QUANTITY("stretch", "r", "m", "from the shoulder to the tip"),
    [ARM_SHOULDER_FEEDFORWARD] = QUANTITY("shoulder_feedforward", "\\tau_{F1}", "N m", "the part that gravity_comp asks for"),
    [ARM_ELBOW_FEEDFORWARD] = QUANTITY("elbow_feedforward", "\\tau_{F2}", "N m", "the part that gravity_comp asks for"),
    MOTOR_SIGNAL_ROWS(ARM_SHOULDER_MOTOR, "shoulder_", "angle", MOTOR_FIRST),
    MOTOR_SIGNAL_ROWS(ARM_ELBOW_MOTOR, "elbow_", "angle", MOTOR_SECOND),
};

static const struct quantity metrics[] = {
    [SHOULDER_TARGET] = QUANTITY("shoulder_target", "", "rad", "from inverse kinematics, wrapped"),
    [ELBOW_TARGET] = QUANTITY("elbow_target", "", "rad", "from inverse kinematics"),
    [REACHABLE] = FLAG("reachable", "1 if the target is in the ring that the tip can reach"),
    [TIP_ERROR] = QUANTITY("tip_error", "", "m", "from the tip to the target at the end"),
    [SETTLING_TIME] = QUANTITY("settling_time", "t_s", "s", "until the tip stays within tolerance of where it ends"),
    [SAG] = QUANTITY("sag", "", "rad", "the shoulder's error at the end"),
    [PEAK_TORQUE] = QUANTITY("peak_torque", "", "N m", "the largest at the shoulder"),
    [KNOCKED] = QUANTITY("knocked", "", "m", "the tip's greatest distance from the target after 3 s"),
    [CRATE_MOVED] = QUANTITY("crate_moved", "", "m", "to the right, by the end"),
    [OVERSHOOT] = QUANTITY("overshoot", "", "%", "the shoulder's first swing past its target, over its first error"),
    [STEADY_ERROR] = QUANTITY("steady_error", "", "m", "the tip's greatest distance from the target in the last quarter"),
    MOTOR_METRIC_ROWS(EFFORT, "the shoulder's motor"),
};

static const struct quantity constants[] = {
    [DT] = DT_ROW,
    [M1] = QUANTITY("m1", "m_1", "kg", "of the upper arm"),
    [M2] = QUANTITY("m2", "m_2", "kg", "of the forearm"),
    [LEAST_INERTIA] = QUANTITY("least_inertia", "I", "kg m^2", "of the straight arm's lightest way to move"),
};

static const struct preset presets[] = {
    {"recipe", MATTER_SETTINGS "gravity=10 drive=link air_drag=0.6 target_x=0.5 target_y=1.5 kp=659.52 kd=2.748 elbow=up",
     "a common Matter.js recipe: the elbow gives no twist back, so with true pins the forearm whirls"},
    {"desk", "step_rate=960 l1=0.25 l2=0.2 link_density=0.6 link_width=0.03 target_x=0.3 target_y=0.1 kp=2 kd=0.2 "
             "gravity_comp=on tolerance=0.002",
     "an arm for a desk: it reaches 45 cm and weighs 270 g"},
    {"open", "controller=custom l1=0.25 l2=0.2 link_density=0.6 link_width=0.03 target_x=0.3 target_y=0.1 kp=0.5 kd=0.03 "
             "torque_limit=1.2 noise=0.0005 delay=0.0125 payload=0.05 tolerance=0.01",
     "the open challenge: that arm, with a payload, weak motors and late, noisy sensors"},
};
// clang-format on

static const struct limit limits[] = {
    AIR_DRAG_LIMIT,
    {.inequality = PD_LIMIT,
     .without_air = PD_LIMIT_WITHOUT_AIR,
     .load = arm_motor_load,
     .passed = arm_motor_passed,
     .about = "Each step corrects the elbow by more than was wrong with it.",
     .caveat = "with drive=link the forearm also chases the upper arm, which lowers the limit"},
};

static const struct warning_rule rules[] = {
    {WARNING_VOID, arm_starts_inside,
     "The arm starts inside the obstacle, which cannot then hold it back. Change shoulder0 or "
     "elbow0."},
    {WARNING_VOID, arm_goes_inside,
     "At {} s the arm is inside the obstacle, where a real one could not go."},
    MOTOR_RULE_ROWS(arm_too_late, arm_too_late_with_filter, arm_too_much_ki, arm_step_takes_margin),
    MOTOR_UNSETTLED_ROWS(arm_too_weak, arm_still_at_limit, arm_custom_unsettled),
    {WARNING_DOUBTFUL, arm_briefly_too_late,
     "The arm shakes for part of the way, as a real one would: in one pose that it passes through, "
     "these gains stand a delay of only {} s."},
    {WARNING_DOUBTFUL, arm_briefly_unstable,
     "The run is unstable for part of the way, so its figures are rough: when straight, the arm is "
     "at {} times the stability limit."},
    {WARNING_CUT_SHORT, arm_shove_unused, "The run ends before the shove, which comes at {} s."},
};

#endif
