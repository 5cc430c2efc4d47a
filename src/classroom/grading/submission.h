// What one student handed in, and what was odd about it.
#ifndef CLASSROOM_GRADING_SUBMISSION_H
#define CLASSROOM_GRADING_SUBMISSION_H

#include "classroom/grading/roster.h"
#include "classroom/marking/sheet.h"

#include <sys/stat.h>

enum { SUBMISSION_MAX_DEPTH = 24 };

#define FEEDBACK_HEADING "Feedback for "

enum gather_scope {
    GATHER_ALL,       // every file under the folder
    GATHER_WORKSPACE, // other than those of a workspace inside it
    GATHER_STRAYS,    // the same files, which may be another row's, so they are only named
    GATHER_NONE,      // a text entry or a link, which is only named
};

// A file or a folder that a student handed in.
struct submission_part {
    char *path;
    char *label; // what notes call it. A file's ends in the name that its owner gave it
    enum gather_scope scope;
    long long upload; // of two that differ in this, the higher was sent later
};

struct student {
    char *name;
    char *id;              // from the roster or the site, or NULL
    enum course_site site; // whose download it was found in
    char *sent_as;         // the name that it was found under; NULL if nothing was
    struct submission_part *parts;
    int part_count;
    bool late;
    bool absent, unlisted; // on the roster with no submission; or the other way round

    char **files;             // for each exercise of the sheet; NULL where there is none
    char *answers;            // the path of answers.txt, or NULL
    struct buf notes;         // what was odd about the submission, separated by "; "
    struct buf private_notes; // the same, for the teacher alone, since they may name others
    bool incomplete; // some of it could not be opened, so a missing or untouched file is not a 0
    struct sheet sheet;
    struct verdict *tasks; // for each of an assignment's identify tasks
};

// It keeps copies of the texts.
void submission_add_part(struct student *student, const char *path, const char *label,
                         enum gather_scope scope, long long upload);

void submission_merge(struct student *into, const struct student *from); // before gathering
void submission_free(struct student *student);

void submission_note(struct student *student, const char *format, ...) PRINTF_LIKE(2);
void submission_note_privately(struct student *student, const char *format, ...) PRINTF_LIKE(2);

bool submission_is_real(const char *path, mode_t kind); // of that S_IF kind, and not a link
bool submission_is_workspace(struct exercise_set exercises, const char *folder);
bool submission_is_kit(const char *folder);
bool submission_is_clutter(const char *folder); // a program's: git's, a kit, or old feedback

// For a file: whether it is C, an archive or named for an exercise; and whether it is sure not to
// be anyone's work.
bool submission_may_be_code(struct exercise_set exercises, const char *name);
bool submission_is_ignored(struct exercise_set exercises, const char *path, const char *name);

#endif
