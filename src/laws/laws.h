// Every equation that the lessons teach, as a function. One that has a memory
// is passed it in a struct. SI units and radians throughout. The exercises
// ask for these same signatures, so they are a public interface.
#ifndef LAWS_LAWS_H
#define LAWS_LAWS_H

#include "physics/vec2.h"

#include <stdbool.h>

// A value for each joint of the arm. The elbow's is relative to the upper
// arm.
struct joints {
    double shoulder, elbow;
};

// The net torque on each link of the arm, N m.
struct link_torques {
    double upper, forearm;
};

// What a missile knows: m, m/s, rad and rad/s.
struct chase {
    vec2 position, velocity;
    double heading, spin;
    vec2 target, target_velocity;
};

// What a missile does: torque in N m, and the share of full thrust from 0
// to 1.
struct controls {
    double torque, throttle;
};

// A PID controller: its gains, and what it keeps from step to step.
struct pid_controller {
    double kp, ki, kd;
    double integral; // rad s: the error, added up over time
};

// A low-pass filter: its setting, and what it keeps from step to step.
struct low_pass_filter {
    double time_constant; // s
    double output;        // the last that it gave
};

// Rotary damper
double law_damper_torque(double damping, double spin, double base_spin);
double law_reduced_inertia(double inertia_a, double inertia_b);
double law_clamp_torque(double torque, double inertia, double relative_spin,
                        double dt);
struct motion law_euler_step(struct motion now, double acceleration,
                             double air_drag, double dt);

// Homing missile
double law_bearing(vec2 from, vec2 to);
double law_wrap_angle(double angle);
double law_pd_torque(double kp, double kd, double error, double spin);
vec2 law_thrust(double thrust, double heading);
struct controls law_intercept(struct chase chase, double kp, double kd,
                              double acceleration);

// IK arm
vec2 law_forward_kinematics(double l1, double l2, struct joints angle);
struct joints law_inverse_kinematics(double l1, double l2, vec2 target,
                                     bool elbow_up);
struct link_torques law_joint_pd(double kp, double kd, struct joints target,
                                 struct joints angle, struct joints spin);
struct joints law_gravity_torque(double l1, double l2, double m1, double m2,
                                 double gravity, struct joints angle);

// Archerfish
vec2 law_launch_vacuum(vec2 target, double flight_time, double gravity);
vec2 law_launch_drag(vec2 target, double flight_time, double gravity,
                     double air_drag, double dt);
double law_snell(double angle_in_air, double n_water);
vec2 law_impact(double mass_a, vec2 velocity_a, double mass_b,
                vec2 velocity_b);

// Snake robot
double law_serpenoid(double amplitude, double frequency, double phase,
                     double steer, int joint, double time);
void law_chain_torques(int links, double kp, double kd, const double *target,
                       const double *angle, const double *spin,
                       double *torque);
vec2 law_lateral_drag(double mass, double lateral_drag, vec2 velocity,
                      vec2 axis);
double law_steer_to_goal(vec2 position, double heading, vec2 goal);

// Real motors
double law_pid_step(struct pid_controller *pid, double error, double spin,
                    double dt);
double law_anti_windup(struct pid_controller *pid, double torque,
                       double limit, double error, double dt);
double law_low_pass(struct low_pass_filter *filter, double input, double dt);

// The open challenges. `memory` is the controller's own, for whatever it
// keeps from step to step: this many bytes, all zero at the start of a run.
enum { CONTROLLER_BYTES = 32768 };
double law_missile_controller(double goal, double angle, double spin,
                              double dt, void *memory);
struct joints law_arm_controller(struct joints goal, struct joints angle,
                                 struct joints spin, double dt, void *memory);

#endif
