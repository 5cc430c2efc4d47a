// What a student is told of an assignment. The caller frees each result.
#ifndef CLASSROOM_ASSIGNMENT_BRIEFING_H
#define CLASSROOM_ASSIGNMENT_BRIEFING_H

#include "classroom/assignment/assignment.h"

char *briefing_readme(const struct assignment *assignment);

// For data/NAME.md: the task's model without the rest of its file, which may give answers away.
// NULL for a scene that ships.
char *briefing_model(const struct identify_task *task);

#endif
