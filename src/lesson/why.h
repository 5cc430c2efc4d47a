// A step's longer explanation, which follows its "### Why".
#ifndef LESSON_WHY_H
#define LESSON_WHY_H

#include "lesson/illustration.h"
#include "lesson/outline.h"

enum {
    WHY_WIDTH = 72, // cells
    WHY_MAX_EQUATIONS = 100,
    WHY_MAX_ILLUSTRATIONS = 10,
};

struct why {
    struct markdown text; // a document, without the heading
    // Those in the text, in order. The `info` of each is its notes for lint, or NULL.
    const struct markdown **equations;
    struct illustration *illustrations;
    int equation_count, illustration_count;
};

bool why_starts(const struct markdown *block);
void why_parse(struct step *step, struct problems *problems); // once the rest of it is read
void why_free(struct why *why);                               // what it holds

// What a block of the text stands for; NULL if it is only text.
const struct illustration *why_illustration(const struct why *why, const struct markdown *block);

#endif
