#include "scenes/arm/control.h"

#include "scenes/arm/state.h"

void arm_sense(struct sim *sim)
{
    struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), spin = arm_spins(arm);
    struct sensor_reading shoulder = sensor_read(
        &arm->shoulder.sensor, sim, (struct sensor_reading){angle.shoulder, spin.shoulder});
    struct sensor_reading elbow =
        sensor_read(&arm->elbow.sensor, sim, (struct sensor_reading){angle.elbow, spin.elbow});
    arm->angle = (struct joints){shoulder.angle, elbow.angle};
    arm->spin = (struct joints){shoulder.spin, elbow.spin};
    if (sim->params[ARM_AIM] == 0)
        arm->target = (vec2){arm->target_start.x + sim->params[ARM_TARGET_SPEED] * sim->time,
                             arm->target_start.y};
}

static double turn_link(struct sim *sim, struct motor *motor, struct sensor_reading link,
                        double goal)
{
    double error = sim->laws->wrap_angle(goal - link.angle);
    if (motor_has_integral(motor))
        return motor_pid(motor, sim, error, link.spin);
    motor_note_feedback(motor, error, link.spin);
    return sim->laws->pd_torque(sim->params[ARM_KP], sim->params[ARM_KD], error, link.spin);
}

// The forearm's angle from the world is off by what both sensors are, and likewise its spin.
static struct link_torques turn_links(struct sim *sim)
{
    struct arm *arm = sim->state;
    struct joints angle = arm_angles(arm), spin = arm_spins(arm);
    struct sensor_reading forearm = {arm->forearm->now.angle, arm->forearm->now.spin};
    forearm.angle += (arm->angle.shoulder - angle.shoulder) + (arm->angle.elbow - angle.elbow);
    forearm.spin += (arm->spin.shoulder - spin.shoulder) + (arm->spin.elbow - spin.elbow);
    double upper = turn_link(sim, &arm->shoulder, arm->shoulder.sensor.reading, arm->goal.shoulder);
    return (struct link_torques){
        upper, turn_link(sim, &arm->elbow, forearm, arm->angle.shoulder + arm->goal.elbow)};
}

static struct link_torques turn_joints(struct sim *sim)
{
    struct arm *arm = sim->state;
    const double *p = sim->params;
    struct joints error = {law_wrap_angle(arm->goal.shoulder - arm->angle.shoulder),
                           law_wrap_angle(arm->goal.elbow - arm->angle.elbow)};
    if (motor_has_integral(&arm->shoulder)) {
        double shoulder = motor_pid(&arm->shoulder, sim, error.shoulder, arm->spin.shoulder);
        double elbow = motor_pid(&arm->elbow, sim, error.elbow, arm->spin.elbow);
        return (struct link_torques){shoulder - elbow, elbow};
    }
    motor_note_feedback(&arm->shoulder, error.shoulder, arm->spin.shoulder);
    motor_note_feedback(&arm->elbow, error.elbow, arm->spin.elbow);
    return sim->laws->joint_pd(p[ARM_KP], p[ARM_KD], arm->goal, arm->angle, arm->spin);
}

// The law gives each motor's whole torque, so nothing is added for the weight.
static struct link_torques ask_custom(struct sim *sim)
{
    struct arm *arm = sim->state;
    motor_note_feedback(&arm->shoulder, arm->goal.shoulder - arm->angle.shoulder,
                        arm->spin.shoulder);
    motor_note_feedback(&arm->elbow, arm->goal.elbow - arm->angle.elbow, arm->spin.elbow);
    struct joints torque =
        sim->laws->arm_controller(arm->goal, arm->angle, arm->spin, sim->dt, &arm->memory);
    double reaction = sim->params[ARM_DRIVE] == ARM_DRIVE_JOINT ? torque.elbow : 0;
    return (struct link_torques){torque.shoulder - reaction, torque.elbow};
}

void arm_control(struct sim *sim)
{
    struct arm *arm = sim->state;
    const double *p = sim->params, *c = sim->constants;
    if (p[ARM_AIM] == 0)
        arm->goal = sim->laws->inverse_kinematics(p[ARM_L1], p[ARM_L2], arm->target,
                                                  p[ARM_ELBOW] == ARM_ELBOW_UP);
    arm->load =
        sim->laws->gravity_torque(p[ARM_L1], p[ARM_L2], c[M1], c[M2], p[ARM_GRAVITY], arm->angle);
    if (p[ARM_DRIVE] == ARM_DRIVE_TELEPORT)
        return;
    if (arm_is_custom(p)) {
        arm->asked = ask_custom(sim);
        return;
    }
    struct link_torques torque =
        p[ARM_DRIVE] == ARM_DRIVE_JOINT ? turn_joints(sim) : turn_links(sim);
    struct joints held = p[ARM_GRAVITY_COMP] > 0 ? arm->load : (struct joints){0, 0};
    arm->feedforward = held;
    arm->asked = (struct link_torques){torque.upper + held.shoulder - held.elbow,
                                       torque.forearm + held.elbow};
}
