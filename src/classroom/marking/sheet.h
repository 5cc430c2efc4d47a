// One student's verdicts, and how they read.
#ifndef CLASSROOM_MARKING_SHEET_H
#define CLASSROOM_MARKING_SHEET_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/verdict.h"

struct sheet {
    struct exercise_set exercises;
    const struct verdict **verdicts; // for each of those; NULL for one that was not set
};

struct sheet sheet_new(struct exercise_set exercises);
void sheet_free(struct sheet *sheet); // but not its verdicts

double sheet_round(double mark);               // to two decimal places, as every mark is shown
double sheet_total(const struct sheet *sheet); // rounded after adding
int sheet_count(const struct sheet *sheet);
int sheet_count_unmarked(const struct sheet *sheet); // unless this is 0, there is no total

void sheet_add_summary(struct buf *out, const struct sheet *sheet);
void sheet_add_wrapped(struct buf *out, const char *report); // to fit 80 columns

#endif
