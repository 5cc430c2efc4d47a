// A learner's best attempt at an open challenge, kept in their progress.
#ifndef CLASSROOM_SESSION_BEST_H
#define CLASSROOM_SESSION_BEST_H

#include "classroom/challenge/figures.h"
#include "classroom/checks/exercise.h"
#include "tutor/page.h"

// The figures of the present step's best attempt. False if there is none.
bool best_read(const struct tutor *tutor, const struct exercise *exercise,
               struct challenge_figures *best);

// Keeps the figures if they are the best so far. The three stay together, since one alone is easily
// bettered at the cost of the others: a pass beats a miss, and then the lower sum of each figure
// over its goal wins.
void best_offer(struct tutor *tutor, const struct exercise *exercise, struct challenge_figures now);

void best_add_line(struct page *page, const struct exercise *exercise,
                   struct challenge_figures best);

#endif
