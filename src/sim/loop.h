// Whether small motions of a feedback loop grow, and why. An integral or a delay can make a real
// loop unstable, which is no fault of the time step.
#ifndef SIM_LOOP_H
#define SIM_LOOP_H

#include "sim/motor.h"

// One or two axes about a pose, each with a motor. The matrices are in the angles that those turn.
struct linear_loop {
    int axes;
    double mass[2][2];        // kg m^2
    double weight[2][2];      // N m/rad: how the load of the weight changes with each angle
    double feedforward[2][2]; // N m/rad: how much of that the controller knows of
    bool chases;              // the second axis's target moves with the first's angle
    double kp, ki, kd;
    double air_drag;      // 1/s
    double delay, filter; // s
    double dt;            // s; or 0 for the real loop, which takes no steps
};

// With everything but the matrices filled in. Every axis has a motor like this one.
struct linear_loop loop_of_motors(const struct sim *sim, const struct motor *motor, int axes);

// NaN stands for a cause that does not apply.
struct loop_trouble {
    double most_delay; // s: the real loop is unstable from its delay, and stands only this
    double most_ki;    // likewise from its ki
    double step;       // s: the real loop is stable, but not when it is run at this step
};

#define LOOP_NO_TROUBLE ((struct loop_trouble){NAN, NAN, NAN})

bool loop_has_trouble(struct loop_trouble trouble);

// Finds nothing in a loop that has no ki, delay or filter.
struct loop_trouble loop_diagnose(struct linear_loop loop);

// The kd that, with no filter, would act as this loop's does on a motion that flips at every step.
// NaN if there is a delay, since the loop then fails in slower swings first.
double loop_flip_damping(const struct linear_loop *loop);

#endif
