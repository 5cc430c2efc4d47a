// Running a scene from a test, by names.
#ifndef TESTS_RUNS_H
#define TESTS_RUNS_H

#include "physics/pin.h"
#include "sim/outcome.h"

struct run {
    struct setup setup;
    struct outcome outcome;
};

// `settings` is NAME=VALUE words, and may start with "recipe " for that preset.
struct setup runs_setup(const char *scene, const char *settings, double time);
struct run runs_do(const char *scene, const char *settings, double time);

double runs_value(struct run run, const char *name);  // a metric, or a signal's last value
double runs_theory(struct run run, const char *name); // of a metric

int runs_scene_count(void);
double runs_pin_gap(const struct pin *pin); // m

#endif
