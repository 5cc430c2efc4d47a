// Proves that each line of a Why follows from those before it. docs/explaining.md has the rules.
#ifndef LINT_ALGEBRA_H
#define LINT_ALGEBRA_H

#include "lesson/lesson.h"
#include "lesson/problems.h"

enum { ALGEBRA_MAX_WORK = 30000000 }; // symbols looked up, in all of a lesson

enum standing { STANDING_PROVED, STANDING_GIVEN, STANDING_UNCHECKED, STANDING_FALSE, STANDINGS };

// What became of each relation. A zeroed one is empty.
struct algebra {
    struct algebra_entry {
        enum standing standing;
        int line;
        char *text;
    } * entries;
    int count;
    int totals[STANDINGS];
    long work;
};

void algebra_check(const struct step *step, struct algebra *algebra, struct problems *problems);
void algebra_free(struct algebra *algebra);

#endif
