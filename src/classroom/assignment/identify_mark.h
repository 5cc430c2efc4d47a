// Marking one student's answer to an identify task.
#ifndef CLASSROOM_ASSIGNMENT_IDENTIFY_MARK_H
#define CLASSROOM_ASSIGNMENT_IDENTIFY_MARK_H

#include "classroom/assignment/identify.h"

struct identify_class {
    struct siphash_key secret;
    const char *const *ids; // of everyone, the student who is being marked too
    int count;
};

// Marks one student's answers.txt, whose `path` is NULL if they sent none. The score is 0 or 1, and
// the report is for the student. If the teacher should take a look, a note is added to `note`; it
// may name other students. Neither gives a hidden value away.
struct verdict identify_mark(const struct identify_task *task, const struct identify_class *class,
                             const char *id, const char *path, struct buf *note);

#endif
