// Filling in one column of the roster's own file, to upload to the site that it came from.
#ifndef CLASSROOM_GRADING_GRADEBOOK_H
#define CLASSROOM_GRADING_GRADEBOOK_H

#include "classroom/grading/cohort.h"

struct gradebook {
    const char *heading; // that the teacher asked for, or NULL
    double out_of;       // what the marks are scaled to; 0 to leave them as they are
    bool overwrite;      // marks that are there already

    int column; // set by gradebook_prepare
    char decimal_mark;
};

// Finds the column, or adds it to a plain list. It fails if the site has another maximum than
// `points`, the work's total, and `out_of` does not say what to do.
bool gradebook_prepare(struct gradebook *gradebook, struct roster *roster, double points,
                       struct error *error);

// Sets the cells from a cohort that was matched with this roster, and adds lines on what it did.
void gradebook_fill(const struct gradebook *gradebook, struct roster *roster,
                    const struct cohort *cohort, struct buf *summary);

#endif
