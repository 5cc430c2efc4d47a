// What a marked student's exercises and identify tasks are worth.
#ifndef CLASSROOM_GRADING_TOTALS_H
#define CLASSROOM_GRADING_TOTALS_H

#include "classroom/grading/cohort.h"

struct marked_item {
    const char *name, *lesson;     // a task's lesson is "identify"
    double points;                 // for all of it
    const struct verdict *verdict; // NULL for an exercise that was not set
};

// The cohort's exercises, then its tasks.
int totals_item_count(const struct cohort *cohort);
struct marked_item totals_item(const struct cohort *cohort, const struct student *student,
                               int index);

// Marks are to two decimal places. A total is rounded after adding and scaling, not before.
double totals_earned(struct marked_item item);
double totals_of(const struct cohort *cohort, const struct student *student);
double totals_scaled(const struct cohort *cohort, const struct student *student,
                     double out_of); // the same if that is 0
double totals_out_of(const struct cohort *cohort);

bool totals_is_marked(const struct cohort *cohort, const struct student *student); // has a total
int totals_count_unmarked(const struct cohort *cohort);

#endif
