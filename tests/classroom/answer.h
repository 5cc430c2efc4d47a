// Writing and marking a student's answer.
#ifndef TESTS_CLASSROOM_ANSWER_H
#define TESTS_CLASSROOM_ANSWER_H

#include "classroom/marking/mark.h"

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in: %.1500s", part, text)

const struct exercise *answer_exercise(const char *name);

// The starter with `body` for its function's body, and the system's headers. The caller frees it.
char *answer_source(const char *name, const char *body);
// A body that gives `value` for every part of the result. The caller frees it.
char *answer_filled(const char *name, const char *value);
void answer_write(const char *path, const char *name, const char *body);

struct verdict answer_mark_source(const char *name, const char *source, uint64_t seed);
struct verdict answer_mark(const char *name, const char *body);

#endif
