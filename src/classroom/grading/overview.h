// What the teacher is told about a marked class.
#ifndef CLASSROOM_GRADING_OVERVIEW_H
#define CLASSROOM_GRADING_OVERVIEW_H

#include "classroom/grading/cohort.h"

// The mean mark, the commonest mistakes, and whose submissions need a look.
void overview_add(struct buf *out, const struct cohort *cohort);

#endif
