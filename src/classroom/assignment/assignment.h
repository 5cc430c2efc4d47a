// An assignment: one Markdown file that sets exercises and identify tasks, with their points.
#ifndef CLASSROOM_ASSIGNMENT_ASSIGNMENT_H
#define CLASSROOM_ASSIGNMENT_ASSIGNMENT_H

#include "classroom/assignment/identify.h"
#include "classroom/checks/exercise.h"
#include "lesson/problems.h"

struct assignment {
    char *path;
    char *folder;      // that it is in: empty, or ending in '/'
    char *name;        // of the file, less its ending
    char *secret_path; // NAME.key beside it, for secret_read. Only identify tasks need one
    char *title;
    char *text; // the file's, without its blocks and comments

    struct exercise_set exercises; // in the file's order
    double *points;                // for each of those
    char **own_folders;            // of those that are the teacher's own
    struct identify_task *tasks;
    int own_count, task_count;
};

// NULL after an error, which is given as "path:line: message".
struct assignment *assignment_load(const char *path, struct error *error);

// As much as could be read, with every problem.
struct assignment *assignment_read(const char *path, struct problems *problems);
void assignment_free(struct assignment *assignment); // or NULL

bool assignment_is_one(const char *path); // it has an assignment or identify block, and no lesson's
double assignment_total(const struct assignment *assignment); // of its points

#endif
