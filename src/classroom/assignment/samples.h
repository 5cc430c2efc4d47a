// A run of an identify task with one hidden value, as its student gets it.
#ifndef CLASSROOM_ASSIGNMENT_SAMPLES_H
#define CLASSROOM_ASSIGNMENT_SAMPLES_H

#include "classroom/assignment/identify.h"

enum { SAMPLES_MAX_INTERVALS = 2400 }; // a longer run keeps one step in every few

struct identify_samples {
    double *values; // each row is the time, and then the task's signals
    int rows, width;
};

// False, with the cause, if the run is not sound. Free `values` either way.
bool samples_record(struct identify_samples *samples, const struct identify_task *task,
                    double value, struct error *error);

char *samples_csv(const struct identify_samples *samples,
                  const struct identify_task *task); // the caller frees it

#endif
