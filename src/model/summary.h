// The functions of a metric that look at a whole run, such as largest(x).
#ifndef MODEL_SUMMARY_H
#define MODEL_SUMMARY_H

#include "model/period.h"
#include "sim/response.h"

enum summary_kind {
    SUMMARY_LARGEST,
    SUMMARY_SMALLEST,
    SUMMARY_MEAN,
    SUMMARY_FIRST,
    SUMMARY_TIME_WHEN,
    SUMMARY_PERIOD,
    SUMMARY_OVERSHOOT,
    SUMMARY_SETTLING_TIME,
};

extern const char *const summary_names[]; // NULL-ended

bool summary_has_goal(enum summary_kind kind);
const char *summary_unit(enum summary_kind kind); // NULL for that of what it looks at

// One that is zeroed but for its kind is ready.
struct summary {
    enum summary_kind kind;
    bool begun;
    bool gap;          // what it looks at had no value at some moment
    double result;     // so far; for a mean, the area under the curve
    double time, last; // s, and the value then
    struct period period;
    struct response response;
};

void summary_add(struct summary *summary, double time, double value); // less its goal, if any
double summary_result(const struct summary *summary);                 // or NaN

#endif
