// The exercise that a step leads to, while the learner works on it.
#ifndef CLASSROOM_SESSION_EXERCISE_VIEW_H
#define CLASSROOM_SESSION_EXERCISE_VIEW_H

#include "classroom/session/exercise_session.h"
#include "tutor/page.h"

struct exercise_view {
    struct exercise_session *session; // NULL when no exercise is open
    struct tutor *tutor;              // which shows this exercise's runs while it is open
    struct recording reference;
    bool checking, checked;
    int hints;
};

// On failure the tutor's message says why.
bool exercise_view_open(struct exercise_view *view, struct tutor *tutor);
void exercise_view_close(struct exercise_view *view); // a zeroed one too

char *
exercise_view_editor(const struct exercise_view *view); // a shell command; the caller frees it

void exercise_view_check(struct exercise_view *view, struct tutor *tutor); // returns at once
bool exercise_view_poll(struct exercise_view *view,
                        struct tutor *tutor); // true as a check finishes
void exercise_view_hint(struct exercise_view *view);

struct page exercise_view_page(const struct exercise_view *view);

#endif
