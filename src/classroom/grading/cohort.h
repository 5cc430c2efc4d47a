// Finding the students, and their files, in a folder of submissions. It only ever reads.
#ifndef CLASSROOM_GRADING_COHORT_H
#define CLASSROOM_GRADING_COHORT_H

#include "classroom/grading/submission.h"

struct cohort {
    struct exercise_set exercises; // those that it looks for
    struct student *students;
    int count;
    struct buf passed_over; // the names of other files beside their folders, separated by ", "
};

// Each folder in `folder` is a student, unless `folder` is itself one submission.
// `skip` names a folder to pass over unless it holds code; it need not exist.
void cohort_find(struct exercise_set exercises, struct cohort *cohort, const char *folder,
                 const char *skip);

// `folder` is one student's, whatever is in it. Returns how many workspaces it holds side by side:
// one inside another is taken for a backup.
int cohort_find_one(struct exercise_set exercises, struct cohort *cohort, const char *folder);

void cohort_free(struct cohort *cohort);

#endif
