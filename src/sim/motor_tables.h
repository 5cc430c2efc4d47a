// The rows that a scene's tables need for its motors. Each block starts at the index `at`.
#ifndef SIM_MOTOR_TABLES_H
#define SIM_MOTOR_TABLES_H

#include "sim/motor.h"
#include "sim/scene_tables.h"

// The teaching ranges that depend on the size of the machine are arguments.
// clang-format off
#define MOTOR_PARAM_ROWS(at, ki_low, ki_high, limit_low, limit_high, delay_high, delay_step, filter_high) \
    [(at) + MOTOR_KI] = NUMBER("ki", "k_i", "N m/rad/s", "torque for each rad s of error added up", \
                               0, ki_low, ki_high, LOGARITHMIC, 0, 1e9), \
    [(at) + MOTOR_TORQUE_LIMIT] = NUMBER("torque_limit", "\\tau_{max}", "N m", "the most that a motor gives; 0 is no limit", \
                                         0, limit_low, limit_high, LOGARITHMIC, 0, 1e9), \
    [(at) + MOTOR_ANTI_WINDUP] = CHOICE("anti_windup", "whether the integral stops growing at the limit", \
                                        0, "off", "on"), \
    [(at) + MOTOR_DELAY] = NUMBER("delay", "T_d", "s", "how late the sensor is, to the nearest step", \
                                  0, 0, delay_high, delay_step, 0, SENSOR_MAX_DELAY), \
    [(at) + MOTOR_NOISE] = NUMBER("noise", "\\sigma", "rad", "standard deviation of the sensor's error", \
                                  0, 0.0001, 0.02, LOGARITHMIC, 0, 10), \
    [(at) + MOTOR_SEED] = {.is = QUANTITY("seed", "", "", "the same seed gives the same noise"), .initial = 1, \
                           .teaching = {1, 20}, .increment = 1, .valid = {0, 1e9}, .whole = true}, \
    [(at) + MOTOR_FILTER] = NUMBER("filter", "T_f", "s", "time constant of the filter on the spin; 0 is none", \
                                   0, 0.002, filter_high, LOGARITHMIC, 0, 1000)

// `joint` starts each name, and `sub` makes a subscript of a letter.
#define MOTOR_SIGNAL_ROWS(at, joint, angle, sub) \
    [(at) + MOTOR_SENSED_ANGLE] = QUANTITY(joint "sensed_" angle, "\\theta_" sub("m"), "rad", "as measured: late and noisy"), \
    [(at) + MOTOR_SENSED_SPIN] = QUANTITY(joint "sensed_spin", "\\omega_" sub("m"), "rad/s", "as measured, after the filter"), \
    [(at) + MOTOR_RAW_SPIN] = QUANTITY(joint "raw_spin", "\\omega_" sub("r"), "rad/s", "as measured, before the filter"), \
    [(at) + MOTOR_SENSED_ERROR] = QUANTITY(joint "sensed_error", "e_" sub("m"), "rad", "the error that the controller sees"), \
    [(at) + MOTOR_INTEGRAL] = QUANTITY(joint "integral", "S_" sub("e"), "rad s", "that error added up over time, if there is a ki"), \
    [(at) + MOTOR_P_TORQUE] = QUANTITY(joint "p_torque", "\\tau_" sub("P"), "N m", "the part that kp asks for"), \
    [(at) + MOTOR_I_TORQUE] = QUANTITY(joint "i_torque", "\\tau_" sub("I"), "N m", "the part that ki asks for"), \
    [(at) + MOTOR_D_TORQUE] = QUANTITY(joint "d_torque", "\\tau_" sub("D"), "N m", "the part that kd asks for"), \
    [(at) + MOTOR_ASKED_TORQUE] = QUANTITY(joint "asked_torque", "\\tau_" sub("a"), "N m", "all that is asked for, before the limit")

#define MOTOR_ONLY(letter) letter
#define MOTOR_FIRST(letter) "{" letter "1}"
#define MOTOR_SECOND(letter) "{" letter "2}"

#define MOTOR_METRIC_ROWS(at, motor) \
    [(at) + MOTOR_TIME_AT_LIMIT] = QUANTITY("time_at_limit", "", "s", "that " motor " spent at torque_limit"), \
    [(at) + MOTOR_RMS_TORQUE] = QUANTITY("rms_torque", "", "N m", "root mean square, of " motor), \
    [(at) + MOTOR_JITTER] = QUANTITY("jitter", "", "N m", "RMS change of that torque a step, in the second half")

// Each check gives one field of a struct loop_trouble. Of the first two, one is for a loop with no
// filter and the other for a loop with one.
#define MOTOR_RULE_ROWS(most_delay, most_filtered_delay, most_ki, step) \
    {WARNING_UNSTABLE, most_delay, \
     "The loop is unstable, as a real one would be: each correction comes so late that it feeds the " \
     "swing. These gains stand a delay of {} s at most."}, \
    {WARNING_UNSTABLE, most_filtered_delay, \
     "The loop is unstable, as a real one would be: the delay and the filter make each correction " \
     "so late that it feeds the swing. With this filter, these gains stand a delay of {} s at most."}, \
    {WARNING_UNSTABLE, most_ki, \
     "The loop is unstable, as a real one would be: the integral pushes each swing further than the " \
     "last. With the other settings as they are, ki must be under {}."}, \
    {WARNING_VOID, step, \
     "The run is unstable, though a real loop would not be: it has so little margin left that a " \
     "step of {} s uses it up. Raise step_rate."}

// What the theory of small motions cannot see. The first check gives the load, and the others the
// length of the run.
#define MOTOR_UNSETTLED_ROWS(too_weak, still_at_limit, custom_unsettled) \
    {WARNING_DOUBTFUL, too_weak, \
     "The motor is too weak, whatever the gains: holding the load on the target takes {} N m, " \
     "so torque_limit must be more than that."}, \
    {WARNING_CUT_SHORT, still_at_limit, \
     "It has not settled after {} s, and a motor still reaches its limit in the last quarter of " \
     "the run. It may swing for ever: gains that suit a small move can fail in a large one."}, \
    {WARNING_CUT_SHORT, custom_unsettled, \
     "It has not settled after {} s, and may never: a custom controller is not checked for " \
     "stability."}
// clang-format on

#endif
