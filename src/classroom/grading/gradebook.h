// Writing out a marked class. Each file is replaced in one step, or not at all.
#ifndef CLASSROOM_GRADING_GRADEBOOK_H
#define CLASSROOM_GRADING_GRADEBOOK_H

#include "classroom/grading/roster.h"

// A teacher may have edited the marks or the feedback, so an old file that differs from the new one
// is kept beside it, as FILE.1.bak or the next number that is free.
struct kept_files {
    int count;
    char *first; // its path, which the caller frees; or NULL
};

bool gradebook_write_csv(const char *path, const struct roster *roster, struct kept_files *kept,
                         struct error *error);

// FOLDER/STUDENT.txt for each student.
bool gradebook_write_feedback(const char *folder, const struct roster *roster, uint64_t seed,
                              struct kept_files *kept, struct error *error);

bool gradebook_write_gradescope(const char *path, const struct student *student,
                                struct error *error);

int gradebook_count_unmarked(const struct roster *roster); // rows without a total

// The mean mark, the commonest mistakes, and whose submissions need a look.
void gradebook_add_overview(struct buf *out, const struct roster *roster);

#endif
