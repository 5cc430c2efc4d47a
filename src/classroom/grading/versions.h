// Choosing which of a student's files to mark for each exercise.
#ifndef CLASSROOM_GRADING_VERSIONS_H
#define CLASSROOM_GRADING_VERSIONS_H

#include "classroom/grading/submission.h"

struct found_file {
    const char *path;
    const char *label; // its place within the submission, under the name that its owner gave it
    long long upload;  // as in struct submission_part
    int packing;       // how many archives it is inside
};

const char *found_file_name(const struct found_file *file); // the end of its label

struct version_list {
    struct exercise_set exercises;
    bool answers_wanted; // answers.txt is chosen too, as if it were one more exercise
    struct file_version *items;
    int count;
};

// Takes a regular file that has an exercise's name; or that has nearly that name, and the
// exercise's function in it. False for any other.
bool versions_offer(struct version_list *versions, const struct found_file *file);

// For a file that was not taken. If it seems to hold work that is in no other, that work is left
// unmarked.
void versions_add_stray(struct version_list *versions, const struct found_file *file);

// C other than untouched starters, and an answer if answers are wanted.
bool versions_hold_work(const struct version_list *versions);

// Gives the student the best of each, and names the others that differ from it. A student who is
// incomplete is given no untouched file.
void versions_choose(const struct version_list *versions, struct student *student);
void versions_free(struct version_list *versions);

#endif
