// Which student of a roster a submission is from.
#ifndef CLASSROOM_GRADING_MATCHING_H
#define CLASSROOM_GRADING_MATCHING_H

#include "classroom/grading/cohort.h"

// Gives the cohort a row for each student of the roster, in its order, and after them a row for
// each submission that matches nobody. Call it before marking. It fails if the download is
// from one site and the roster from the other.
bool matching_apply(struct cohort *cohort, const struct roster *roster, struct error *error);

#endif
