// The progress of many learners, found in the folders and files that a teacher names. Only reads.
#ifndef PROGRESS_CLASS_H
#define PROGRESS_CLASS_H

#include "progress/progress.h"

#include <time.h>

struct class_member {
    char *name;
    char *path;                // of the progress file; of the folder, if it holds none
    struct progress *progress; // NULL if there is none, or it cannot be used
    char *problem;             // why it cannot be used; or NULL
    time_t saved;              // when the file was last written
};

// A zeroed one is empty.
struct class_list {
    struct class_member *members;
    int count;
};

// Each path is a progress file, a home or state folder, or a folder of those. A learner who is
// named twice is listed once, and two of one name go by their paths.
struct class_list class_read(const char *const *paths, int count);
void class_free(struct class_list *list);

#endif
