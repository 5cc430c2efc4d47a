// What a scene knows about its own plots: which are worth showing, where its figures can be read
// off them, and their closed forms. Each scene has one, in its curves.c.
#ifndef SIM_CURVES_H
#define SIM_CURVES_H

#include "sim/frames.h"
#include "sim/motor.h"

enum { AGAINST_TIME = -1 };

struct graph {
    int signal;
    int against; // a signal, or AGAINST_TIME
    bool paired; // `second` is drawn on the same axes
    int second;
    bool tripled; // and so is `third`
    int third;
};

// clang-format off
#define GRAPH_OF(first) {.signal = (first), .against = AGAINST_TIME}
#define GRAPH_OF_BOTH(first, other) \
    {.signal = (first), .against = AGAINST_TIME, .paired = true, .second = (other)}
#define GRAPH_OF_PID(motor) \
    {.signal = (motor) + MOTOR_P_TORQUE, .against = AGAINST_TIME, .paired = true, \
     .second = (motor) + MOTOR_I_TORQUE, .tripled = true, .third = (motor) + MOTOR_D_TORQUE}
// clang-format on

// Where on a signal against time a metric is to be seen.
enum curve_feature {
    FEATURE_MOMENT,     // it is a time
    FEATURE_SETTLING,   // the time after which the signal stays within 2% of its first value
    FEATURE_OVERSHOOT,  // the first peak past zero
    FEATURE_PERIOD,     // the time from one peak to the next
    FEATURE_LAG,        // from a peak of the plot's second signal to a peak of this one
    FEATURE_LAST_PEAK,  // the height of the last peak, either way
    FEATURE_SIZE,       // the signal's size at some moment, such as its largest or least
    FEATURE_VALUE,      // the same, with its sign
    FEATURE_MEAN,       // its mean over the run
    FEATURE_FIRST_STEP, // the signal after one step
    FEATURE_END,        // the signal at the end
    FEATURE_LATE_MEAN,  // its mean over the second half
};

struct curve_figure {
    const char *metric;
    int signal;
    enum curve_feature feature;
    bool (*holds)(const double *params); // NULL for always
};

struct curve_choice {
    struct graph graph;
    bool (*suits)(const double *params); // NULL for always
};

struct scene_curves {
    const struct curve_choice *choices; // for room that a step does not use, best first
    const struct curve_figure *figures;
    int choice_count, figure_count;

    // The level that a metric's overshoot or settling is measured from; NaN if it has no one level.
    // NULL stands for zero.
    double (*goal)(const struct frames *run, const char *metric);

    // The signal at that time in a run with no pushes, by a formula that knows nothing of steps.
    // NaN where none holds; the curve ends at the first. May be NULL.
    double (*theory)(const struct frames *run, int signal, double time);

    // The size that the signal is held to, either way; 0 if there is none. May be NULL.
    double (*limit)(const double *params, int signal);

    // Noise turns a signal at nearly every step, as a coarse step does. May be NULL.
    bool (*is_noisy)(const double *params);
};

// The tables are the file's own, under these names.
#define CURVE_TABLES \
    .choices = choices, .choice_count = COUNT(choices), .figures = figures, \
    .figure_count = COUNT(figures)

#endif
