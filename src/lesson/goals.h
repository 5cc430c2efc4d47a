// Deciding, from runs, which prediction was right and which goals are met.
#ifndef LESSON_GOALS_H
#define LESSON_GOALS_H

#include "lesson/lesson.h"
#include "sim/outcome.h"

struct trial {
    const struct setup *setup;
    const struct outcome *outcome;
};

struct setup prediction_setup(const struct step *step); // the step's setup with the change made
double prediction_watched(const struct prediction *prediction, const struct outcome *outcome);

// The one choice that came true, or -1 if none or several did.
int choices_right(const struct choice *choices, int count, struct trial before, struct trial now);
int prediction_right_choice(const struct prediction *prediction, struct trial before,
                            struct trial now);

// A run that diverged, passed a stability limit or was impossible meets no goal.
bool goal_is_met(const struct challenge *challenge, int goal, struct trial now);
bool challenge_is_met(const struct challenge *challenge, struct trial now);

// The metric or signal that a goal is about, to show its present value beside it. NULL if there
// is none, or if it would give a mystery away.
const struct quantity *goal_figure(const struct challenge *challenge, int goal, struct trial now,
                                   double *value);

void change_apply(const struct change *change, struct setup *setup);

#endif
