// Writing out a marked class. Each file is replaced in one step, or not at all.
#ifndef CLASSROOM_GRADING_GRADEBOOK_H
#define CLASSROOM_GRADING_GRADEBOOK_H

#include "classroom/grading/roster.h"

bool gradebook_write_csv(const char *path, const struct roster *roster, struct error *error);

// FOLDER/STUDENT.txt for each student.
bool gradebook_write_feedback(const char *folder, const struct roster *roster, uint64_t seed,
                              struct error *error);

bool gradebook_write_gradescope(const char *path, const struct student *student,
                                struct error *error);

// The mean mark, the commonest mistakes, and whose submissions need a look.
void gradebook_add_overview(struct buf *out, const struct roster *roster);

#endif
