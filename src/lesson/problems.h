// What is wrong with a lesson file, in order of line.
#ifndef LESSON_PROBLEMS_H
#define LESSON_PROBLEMS_H

#include "base/error.h"

enum { PROBLEMS_MAX = 1000 }; // later ones are counted but not kept

struct problem {
    int line;
    bool warning;
    char *text;
};

// A zeroed struct is an empty list.
struct problems {
    struct problem *list;
    int count;
    int errors, warnings;
};

// Returns false, so that a caller can `return problems_add(...)`.
bool problems_add(struct problems *problems, int line, const char *format, ...) PRINTF_LIKE(3);
void problems_warn(struct problems *problems, int line, const char *format, ...) PRINTF_LIKE(3);

// True if there is no error; otherwise sets the first as "path:line: message".
bool problems_none(const struct problems *problems, const char *path, struct error *error);

void problems_free(struct problems *problems);

#endif
