// What a student is told of an assignment.
#ifndef CLASSROOM_ASSIGNMENT_BRIEFING_H
#define CLASSROOM_ASSIGNMENT_BRIEFING_H

#include "classroom/assignment/assignment.h"

char *briefing_readme(const struct assignment *assignment); // the caller frees it

#endif
