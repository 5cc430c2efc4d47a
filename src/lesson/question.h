// A review question, and deciding from runs what its answer is.
#ifndef LESSON_QUESTION_H
#define LESSON_QUESTION_H

#include "lesson/figure.h"
#include "lesson/goals.h"

enum { STEP_MAX_QUESTIONS = 20 };

// A wrong number that is likely.
struct slip {
    struct formula *value;
    char *reply;
    int line;
};

struct question {
    char *name; // unique in the step: progress is saved under it
    char *text, *explanation;
    struct setup setup; // of the run that decides it
    int line;

    struct choice *choices; // two to nine; or none, if it is answered with a number
    int choice_count;
    int expected; // as for a prediction

    struct formula *answer; // or NULL
    char *unit;             // may be empty
    double within;          // in that unit; or, if `relative`, as a share of the answer
    bool relative;
    struct figure stated; // the answer that the author wrote for, which only lint reads
    bool has_expect;
    struct slip *slips;
    int slip_count;
};

void question_free(struct question *question); // what it holds

// Reads a number, with the question's unit or without. Any other unit is refused.
bool question_read_number(const struct question *question, const char *text, double *value,
                          struct error *error);

bool question_accepts(const struct question *question, double given, double wanted);

#endif
