#include "sim/curves.h"

#include "base/mem.h"
#include "scenes/missile/model.h"
#include "sim/response.h"

static const double NEARLY_STRAIGHT = 0.8; // rad

static bool flies(const double *p)
{
    return p[MISSILE_THRUST] != 0;
}

static bool only_turns(const double *p)
{
    return !flies(p);
}

static bool has_integral(const double *p)
{
    return p[MISSILE_MOTOR + MOTOR_KI] != 0;
}

static bool sensor_errs(const double *p)
{
    return motor_sensor_errs(p + MISSILE_MOTOR);
}

static bool is_noisy(const double *p)
{
    return p[MISSILE_MOTOR + MOTOR_NOISE] > 0;
}

static double limit(const double *p, int signal)
{
    bool limited = signal == MISSILE_TORQUE || signal == MISSILE_STEERING + MOTOR_ASKED_TORQUE;
    return limited ? p[MISSILE_MOTOR + MOTOR_TORQUE_LIMIT] : 0;
}

static const struct curve_choice choices[] = {
    {GRAPH_OF(MISSILE_DISTANCE), flies},
    {GRAPH_OF(MISSILE_ERROR), NULL},
    {GRAPH_OF_BOTH(MISSILE_HEADING, MISSILE_STEERING + MOTOR_SENSED_ANGLE), sensor_errs},
    {GRAPH_OF_PID(MISSILE_STEERING), has_integral},
    {GRAPH_OF(MISSILE_SPEED), flies},
    {GRAPH_OF_BOTH(MISSILE_HEADING, MISSILE_BEARING), only_turns},
    {GRAPH_OF(MISSILE_TORQUE), NULL},
};

static const struct curve_figure figures[] = {
    {"time_to_hit", MISSILE_DISTANCE, FEATURE_MOMENT, NULL},
    {"time_to_hit", MISSILE_SPEED, FEATURE_MOMENT, NULL},
    {"closest", MISSILE_DISTANCE, FEATURE_SIZE, NULL},
    {"final_distance", MISSILE_DISTANCE, FEATURE_END, NULL},
    {"overshoot", MISSILE_ERROR, FEATURE_OVERSHOOT, NULL},
    {"settling_time", MISSILE_ERROR, FEATURE_SETTLING, NULL},
    {"period", MISSILE_ERROR, FEATURE_PERIOD, NULL},
    {"turned", MISSILE_HEADING, FEATURE_END, NULL},
    {"top_speed", MISSILE_SPEED, FEATURE_SIZE, NULL},
    {"peak_torque", MISSILE_TORQUE, FEATURE_SIZE, NULL},
    {"settling_time", MISSILE_TORQUE, FEATURE_MOMENT, NULL},
};

// While the bearing holds still, I e'' + (kd + I k) e' + kp e = 0.
static double nose(const struct frames *run, int signal, double time)
{
    const double *p = run->setup.params, *first = frames_signals(run, 0);
    double inertia = frames_constant(run, "inertia"), start = first[MISSILE_ERROR];
    struct spring spring = {sqrt(p[MISSILE_KP] / inertia), p[MISSILE_KD] / inertia + p[AIR_DRAG]};
    double error = response_at(spring, start, 0, time);
    // Released from rest, the rate of e is itself a response, from e' = 0 and e'' = -w^2 e.
    double spin = response_at(spring, 0, spring.frequency * spring.frequency * start, time);
    return signal == MISSILE_ERROR     ? error
           : signal == MISSILE_HEADING ? first[MISSILE_HEADING] + start - error
           : signal == MISSILE_SPIN    ? spin
                                       : (double)NAN;
}

// In a straight line m v' = F - m k v. It is drawn for as long as the flight is nearly that.
static double speed(const struct frames *run, double time)
{
    const double *p = run->setup.params;
    double heading = frames_signals(run, frames_index_at(run, time))[MISSILE_HEADING];
    if (fabs(law_wrap_angle(heading - frames_signals(run, 0)[MISSILE_BEARING])) > NEARLY_STRAIGHT)
        return NAN;
    double acceleration = fabs(p[MISSILE_THRUST]) / frames_constant(run, "mass");
    return response_at((struct spring){0, p[AIR_DRAG]}, 0, acceleration, time);
}

static double theory(const struct frames *run, int signal, double time)
{
    const double *p = run->setup.params;
    if (p[MISSILE_GUIDANCE] > 0)
        return NAN;
    if (flies(p))
        return signal == MISSILE_SPEED ? speed(run, time) : (double)NAN;
    return p[MISSILE_TARGET_SPEED] == 0 && missile_steering_is_ideal(p) ? nose(run, signal, time)
                                                                        : (double)NAN;
}

const struct scene_curves missile_curves = {CURVE_TABLES, .theory = theory, .limit = limit,
                                            .is_noisy = is_noisy};
