// One student's verdicts, and how they read.
#ifndef CLASSROOM_MARKING_SHEET_H
#define CLASSROOM_MARKING_SHEET_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/verdict.h"

struct sheet {
    const struct verdict *verdicts[EXERCISE_COUNT]; // NULL for an exercise that was not set
};

double sheet_points(const struct verdict *verdict); // out of 1, to two decimal places
double sheet_total(const struct sheet *sheet);      // rounded after adding, not before
int sheet_count(const struct sheet *sheet);
int sheet_count_unmarked(const struct sheet *sheet); // unless this is 0, there is no total

void sheet_add_summary(struct buf *out, const struct sheet *sheet);
void sheet_add_wrapped(struct buf *out, const char *report); // to fit 80 columns

#endif
