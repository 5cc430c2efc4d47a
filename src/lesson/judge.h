// Deciding, from runs, which prediction was right and which goals are met.
#ifndef LESSON_JUDGE_H
#define LESSON_JUDGE_H

#include "experiment/outcome.h"
#include "lesson/lesson.h"

struct trial {
    const struct setup *setup;
    const struct outcome *outcome;
};

struct setup judge_predicted(const struct step *step); // the step's setup with the change made
double judge_watched(const struct prediction *prediction, const struct outcome *outcome);

// The one choice that came true, or -1 if none or several did.
int judge_prediction(const struct prediction *prediction, struct trial before, struct trial now);

// A run that diverged meets no goal.
bool judge_goal(const struct challenge *challenge, int goal, struct trial now);
bool judge_challenge(const struct challenge *challenge, struct trial now);

// The metric or signal that a goal is about, to show its present value beside it. NULL if there
// is none, or if it would give a mystery away.
const struct quantity *judge_goal_figure(const struct challenge *challenge, int goal,
                                         struct trial now, double *value);

void change_apply(const struct change *change, struct setup *setup);

#endif
