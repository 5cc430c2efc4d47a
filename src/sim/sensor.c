#include "sim/sensor.h"

#include <assert.h>

// MurmurHash3's last step. It needs only 32-bit arithmetic, so data/matter/motor.js can match it.
static uint32_t scramble(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

// Strictly between 0 and 1.
static double uniform(uint32_t *state)
{
    *state += 0x9E3779B9U;
    return (scramble(*state) + 0.5) / 4294967296.0;
}

// Box and Muller's transform: a normal number with a standard deviation of 1.
static double normal(uint32_t *state)
{
    double radius = sqrt(-2 * log(uniform(state)));
    return radius * cos(2 * M_PI * uniform(state));
}

void sensor_start(struct sensor *sensor, const struct sim *sim, struct sensor_def def)
{
    sensor->delay = lround(def.delay * sim->params[STEP_RATE]);
    assert(sensor->delay < SENSOR_HISTORY); // the valid ranges see to it
    sensor->noise = def.noise;
    sensor->random = scramble(def.seed);
    sensor->filter.time_constant = def.filter;
}

// Until the delay has passed, the first state is all that has arrived.
static struct sensor_reading delayed(struct sensor *sensor, long step, struct sensor_reading truth)
{
    long length = sensor->delay + 1;
    sensor->history[step % length] = truth;
    return sensor->history[step < length ? 0 : (step + 1) % length];
}

// A spin is found from successive angles, so it gets the change of their error over dt.
static void add_noise(struct sensor *sensor, const struct sim *sim, struct sensor_reading *reading)
{
    double error = sensor->noise * normal(&sensor->random);
    reading->angle += error;
    if (sim->step > 0)
        reading->spin += (error - sensor->last_error) / sim->dt;
    sensor->last_error = error;
}

struct sensor_reading sensor_read(struct sensor *sensor, const struct sim *sim,
                                  struct sensor_reading truth)
{
    struct sensor_reading reading = delayed(sensor, sim->step, truth);
    if (sensor->noise > 0)
        add_noise(sensor, sim, &reading);
    sensor->raw_spin = reading.spin;
    if (sim->step == 0)
        sensor->filter.output = reading.spin;
    if (sensor->filter.time_constant > 0)
        reading.spin = sim->laws->low_pass(&sensor->filter, reading.spin, sim->dt);
    sensor->reading = reading;
    return reading;
}
