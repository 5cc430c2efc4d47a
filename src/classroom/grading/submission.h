// One student's files, and what was odd about them. It only ever reads.
#ifndef CLASSROOM_GRADING_SUBMISSION_H
#define CLASSROOM_GRADING_SUBMISSION_H

#include "classroom/marking/sheet.h"

#include <sys/stat.h>

enum { SUBMISSION_MAX_DEPTH = 8 };

#define FEEDBACK_HEADING "Feedback for "

struct student {
    char *name;
    char *files[EXERCISE_COUNT]; // NULL where there is none
    struct buf notes;            // what was odd about the submission, separated by "; "
    struct sheet sheet;
};

// Takes the files under `folder`, other than those of a workspace inside it.
void submission_gather(struct student *student, const char *folder);

void submission_note(struct student *student, const char *format, ...) PRINTF_LIKE(2);

bool submission_is_real(const char *path, mode_t kind); // of that S_IF kind, and not a link
bool submission_is_workspace(const char *folder);
bool submission_is_feedback(const char *folder); // as left by an earlier marking
bool submission_is_clutter(const char *name);
int submission_exercise(const char *file_name);   // -1 if it is not one
size_t submission_archive_stem(const char *name); // 0 if it is not an archive

#endif
