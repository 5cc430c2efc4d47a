// What a controller is told of an angle and a spin: late, noisy, and then filtered.
#ifndef SIM_SENSOR_H
#define SIM_SENSOR_H

#include "sim/sim.h"

#include <stdint.h>

// The longest valid delay, in s, and the readings that it spans at the highest valid step rate.
enum { SENSOR_MAX_DELAY = 1, SENSOR_HISTORY = SENSOR_MAX_DELAY * MAX_STEP_RATE + 1 };

struct sensor_reading {
    double angle; // rad
    double spin;  // rad/s
};

struct sensor_def {
    double delay;  // s
    double noise;  // rad, the standard deviation of each angle's error
    double filter; // s, the time constant for the spin; or 0
    uint32_t seed;
};

struct sensor {
    // In this step.
    struct sensor_reading reading;
    double raw_spin; // rad/s, before the filter

    long delay;        // steps
    double noise;      // rad
    double last_error; // rad, that noise added to the angle
    uint32_t random;
    struct low_pass_filter filter;
    struct sensor_reading history[SENSOR_HISTORY]; // a ring of delay + 1 true states
};

void sensor_start(struct sensor *sensor, const struct sim *sim, struct sensor_def def);

// Once a step. With no delay, noise or filter it returns the true state, bit for bit.
struct sensor_reading sensor_read(struct sensor *sensor, const struct sim *sim,
                                  struct sensor_reading truth);

#endif
