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

// Only its owner can read a new file of values, or an old one that is kept.
bool reports_write_values(const char *path, const struct cohort *cohort,
                          const struct siphash_key *secret, struct kept_files *kept,
                          struct error *error);

// For a cohort of one.
bool reports_write_gradescope(const char *path, const struct cohort *cohort, struct error *error);

// Keeps no old file if `kept` is NULL.
bool reports_write_text(const char *path, const char *text, struct kept_files *kept,
                        struct error *error);

// The caller frees each. The notes are as many as suit a cell or a line, and all the private ones.
char *reports_short_notes(const struct student *student);
char *reports_name_and_id(const struct student *student);

#endif
