// A student's folder: exercises/LESSON/NAME.c, and the kit with which `make check` marks them.
#ifndef CLASSROOM_WORKSPACE_WORKSPACE_H
#define CLASSROOM_WORKSPACE_WORKSPACE_H

#include "classroom/checks/exercise.h"

bool workspace_is_one(const char *folder);

// The present folder if it is a workspace or inside one, else $MECHTUTOR_WORKSPACE, else one in
// the learner's state folder. It may not exist yet. The caller frees it. NULL if there is no home.
char *workspace_find(struct error *error);

// The same, but a workspace that was not given this exercise is passed over.
char *workspace_find_for(const struct exercise *exercise, struct error *error);

// `exercises`, and then the teacher's own that were handed out to this workspace.
struct exercise_set workspace_exercises(struct exercise_set exercises, const char *folder);
void workspace_exercises_free(struct exercise_set exercises);
int workspace_count(const char *folder); // of the exercises that it was given

// Fails for someone's own project, whose `make check` would not be ours.
bool workspace_is_free(const char *folder, struct error *error);

char *workspace_file(const char *folder, const struct exercise *exercise); // the caller frees it

// Makes the workspace, or adds what it lacks of the exercises and files that it was given. Only
// kit/ is ever overwritten. Returns how many exercises were added, or -1.
int workspace_make(struct exercise_set exercises, const char *folder, bool solved,
                   struct error *error);

// Puts the starter back. Any work is first saved in `*backup`, which the caller frees.
bool workspace_reset(struct exercise_set exercises, const char *folder,
                     const struct exercise *exercise, char **backup, struct error *error);

#endif
