// A real motor on one axis, with its sensor. A step senses through `sensor`, decides on a torque in
// any way at all, and gives it through motor_actuate.
#ifndef SIM_MOTOR_H
#define SIM_MOTOR_H

#include "sim/sensor.h"

#include <stddef.h>

// A scene's parameters hold these together and in this order, once for all of its motors.
enum {
    MOTOR_KI,
    MOTOR_TORQUE_LIMIT,
    MOTOR_ANTI_WINDUP, // 1 if on
    MOTOR_DELAY,
    MOTOR_NOISE,
    MOTOR_SEED,
    MOTOR_FILTER,
    MOTOR_PARAMS
};

// Its signals hold these for each motor.
enum {
    MOTOR_SENSED_ANGLE,
    MOTOR_SENSED_SPIN,
    MOTOR_RAW_SPIN,
    MOTOR_SENSED_ERROR,
    MOTOR_INTEGRAL,
    MOTOR_P_TORQUE,
    MOTOR_I_TORQUE,
    MOTOR_D_TORQUE,
    MOTOR_ASKED_TORQUE,
    MOTOR_SIGNALS
};

// Its metrics hold these for one motor.
enum { MOTOR_TIME_AT_LIMIT, MOTOR_RMS_TORQUE, MOTOR_JITTER, MOTOR_METRICS };

// The choices of a scene's `controller`: its own gains, or the law of its open challenge.
enum { CONTROLLER_PID, CONTROLLER_CUSTOM };

// What such a law keeps from step to step. It suits any type.
struct controller_memory {
    _Alignas(max_align_t) unsigned char bytes[CONTROLLER_BYTES];
};

struct motor_def {
    const double *settings; // MOTOR_PARAMS of them
    double kp, kd;
    int axis; // 0 or 1: each has noise of its own
};

struct motor {
    struct pid_controller pid;
    double limit; // N m; or 0
    bool anti_windup;

    // In this step.
    double error, spin;  // rad and rad/s, that the feedback acted on
    double asked, given; // N m

    // Of the torques that were applied.
    double peak;                    // N m
    double squares, change_squares; // (N m)^2; the changes are those of the run's second half
    double last_given;              // N m
    long steps, steps_at_limit, changes;
    bool late_at_limit; // in the run's last quarter

    struct sensor sensor;
};

void motor_start(struct motor *motor, const struct sim *sim, struct motor_def def);

// For a custom controller, whose torque has no P, I or D part that the scene knows of.
void motor_drop_gains(struct motor *motor);

// With a ki, the feedback is motor_pid. Without, it is the scene's own PD law, and
// motor_note_feedback says what that was given, for the signals.
bool motor_has_integral(const struct motor *motor);
double motor_pid(struct motor *motor, const struct sim *sim, double error, double spin);
void motor_note_feedback(struct motor *motor, double error, double spin);

// Once a step. Returns the torque that it gives: within the limit, `asked` bit for bit.
double motor_actuate(struct motor *motor, const struct sim *sim, double asked);

void motor_watch(struct motor *motor, const struct sim *sim);
void motor_read(const struct motor *motor, double *signals);
void motor_measure(const struct motor *motor, const struct sim *sim, double *metrics);

// Whether the settings differ from a PD controller with a perfect sensor and no limit.
bool motor_is_real(const double *settings);

bool motor_sensor_errs(const double *settings); // in the angle: it is late or noisy

// Whether the run is in its last quarter, over which a lasting error is measured.
bool motor_run_is_late(const struct sim *sim);

#endif
