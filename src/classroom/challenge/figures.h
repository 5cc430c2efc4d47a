// What a controller came to in an open challenge. Plain data, so that a verdict can carry it.
#ifndef CLASSROOM_CHALLENGE_FIGURES_H
#define CLASSROOM_CHALLENGE_FIGURES_H

#include <stdbool.h>

enum { GOAL_TIME, GOAL_ACCURACY, GOAL_EFFORT, CHALLENGE_GOALS };
enum { CASE_VALUES = 8 };

// One for each goal, and lower is better. Infinite if the run never settled, or blew up.
struct challenge_figures {
    double of[CHALLENGE_GOALS];
};

// A value for each parameter that the challenge varies.
struct challenge_case {
    double values[CASE_VALUES];
};

struct challenge_result {
    bool ran;                         // or the rest is zero
    struct challenge_figures figures; // each is the worst of any case
    struct challenge_case worst;      // the case of the figure that is highest against its goal
};

#endif
