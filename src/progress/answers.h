// The record of a learner's answers to predictions and review questions.
#ifndef PROGRESS_ANSWERS_H
#define PROGRESS_ANSWERS_H

#include "lesson/question.h"
#include "progress/progress.h"

// One thing that is asked.
struct asked {
    const struct lesson *lesson;
    const struct step *step;
    const struct question *question; // NULL for the step's prediction
};

enum answer_record {
    ANSWER_OPEN,
    ANSWER_RIGHT,
    ANSWER_MISSED,
    ANSWER_RIGHT_LATER,
    ANSWER_RECORD_COUNT
};

// In both, a NULL `progress` is one with nothing in it.
enum answer_record answers_record(const struct progress *progress, struct asked asked);
// Whether the step has a prediction not yet made, or a challenge neither met nor given away.
bool answers_task_open(const struct progress *progress, const struct lesson *lesson,
                       const struct step *step);

// The first answer stays. After a wrong one, the first that is right is kept beside it.
void answers_note(struct progress *progress, struct asked asked, const char *answer, bool right);

struct answer_counts {
    int of[ANSWER_RECORD_COUNT];
};

struct answer_counts answers_to_questions(const struct progress *progress,
                                          const struct lesson *lesson, const struct step *step);
int answers_missed(const struct progress *progress, const struct lesson *lesson); // of both kinds

#endif
