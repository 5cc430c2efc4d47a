// The actions that both front ends share, with what an open exercise changes in them.
#ifndef CLASSROOM_SESSION_EXERCISE_ACTIONS_H
#define CLASSROOM_SESSION_EXERCISE_ACTIONS_H

#include "classroom/session/exercise_view.h"
#include "tutor/actions.h"

// Runs the handler in the action's row, if it has one. No exercise need be open.
void exercise_act(struct exercise_view *view, struct tutor *tutor, struct request request);

// Says whose function a sweep runs, if an exercise is open.
void exercise_note_sweep(const struct exercise_view *view, struct tutor *tutor);

// The solution of the open exercise, or else the law behind the step; the caller frees it.
// NULL if there is neither, and the tutor's message then says so.
char *exercise_code(const struct exercise_view *view, struct tutor *tutor);

#endif
