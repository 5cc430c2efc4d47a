// A student's answers.txt, as people type it. `make check` and `grade` both read it through here.
#ifndef CLASSROOM_ASSIGNMENT_ANSWERS_H
#define CLASSROOM_ASSIGNMENT_ANSWERS_H

#include "classroom/marking/verdict.h"
#include "sim/scene.h"

#define ANSWERS_FILE "answers.txt"

// What a student knows of the value that is asked for.
struct answer_form {
    const char *name, *unit; // the unit may be ""
    struct range possible;   // the task's range, widened by its tolerance
};

// The file's text, which the caller frees. NULL, and `failure` says why, if it cannot be read.
char *answers_read(const char *path, struct verdict *failure);

// STANDING_PASSED means only that `value` is set, to a possible one. Otherwise there is no answer
// (UNTOUCHED), it cannot be read (BROKEN), or it is out of range (WRONG, with `value` set).
struct verdict answers_find(const char *text, const struct answer_form *form, double *value);

bool answers_has_line(const char *text, const char *name); // filled in or not

// The start of the comment that a task's line is handed out with. The caller frees it.
char *answers_label_start(const char *name);

// The first line with a number in it, other than those of the tasks that such comments name; or
// NULL. The caller frees it.
char *answers_stray_line(const char *text);

#endif
