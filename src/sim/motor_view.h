// What a picture shows of a real motor: its torque against its limit.
#ifndef SIM_MOTOR_VIEW_H
#define SIM_MOTOR_VIEW_H

#include "sim/diagram.h"

// Where one motor is in its scene's tables.
struct motor_view {
    const char *name;
    int settings, signals; // the first of MOTOR_PARAMS, and of MOTOR_SIGNALS
    int torque;            // the signal for what it gave
};

bool motor_view_is_at_limit(const struct run_view *run, struct motor_view motor);

// A limit or noise shows in the torque, and hardly in the motion.
bool motor_view_needs_gauge(const struct diagram *diagram, struct motor_view motor);

// "motor [     |###  ] 0.006 N m", on a row of the panel. The brackets are the limit, if there is
// one, and otherwise the largest torque of either run.
void motor_view_draw_gauge(struct diagram *diagram, struct motor_view motor, int row);

#endif
