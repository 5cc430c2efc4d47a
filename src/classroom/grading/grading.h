// Marking a whole class, several files at a time. Identical files are marked once.
#ifndef CLASSROOM_GRADING_GRADING_H
#define CLASSROOM_GRADING_GRADING_H

#include "classroom/grading/cohort.h"

// Not the students' seed, so the cases that count are not the ones that they have seen.
enum { GRADING_SEED = 2, GRADING_MAX_JOBS = 64 };

struct submitted_file;

struct grading {
    bool *chosen; // for each of the cohort's exercises; grading_free frees it
    uint64_t seed;
    struct siphash_key secret;             // of an assignment that has identify tasks
    int jobs;                              // at once
    void (*progress)(int done, int total); // or NULL

    struct submitted_file *files; // these own the verdicts in the students' sheets
    int file_count;
};

// Gathers and marks every student's files. Trouble with the machine leaves a file unmarked if it
// lasts, and it fails if this machine cannot mark at all.
bool grading_run(struct grading *grading, struct cohort *cohort, struct error *error);
void grading_free(struct grading *grading);

#endif
