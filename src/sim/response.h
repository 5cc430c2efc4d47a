// How an error dies away: measured from a run, and as the theory of a damped spring gives it.
#ifndef SIM_RESPONSE_H
#define SIM_RESPONSE_H

#include <stdbool.h>

// NaN stands for a figure that has no value.
struct response_figures {
    double overshoot;     // %, of the first error, on the first swing past zero
    double period;        // s, of one whole swing
    double settling_time; // s, after which the error stays within 2% of its scale
};

// A zeroed one is ready. It keeps no history, so a run of any length costs the same memory.
struct response {
    double scale;           // what the 2% is of; the first error if left at 0
    double first, last;     // errors
    double side;            // the last error that was not 0
    double time;            // s, of the last
    double beyond;          // the largest error past zero on the first swing
    double peak, last_peak; // the largest errors since the last crossing, and between the last two
    double last_outside, first_crossing, last_crossing; // s
    int crossings;
    bool begun;
    bool any_scale; // no error is too small to count: the caller has taken out rounding
};

void response_add(struct response *response, double time, double error);
// The error has wrapped round to this: the jump is no crossing, and earlier swings are forgotten.
void response_wrap(struct response *response, double error);
struct response_figures response_measured(const struct response *response);

// x'' + rate x' + frequency^2 x = 0
struct spring {
    double frequency; // rad/s
    double rate;      // 1/s
};

double response_at(struct spring spring, double x0, double v0, double time);

// Whether the error was still on its way out on the first swing past zero when the run ended or,
// for one that is sure to swing, had not yet got that far.
bool response_cut_short(const struct response *response, bool swings);

// For x'' + 2 zeta w x' + w^2 x = 0, released from rest.
struct response_figures response_theory(double w, double zeta);

// A run shows that it has settled only by staying so for its last tenth.
double response_settled(double last_outside, double duration);

#endif
