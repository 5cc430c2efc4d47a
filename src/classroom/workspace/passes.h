// How `make check` tells the tutor what has passed: an empty file for each exercise, which stays
// until the pass is saved in the learner's progress.
#ifndef CLASSROOM_WORKSPACE_PASSES_H
#define CLASSROOM_WORKSPACE_PASSES_H

#include "base/error.h"

bool passes_add(const char *workspace, const char *exercise, struct error *error);
char **passes_list(const char *workspace);    // as file_list
uint64_t passes_stamp(const char *workspace); // as file_stamp
void passes_remove(const char *workspace, const char *exercise);

#endif
