// Marking one file. `make check`, the tutor and `mechtutor grade` all come through here.
#ifndef CLASSROOM_MARKING_MARK_H
#define CLASSROOM_MARKING_MARK_H

#include "classroom/checks/exercise.h"
#include "classroom/marking/job.h"
#include "classroom/marking/verdict.h"

enum { MARK_PRACTICE_SEED = 1, MARK_FILE_BYTES = 256 * 1024 };

struct attempt {
    const struct exercise *exercise;
    const struct buf *source; // the text of the learner's file
    const struct buf *others; // from mark_prepare
    uint64_t seed;
};

// Compiles, once, what every attempt is linked with.
bool mark_prepare(struct buf *others, struct verdict *failure);

// Reads a learner's file, or explains why it cannot be marked.
bool mark_read(const char *path, struct buf *source, struct verdict *failure);

// A job that marks a struct attempt, and the verdict at the start of its result.
void mark_work(const void *attempt, struct buf *result);
struct verdict mark_result(const struct job *job);

struct verdict mark_and_wait(const struct attempt *attempt);

// For use inside a job. It leaves the compiled library in the present folder.
struct verdict mark_here(const struct attempt *attempt);

#endif
