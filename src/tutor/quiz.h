// Questions asked one at a time: those of a step, or all that were missed.
#ifndef TUTOR_QUIZ_H
#define TUTOR_QUIZ_H

#include "base/number.h"
#include "lesson/course.h"
#include "progress/answers.h"
#include "tutor/page.h"

// What the runs say of one question.
struct quiz_key {
    int choice;    // the right one; or NONE
    double number; // or NaN
};

// A zeroed one asks nothing. The lessons must outlive it.
struct quiz {
    struct progress *progress;
    struct asked *items;
    int count, index;
    int answered, right; // so far
    bool is_review;

    // Of the present question.
    char *said; // the answer given, with marks; NULL until there is one
    bool was_right;
    const char *reply; // the author's, to that answer; or NULL
    struct quiz_key key;
};

// Each returns false, with the reason, if there is nothing to ask. A step's are those not yet
// answered, or else all of them.
bool quiz_open_step(struct quiz *quiz, const struct tutor *tutor, struct error *error);
bool quiz_open_review(struct quiz *quiz, struct progress *progress, const struct course *course,
                      struct error *error);
void quiz_close(struct quiz *quiz);

int quiz_unanswered(const struct tutor *tutor); // of the present step's questions
int quiz_choice_count(const struct quiz *quiz); // 0 if the answer is a number
const struct choice *quiz_choices(const struct quiz *quiz);

// Takes a choice's number, or the number asked for. Text that is neither is refused, and does not
// count as an answer.
bool quiz_answer(struct quiz *quiz, const char *typed, struct error *error);
bool quiz_next(struct quiz *quiz); // false after the last

// The caller frees each.
char *quiz_place(const struct quiz *quiz);   // "Question 1 of 3"
char *quiz_summary(const struct quiz *quiz); // for the end
struct page quiz_page(const struct quiz *quiz);

// For paper: all the step's questions, numbered, with no answers.
void quiz_add_printed(struct page *page, const struct step *step);

struct quiz_key quiz_key_of(const struct step *step, const struct question *question);

// For a question that is answered with a number. The caller frees each.
char *quiz_request(const struct question *question); // its unit and tolerance, in a sentence
char *quiz_amount(const struct question *question, struct number_text number); // with its unit

// How the learner stands with a step's prediction or challenge, and with its questions, as the
// contents says it. The first is "" if the step has neither; the caller frees the second.
const char *quiz_task_standing(const struct tutor *tutor, const struct step *step);
char *quiz_standing(const struct tutor *tutor, const struct step *step);

#endif
