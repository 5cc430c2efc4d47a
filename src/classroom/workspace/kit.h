// The part of a workspace that marks it: the marker's source, a Makefile and a README.
#ifndef CLASSROOM_WORKSPACE_KIT_H
#define CLASSROOM_WORKSPACE_KIT_H

#include "classroom/checks/exercise.h"

// Writes the kit, or brings an older one up to date.
bool kit_write(struct exercise_set exercises, const char *folder, struct error *error);

#endif
