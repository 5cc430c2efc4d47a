// Reading the `exercise` block of an exercise.md.
#ifndef CLASSROOM_OWN_SETTINGS_H
#define CLASSROOM_OWN_SETTINGS_H

#include "classroom/own/folder.h"

// Sets the checks, units, tolerance and hints. The solution's inputs must be known.
void own_settings_read(struct own_folder *own);

// Whether the file has an exercise block, or is beside a solution and has no step of a lesson.
bool own_settings_fit(const char *path, bool has_solution);

#endif
