// Two coupled links have no closed form against time.
#include "sim/curves.h"

#include "base/mem.h"
#include "scenes/arm/model.h"

static bool has_obstacle(const double *p)
{
    return p[ARM_OBSTACLE] != ARM_NO_OBSTACLE;
}

static bool has_integral(const double *p)
{
    return p[ARM_MOTOR + MOTOR_KI] != 0;
}

static bool sensor_errs(const double *p)
{
    return motor_sensor_errs(p + ARM_MOTOR);
}

static bool is_noisy(const double *p)
{
    return p[ARM_MOTOR + MOTOR_NOISE] > 0;
}

// With drive=link the shoulder's torque is that of two motors.
static double limit(const double *p, int signal)
{
    bool limited = signal == ARM_ELBOW_TORQUE || signal == ARM_ELBOW_MOTOR + MOTOR_ASKED_TORQUE ||
                   signal == ARM_SHOULDER_MOTOR + MOTOR_ASKED_TORQUE ||
                   (signal == ARM_SHOULDER_TORQUE && p[ARM_DRIVE] == ARM_DRIVE_JOINT);
    return limited ? p[ARM_MOTOR + MOTOR_TORQUE_LIMIT] : 0;
}

static const struct curve_choice choices[] = {
    {GRAPH_OF(ARM_TIP_DISTANCE), NULL},
    {GRAPH_OF(ARM_CONTACT_FORCE), has_obstacle},
    {GRAPH_OF_PID(ARM_SHOULDER_MOTOR), has_integral},
    {GRAPH_OF_BOTH(ARM_SHOULDER_ANGLE, ARM_SHOULDER_MOTOR + MOTOR_SENSED_ANGLE), sensor_errs},
    {GRAPH_OF_BOTH(ARM_SHOULDER_ANGLE, ARM_SHOULDER_GOAL), NULL},
    {GRAPH_OF_BOTH(ARM_ELBOW_ANGLE, ARM_ELBOW_GOAL), NULL},
    {GRAPH_OF(ARM_SHOULDER_TORQUE), NULL},
};

static const struct curve_figure figures[] = {
    {"tip_error", ARM_TIP_DISTANCE, FEATURE_END, NULL},
    {"settling_time", ARM_TIP_DISTANCE, FEATURE_MOMENT, NULL},
    {"settling_time", ARM_SHOULDER_ERROR, FEATURE_MOMENT, NULL},
    {"settling_time", ARM_SHOULDER_ANGLE, FEATURE_MOMENT, NULL},
    {"settling_time", ARM_SHOULDER_MOTOR + MOTOR_P_TORQUE, FEATURE_MOMENT, NULL},
    {"settling_time", ARM_SHOULDER_MOTOR + MOTOR_I_TORQUE, FEATURE_MOMENT, NULL},
    {"overshoot", ARM_SHOULDER_ERROR, FEATURE_OVERSHOOT, NULL},
    {"sag", ARM_SHOULDER_ERROR, FEATURE_END, NULL},
    {"sag", ARM_SHOULDER_ANGLE, FEATURE_END, NULL},
    {"peak_torque", ARM_SHOULDER_TORQUE, FEATURE_SIZE, NULL},
    {"knocked", ARM_TIP_DISTANCE, FEATURE_SIZE, NULL},
    {"crate_moved", ARM_CRATE_TRAVEL, FEATURE_END, NULL},
};

const struct scene_curves arm_curves = {CURVE_TABLES, .limit = limit, .is_noisy = is_noisy};
