// What `make check` worked out before, kept in .build/remembered/ with a hash of all that decided
// it. Whatever cannot be kept or read back is worked out again.
#ifndef CLASSROOM_WORKSPACE_REMEMBERED_H
#define CLASSROOM_WORKSPACE_REMEMBERED_H

#include "classroom/marking/mark.h"

// `context` stands for the kit and the compiler.

bool remembered_verdict(const char *context, const struct attempt *attempt,
                        struct verdict *verdict);
// Keeps it only if the file's text decided it.
void remembered_keep(const char *context, const struct attempt *attempt,
                     const struct verdict *verdict);

// The last answer that was read for the recording with this label. It outlives answers.txt, which
// is lost if another week's folder is copied over this one.
bool remembered_answer(const char *task, const char *label, double *answer);
void remembered_keep_answer(const char *task, const char *label, double answer);

bool remembered_prepare(const char *context, struct buf *others,
                        struct verdict *failure); // as mark_prepare

#endif
