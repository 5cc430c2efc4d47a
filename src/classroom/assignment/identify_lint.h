// Proving that an identify task can be done, and cannot be guessed.
#ifndef CLASSROOM_ASSIGNMENT_IDENTIFY_LINT_H
#define CLASSROOM_ASSIGNMENT_IDENTIFY_LINT_H

#include "classroom/assignment/identify.h"
#include "lesson/problems.h"

void identify_lint(const struct identify_task *task, struct problems *problems);

#endif
