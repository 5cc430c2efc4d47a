// All the text of a step that a learner may read, part by part.
#ifndef LESSON_EXCERPTS_H
#define LESSON_EXCERPTS_H

#include "lesson/lesson.h"

enum excerpt_kind {
    EXCERPT_TEXT,     // the step's own
    EXCERPT_WHY,      // its longer explanation, which may give its task away
    EXCERPT_TASK,     // what a prediction or a challenge asks
    EXCERPT_OUTCOME,  // the explanation of a prediction or a challenge
    EXCERPT_FEEDBACK, // choices, replies and hints
    EXCERPT_QUESTION, // any part of a review question
    EXCERPT_MEANING,  // of a term or a symbol
};

struct excerpt_source {
    enum excerpt_kind kind;
    int line;                        // 0 if each node has its own
    const struct question *question; // that it is part of; or NULL
};

struct excerpt_reader {
    void (*read)(void *context, const struct markdown *tree, struct excerpt_source source);
    void *context;
};

void excerpts_each(const struct step *step, struct excerpt_reader reader);

#endif
