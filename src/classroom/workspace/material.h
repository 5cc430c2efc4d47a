// The texts of an exercise. The caller frees each result that is not const.
#ifndef CLASSROOM_WORKSPACE_MATERIAL_H
#define CLASSROOM_WORKSPACE_MATERIAL_H

#include "classroom/checks/exercise.h"

const char *material_starter(const struct exercise *exercise);
const char *material_check(const struct exercise *exercise); // the source of its checks
char *material_title(const struct exercise *exercise);
char *material_hint(const struct exercise *exercise, int index); // NULL past the last
char *material_solved(const struct exercise *exercise);          // the starter, completed

#endif
