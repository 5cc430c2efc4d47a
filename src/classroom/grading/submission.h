// One student's files, and what was odd about them. It only ever reads.
#ifndef CLASSROOM_GRADING_SUBMISSION_H
#define CLASSROOM_GRADING_SUBMISSION_H

#include "classroom/marking/sheet.h"

#include <sys/stat.h>

enum { SUBMISSION_MAX_DEPTH = 24 };

#define FEEDBACK_HEADING "Feedback for "

struct student {
    char *name;
    char **files;     // for each exercise of the sheet; NULL where there is none
    struct buf notes; // what was odd about the submission, separated by "; "
    bool incomplete;  // some of it could not be opened, so a missing file is unmarked and not 0
    struct sheet sheet;
};

enum gather_scope {
    GATHER_ALL,       // every file under the folder
    GATHER_WORKSPACE, // other than those of a workspace inside it
    GATHER_STRAYS,    // the same files, but they are only named
};

// Takes the student's files, and names every other that could be their work.
void submission_gather(struct student *student, const char *folder, enum gather_scope scope);

void submission_note(struct student *student, const char *format, ...) PRINTF_LIKE(2);

bool submission_is_real(const char *path, mode_t kind); // of that S_IF kind, and not a link
bool submission_is_workspace(struct exercise_set exercises, const char *folder);
bool submission_is_clutter(const char *folder); // a program's: git's, a kit, or old feedback
bool submission_holds_code(struct exercise_set exercises,
                           const char *folder); // or an archive, or what cannot be read

// For a file: whether it is C, an archive or named for an exercise; and whether it is sure not to
// be anyone's work.
bool submission_may_be_code(struct exercise_set exercises, const char *name);
bool submission_is_ignored(struct exercise_set exercises, const char *path);

#endif
