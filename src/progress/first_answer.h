// A learner's first answer to each prediction, which outlasts a reset of its lesson.
#ifndef PROGRESS_FIRST_ANSWER_H
#define PROGRESS_FIRST_ANSWER_H

#include "progress/facts.h"
#include "progress/progress.h"

struct first_answer {
    const char *text; // of the choice, valid as progress_get's result is; "" if there is none yet
    bool right;
    bool tried; // the learner had already seen what the change does
};

struct first_answer first_answer_get(const struct progress *progress, const char *lesson,
                                     const char *step);

// The learner has seen what the change does. That matters only before the first answer.
void first_answer_note_tried(struct progress *progress, const char *lesson, const char *step);

// Adds to `kept` the facts that save the first answers in `facts` from a reset of the lesson.
void first_answers_keep(const struct facts *facts, const char *lesson, struct facts *kept);

#endif
