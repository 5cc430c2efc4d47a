// Choosing which of a student's files to mark for each exercise.
#ifndef CLASSROOM_GRADING_VERSIONS_H
#define CLASSROOM_GRADING_VERSIONS_H

#include "classroom/grading/submission.h"

struct version_list {
    struct exercise_set exercises;
    struct file_version *items;
    int count;
    size_t root_length; // of the part of each path that notes leave out
};

// Takes a regular file that has an exercise's name; or that has nearly that name, and the
// exercise's function in it. False for any other.
bool versions_offer(struct version_list *versions, const char *path);

bool versions_hold_work(const struct version_list *versions); // other than untouched starters

// Gives the student the best of each, and names the others that differ from it.
void versions_choose(const struct version_list *versions, struct student *student);
void versions_free(struct version_list *versions);

#endif
