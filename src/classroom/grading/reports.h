// Writing out a marked class. Each file is replaced in one step, or not at all.
#ifndef CLASSROOM_GRADING_REPORTS_H
#define CLASSROOM_GRADING_REPORTS_H

#include "classroom/grading/cohort.h"

// A teacher may have edited the marks or the feedback, so an old file that differs from the new one
// is kept beside it, as FILE.1.bak or the next number that is free.
struct kept_files {
    int count;
    char *first; // its path, which the caller frees; or NULL
};

bool reports_write_csv(const char *path, const struct cohort *cohort, struct kept_files *kept,
                       struct error *error);

// FOLDER/STUDENT.txt for each student.
bool reports_write_feedback(const char *folder, const struct cohort *cohort, uint64_t seed,
                            struct kept_files *kept, struct error *error);

bool reports_write_gradescope(const char *path, const struct student *student, struct error *error);

int reports_count_unmarked(const struct cohort *cohort); // rows without a total

// The mean mark, the commonest mistakes, and whose submissions need a look.
void reports_add_overview(struct buf *out, const struct cohort *cohort);

#endif
