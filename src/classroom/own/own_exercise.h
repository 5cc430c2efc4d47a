// A teacher's own exercise, as a struct exercise like any other. See docs/own-exercises.md.
//
// Its material_starter, material_hint and material_check work as a built-in one's do. The check is
// C source that holds a table of cases and defines exercise_NAME, so a kit needs nothing more.
#ifndef CLASSROOM_OWN_OWN_EXERCISE_H
#define CLASSROOM_OWN_OWN_EXERCISE_H

#include "classroom/checks/exercise.h"

#define OWN_LESSON "course" // the lesson of each, so its file is exercises/course/NAME.c

bool own_exercise_is_folder(const char *path); // whether it is meant as one, right or wrong

// Reads the folder, and runs its solution and mistakes, confined. The result serves both to make a
// workspace and to grade: it marks with cases that its material_check does not have. NULL, with
// the first fault as "file:line: cause", if it cannot be used.
const struct exercise *own_exercise_load(const char *folder, struct error *error);

// Writes the exercise's texts into the workspace's kit/own/NAME/. Does nothing for a built-in one.
bool own_exercise_hand_out(const struct exercise *exercise, const char *workspace,
                           struct error *error);

// Reads those back, or is NULL. It is enough for the task, hints, a reset and kit_write. It has no
// solution, and cannot mark.
const struct exercise *own_exercise_in_workspace(const char *workspace, const char *name);
char **own_exercise_names(const char *workspace); // of those handed out, as file_list

void own_exercise_free(const struct exercise *exercise); // does nothing for NULL or a built-in one

#endif
