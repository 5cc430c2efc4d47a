// What each student is told of their marks. It names nobody else, and gives no hidden value.
#ifndef CLASSROOM_GRADING_FEEDBACK_H
#define CLASSROOM_GRADING_FEEDBACK_H

#include "classroom/grading/reports.h"

// FOLDER/STUDENT.txt for each student.
bool feedback_write(const char *folder, const struct cohort *cohort, uint64_t seed,
                    struct kept_files *kept, struct error *error);

#endif
