// Reading an identify block.
#ifndef CLASSROOM_ASSIGNMENT_IDENTIFY_PARSE_H
#define CLASSROOM_ASSIGNMENT_IDENTIFY_PARSE_H

#include "classroom/assignment/identify.h"
#include "lesson/outline.h"

// `folder` is the assignment's, and is empty or ends in '/'. The task must be freed even if this
// fails.
bool identify_parse(struct identify_task *task, const struct piece *piece, const char *folder,
                    struct problems *problems);
void identify_free(struct identify_task *task);

bool identify_parse_points(const char *text, double *points, struct error *error);

#endif
