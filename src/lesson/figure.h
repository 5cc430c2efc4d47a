// Numbers as they stand in a lesson's text.
#ifndef LESSON_FIGURE_H
#define LESSON_FIGURE_H

#include "base/error.h"

struct figure {
    double value;
    double last_digit; // its worth: 0.01 for 1.65
    int digits;        // significant
};

// The length of the figure that `text` starts with, such as -1.65, 0,5 or 2e-3; or 0.
size_t figure_length(const char *text);

// The next figure at or after `from` in `text` that is not part of a name, such as l1; or NULL.
const char *figure_find(const char *text, const char *from);

bool figure_parse(const char *text, struct figure *figure, struct error *error);
bool figure_matches(struct figure figure, double value); // rounded to its last digit

#endif
