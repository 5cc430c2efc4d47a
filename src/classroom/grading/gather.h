// Going through a submission's folders and archives for the files to mark. It never changes them.
#ifndef CLASSROOM_GRADING_GATHER_H
#define CLASSROOM_GRADING_GATHER_H

#include "classroom/grading/archives.h"
#include "classroom/grading/submission.h"

// Takes the student's files from their parts, and names every other that could be their work.
void gather_submission(struct student *student, bool answers_wanted, struct archive_store *store);

// Or an archive, or what cannot be read.
bool gather_finds_code(struct exercise_set exercises, const char *folder);

#endif
