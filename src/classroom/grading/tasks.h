// Marking a class's answers to an assignment's identify tasks.
#ifndef CLASSROOM_GRADING_TASKS_H
#define CLASSROOM_GRADING_TASKS_H

#include "classroom/grading/cohort.h"

#include <stdio.h>

// Fills in each student's tasks, once their files have been gathered. Without a roster, a folder's
// name is taken for its student's id.
void tasks_mark(struct cohort *cohort, const struct siphash_key *secret);

// A CSV with a row for each student and task: the hidden value, and the answer that was read.
void tasks_print_values(FILE *out, const struct cohort *cohort, const struct siphash_key *secret);

#endif
