// Finding the students, and their files, in a folder of submissions. It only ever reads.
#ifndef CLASSROOM_ROSTER_H
#define CLASSROOM_ROSTER_H

#include "classroom/marking/sheet.h"

struct student {
    char *name;
    char *files[EXERCISE_COUNT]; // NULL where there is none
    struct buf notes;            // what was odd about the submission, separated by "; "
    struct sheet sheet;
};

struct roster {
    struct student *students;
    int count;
};

// Each folder in `folder` is a student, unless `folder` is itself one submission.
// `skip` names a folder to pass over, which need not exist.
void roster_find(struct roster *roster, const char *folder, const char *skip);
void roster_free(struct roster *roster);

void roster_note(struct student *student, const char *format, ...) PRINTF_LIKE(2);

#endif
