// How a class first answered each prediction.
#ifndef PROGRESS_POLL_H
#define PROGRESS_POLL_H

#include "lesson/course.h"
#include "progress/class.h"

struct poll_answer {
    const char *text; // as the learners' files have it
    int choice;       // its place in the prediction; -1 if the lesson no longer offers it
    bool right;       // as it was marked then
    int count;        // of those who gave it before they had seen the result
    int tried;        // of those who gave it after
};

struct poll {
    const struct lesson *lesson;
    const struct step *step;
    struct poll_answer *answers; // the commonest first
    int answer_count;
    int answered, missed; // by those who had not seen the result
    int order;            // in the course
};

struct polls {
    struct poll *all;
    int count;
};

// One for each prediction that anybody has answered, the most often missed first. They point into
// both arguments.
struct polls polls_take(const struct class_list *list, const struct course *course);
void polls_free(struct polls *polls);

#endif
