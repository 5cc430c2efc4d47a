#include "sim/motor.h"

void motor_start(struct motor *motor, const struct sim *sim, struct motor_def def)
{
    const double *s = def.settings;
    uint32_t seed = 2 * (uint32_t)s[MOTOR_SEED] + (uint32_t)def.axis;
    motor->pid = (struct pid_controller){.kp = def.kp, .ki = s[MOTOR_KI], .kd = def.kd};
    motor->limit = s[MOTOR_TORQUE_LIMIT];
    motor->anti_windup = s[MOTOR_ANTI_WINDUP] > 0;
    sensor_start(&motor->sensor, sim,
                 (struct sensor_def){s[MOTOR_DELAY], s[MOTOR_NOISE], s[MOTOR_FILTER], seed});
}

void motor_drop_gains(struct motor *motor)
{
    motor->pid = (struct pid_controller){0};
}

bool motor_has_integral(const struct motor *motor)
{
    return motor->pid.ki != 0;
}

void motor_note_feedback(struct motor *motor, double error, double spin)
{
    motor->error = error;
    motor->spin = spin;
}

double motor_pid(struct motor *motor, const struct sim *sim, double error, double spin)
{
    motor_note_feedback(motor, error, spin);
    return sim->laws->pid_step(&motor->pid, error, spin, sim->dt);
}

static bool is_at_limit(const struct motor *motor)
{
    return motor->limit > 0 && fabs(motor->asked) > motor->limit;
}

double motor_actuate(struct motor *motor, const struct sim *sim, double asked)
{
    motor->asked = asked;
    if (motor->limit > 0 && motor->anti_windup && motor_has_integral(motor))
        motor->given =
            sim->laws->anti_windup(&motor->pid, asked, motor->limit, motor->error, sim->dt);
    else
        motor->given = is_at_limit(motor) ? copysign(motor->limit, asked) : asked;
    return motor->given;
}

void motor_watch(struct motor *motor, const struct sim *sim)
{
    if (sim->step == sim->steps || sim->over) // this torque is never applied
        return;
    double change = motor->given - motor->last_given;
    motor->steps++;
    motor->steps_at_limit += is_at_limit(motor);
    motor->late_at_limit |= is_at_limit(motor) && motor_run_is_late(sim);
    motor->squares += motor->given * motor->given;
    motor->peak = fmax(motor->peak, fabs(motor->given));
    if (2 * sim->step > sim->steps) {
        motor->changes++;
        motor->change_squares += change * change;
    }
    motor->last_given = motor->given;
}

// Adding 0 turns -0 into 0.
void motor_read(const struct motor *motor, double *signals)
{
    signals[MOTOR_SENSED_ANGLE] = motor->sensor.reading.angle;
    signals[MOTOR_SENSED_SPIN] = motor->sensor.reading.spin;
    signals[MOTOR_RAW_SPIN] = motor->sensor.raw_spin;
    signals[MOTOR_SENSED_ERROR] = motor->error;
    signals[MOTOR_INTEGRAL] = motor->pid.integral;
    signals[MOTOR_P_TORQUE] = motor->pid.kp * motor->error + 0.0;
    signals[MOTOR_I_TORQUE] = motor->pid.ki * motor->pid.integral + 0.0;
    signals[MOTOR_D_TORQUE] = -motor->pid.kd * motor->spin + 0.0;
    signals[MOTOR_ASKED_TORQUE] = motor->asked;
}

void motor_measure(const struct motor *motor, const struct sim *sim, double *metrics)
{
    metrics[MOTOR_TIME_AT_LIMIT] = (double)motor->steps_at_limit * sim->dt;
    if (motor->steps > 0)
        metrics[MOTOR_RMS_TORQUE] = sqrt(motor->squares / (double)motor->steps);
    if (motor->changes > 0)
        metrics[MOTOR_JITTER] = sqrt(motor->change_squares / (double)motor->changes);
}

bool motor_is_real(const double *settings)
{
    return settings[MOTOR_KI] != 0 || settings[MOTOR_TORQUE_LIMIT] > 0 ||
           settings[MOTOR_DELAY] > 0 || settings[MOTOR_NOISE] > 0 || settings[MOTOR_FILTER] > 0;
}

bool motor_sensor_errs(const double *settings)
{
    return settings[MOTOR_DELAY] > 0 || settings[MOTOR_NOISE] > 0;
}

bool motor_run_is_late(const struct sim *sim)
{
    return 4 * sim->step >= 3 * sim->steps;
}
