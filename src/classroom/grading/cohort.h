// Finding the students in a folder of submissions, or in a course site's download.
#ifndef CLASSROOM_GRADING_COHORT_H
#define CLASSROOM_GRADING_COHORT_H

#include "classroom/assignment/assignment.h"
#include "classroom/grading/archives.h"
#include "classroom/grading/submission.h"

// The caller sets the first two, and zeroes the rest.
struct cohort {
    struct exercise_set exercises;       // those that it looks for
    const struct assignment *assignment; // whose exercises those are; or NULL
    struct student *students;
    int count;
    struct buf passed_over; // the names of other files beside their folders, separated by ", "
    struct archive_store store;
};

// `path` is a folder or an archive. Each folder or archive in it is a student, as is each id in a
// site's names, unless it is itself one submission. `skip` names a folder to pass over unless it
// holds code; it need not exist.
bool cohort_find(struct cohort *cohort, const char *path, const char *skip, struct error *error);

// `path` is one student's, whatever is in it. Fails if it holds workspaces side by side: one inside
// another is taken for a backup.
bool cohort_find_one(struct cohort *cohort, const char *path, struct error *error);

struct student *cohort_enrol(struct cohort *cohort, const char *name); // with nothing handed in

void cohort_gather(struct cohort *cohort);          // finds each student's files
int cohort_task_count(const struct cohort *cohort); // of the assignment's identify tasks
void cohort_free(struct cohort *cohort);

#endif
