// The step's measured figures: before, now and by theory.
#ifndef TUTOR_COMPARISON_H
#define TUTOR_COMPARISON_H

#include "lesson/lesson.h"
#include "sim/recording.h"

// The runs being compared.
struct comparison {
    const struct step *step;
    const struct recording *now;
    const struct recording *before; // or NULL
    const char *before_name;
    bool to_match; // `before` is a mystery or a reference, and not the baseline
};

bool comparison_is_change(struct comparison runs); // `before` is the baseline, not a run to match

bool comparison_has_theory(struct comparison runs, int rows); // in the first so many of the table

// Headings in the first row, over whatever is there, then as many figures as fit.
void comparison_draw(struct grid area, struct comparison runs, bool unicode);

void comparison_add_words(struct buf *out, struct comparison runs); // a sentence a line

#endif
