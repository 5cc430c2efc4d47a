// What can be set and measured in the missile scene. For model.c alone.
#ifndef SCENES_MISSILE_TABLES_H
#define SCENES_MISSILE_TABLES_H

#include "scenes/missile/model.h"
#include "sim/motor_tables.h"

enum { PURSUIT, INTERCEPT };
enum {
    HIT,
    TIME_TO_HIT,
    CLOSEST,
    FREQUENCY,
    DAMPING_RATIO,
    OVERSHOOT,
    SETTLING_TIME,
    PERIOD,
    TURNED,
    TOP_SPEED,
    FINAL_DISTANCE,
    STEADY_ERROR,
    PEAK_TORQUE,
    EFFORT, // the first of MOTOR_METRICS
};
enum { DT, MASS, INERTIA, KI_LIMIT, CROSSOVER, DELAY_MARGIN };

// clang-format off
static const struct param params[] = {
    COMMON_PARAM_ROWS(1.2),
    [MISSILE_KP] = NUMBER("kp", "k_p", "N m/rad", "torque for each radian of error",
                          0.15, 0.005, 50, LOGARITHMIC, 0, 1e6),
    [MISSILE_KD] = NUMBER("kd", "k_d", "N m s", "braking torque for each rad/s of spin",
                          0.03, 0.002, 2, LOGARITHMIC, 0, 1e4),
    [MISSILE_THRUST] = NUMBER("thrust", "F", "N", "force along the nose",
                              1, 0, 10, 0.5, -1000, 1000),
    [MISSILE_LATERAL_DRAG] = NUMBER("lateral_drag", "k_s", "1/s", "how hard the fins resist sliding sideways",
                                    5, 0, 30, 1, 0, 1e6),
    [MISSILE_HEADING0] = NUMBER("heading0", "\\theta_0", "rad", "first direction of the nose",
                                0, -3, 3, 0.25, -100, 100),
    [MISSILE_WRAP] = CHOICE("wrap", "whether the error is taken the short way round", 1, "off", "on"),
    [MISSILE_TARGET_X] = NUMBER("target_x", "", "m", "where the target starts", 4, -6, 6, 0.5, -1e4, 1e4),
    [MISSILE_TARGET_Y] = NUMBER("target_y", "", "m", "where the target starts", -2, -4, 4, 0.5, -1e4, 1e4),
    [MISSILE_TARGET_SPEED] = NUMBER("target_speed", "v_T", "m/s", "how fast the target moves, in a straight line",
                                    0, 0, 4, 0.25, -1000, 1000),
    [MISSILE_TARGET_HEADING] = NUMBER("target_heading", "", "rad", "which way the target moves",
                                      M_PI / 2, -3, 3, 0.25, -100, 100),
    [MISSILE_HIT_RADIUS] = NUMBER("hit_radius", "R", "m", "how near counts as a hit; 0 never hits",
                                  0.2, 0, 1, 0.05, 0, 1000),
    [MISSILE_GUIDANCE] = CHOICE("guidance", "aim the nose at the target, or the velocity",
                                PURSUIT, "pursuit", "intercept"),
    MOTOR_PARAM_ROWS(MISSILE_MOTOR, 0.02, 5, 0.002, 0.5, 0.15, 0.01, 0.5),
    [MISSILE_DISTURBANCE] = NUMBER("disturbance", "\\tau_L", "N m", "a steady torque that the controller does not know of",
                                   0, -0.05, 0.05, 0.005, -1e4, 1e4),
    [MISSILE_CONTROLLER] = CHOICE("controller", "the gains, or the open challenge's law",
                                  CONTROLLER_PID, "pid", "custom"),
};

static const struct quantity signals[] = {
    [MISSILE_X] = QUANTITY("x", "x", "m", "the missile's position"),
    [MISSILE_Y] = QUANTITY("y", "y", "m", "the missile's position"),
    [MISSILE_HEADING] = QUANTITY("heading", "\\theta", "rad", "direction of the nose"),
    [MISSILE_ERROR] = QUANTITY("error", "e", "rad", "bearing less heading"),
    [MISSILE_BEARING] = QUANTITY("bearing", "\\beta", "rad", "direction of the target"),
    [MISSILE_SPIN] = QUANTITY("spin", "\\omega", "rad/s", "rate of turn"),
    [MISSILE_TORQUE] = QUANTITY("torque", "\\tau", "N m", "steering torque"),
    [MISSILE_GOAL_X] = QUANTITY("goal_x", "x_T", "m", "where the target is now"),
    [MISSILE_GOAL_Y] = QUANTITY("goal_y", "y_T", "m", "where the target is now"),
    [MISSILE_DX] = QUANTITY("dx", "\\Delta x", "m", "from the missile to the target"),
    [MISSILE_DY] = QUANTITY("dy", "\\Delta y", "m", "from the missile to the target"),
    [MISSILE_DISTANCE] = QUANTITY("distance", "d", "m", "to the target"),
    [MISSILE_SPEED] = QUANTITY("speed", "v", "m/s", "of the missile"),
    [MISSILE_THRUST_X] = QUANTITY("thrust_x", "F_x", "N", "part of the thrust"),
    [MISSILE_THRUST_Y] = QUANTITY("thrust_y", "F_y", "N", "part of the thrust"),
    [MISSILE_SIDE_SPEED] = QUANTITY("side_speed", "v_s", "m/s", "sliding to the left of the nose"),
    [MISSILE_FIN_FORCE] = QUANTITY("fin_force", "F_s", "N", "from the fins, to the left"),
    [MISSILE_STRUCK] = FLAG("struck", "1 once it has hit"),
    [MISSILE_COURSE] = QUANTITY("course", "\\psi", "rad", "direction of the velocity"),
    MOTOR_SIGNAL_ROWS(MISSILE_STEERING, "", "heading", MOTOR_ONLY),
};

static const struct quantity metrics[] = {
    [HIT] = FLAG("hit", "1 if it came within hit_radius"),
    [TIME_TO_HIT] = QUANTITY("time_to_hit", "", "s", "when it did"),
    [CLOSEST] = QUANTITY("closest", "", "m", "least distance from the target"),
    [FREQUENCY] = QUANTITY("natural_frequency", "\\omega_n", "rad/s", "of the steering, undamped"),
    [DAMPING_RATIO] = QUANTITY("damping_ratio", "\\zeta", "", "of the steering, air drag included"),
    [OVERSHOOT] = QUANTITY("overshoot", "", "%", "first swing past the bearing, over the first error"),
    [SETTLING_TIME] = QUANTITY("settling_time", "t_s", "s", "until the error stays within 2% of the first"),
    [PERIOD] = QUANTITY("period", "P", "s", "of one whole swing of the nose"),
    [TURNED] = QUANTITY("turned", "", "rad", "last heading less first"),
    [TOP_SPEED] = QUANTITY("top_speed", "", "m/s", "the fastest it went"),
    [FINAL_DISTANCE] = QUANTITY("final_distance", "", "m", "from the target at the end"),
    [STEADY_ERROR] = QUANTITY("steady_error", "", "rad", "the largest error in the last quarter of the run"),
    [PEAK_TORQUE] = QUANTITY("peak_torque", "", "N m", "the largest that the steering gave"),
    MOTOR_METRIC_ROWS(EFFORT, "the steering"),
};

static const struct quantity constants[] = {
    [DT] = DT_ROW,
    [MASS] = QUANTITY("mass", "m", "kg", "of the missile"),
    [INERTIA] = QUANTITY("inertia", "I", "kg m^2", "about its centre"),
    [KI_LIMIT] = QUANTITY("ki_limit", "", "N m/rad/s", "the largest stable ki, with no delay or filter"),
    [CROSSOVER] = QUANTITY("crossover", "\\omega_c", "rad/s", "at which the PD loop's gain is 1"),
    [DELAY_MARGIN] = QUANTITY("delay_margin", "", "s", "the longest stable delay, with no ki or filter"),
};

static const struct preset presets[] = {
    {"recipe", MATTER_SETTINGS "kp=0.15 kd=1/15 thrust=8 air_drag=1.2 lateral_drag=0 target_x=4 target_y=-2",
     "a common Matter.js recipe: it misses, and circles the target"},
    {"open", "controller=custom thrust=0 air_drag=0 hit_radius=0 target_x=-1 target_y=4 torque_limit=0.05 noise=0.001 "
             "delay=0.025 disturbance=0.01",
     "the open challenge: turn the nose against a steady torque, with a weak motor and a late, noisy sensor"},
};
// clang-format on

#endif
