// Pointing out answers that are the same as another's. It never changes a mark.
#ifndef CLASSROOM_GRADING_COPIES_H
#define CLASSROOM_GRADING_COPIES_H

#include "classroom/grading/cohort.h"

// Adds to the private notes of a cohort that has been marked.
void copies_note(struct cohort *cohort);

#endif
