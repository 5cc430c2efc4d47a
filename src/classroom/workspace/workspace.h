// A student's folder: exercises/LESSON/NAME.c, and the kit with which `make check` marks them.
#ifndef CLASSROOM_WORKSPACE_WORKSPACE_H
#define CLASSROOM_WORKSPACE_WORKSPACE_H

#include "classroom/checks/exercise.h"

bool workspace_is_one(const char *folder);

// The present folder if it is a workspace or inside one, else $MECHTUTOR_WORKSPACE, else one in
// the learner's state folder. It may not exist yet. The caller frees it. NULL if there is no home.
char *workspace_find(struct error *error);

char *workspace_file(const char *folder, const struct exercise *exercise); // the caller frees it

// Makes the workspace, or adds what it lacks. Only kit/ is ever overwritten.
// Returns how many exercises were added, or -1.
int workspace_make(struct exercise_set exercises, const char *folder, bool solved,
                   struct error *error);

// Puts the starter back. Any work is first saved in `*backup`, which the caller frees.
bool workspace_reset(struct exercise_set exercises, const char *folder,
                     const struct exercise *exercise, char **backup, struct error *error);

#endif
