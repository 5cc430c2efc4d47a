// The terms that a lesson sets in bold, with their meanings.
#ifndef LESSON_GLOSSARY_H
#define LESSON_GLOSSARY_H

#include "lesson/excerpts.h"

struct glossary_term {
    char *name;    // prose, as it is written
    char *meaning; // prose
    const struct lesson *lesson;
    int step;
    enum excerpt_kind source; // of the meaning
};

// A zeroed one is empty.
struct glossary {
    struct glossary_term *terms; // in alphabetical order, and then in that of their adding
    int count;
};

// Adds each term once, from the step that first has it or gives its meaning.
void glossary_add(struct glossary *glossary, const struct lesson *lesson);
void glossary_free(struct glossary *glossary);

#endif
