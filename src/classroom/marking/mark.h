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

// Work that is left unmarked is tried this many times in all.
enum { MARK_TRIES = 4 };
bool mark_is_worth_retrying(const struct verdict *verdict);

// After that many tries: false if there should be no more, or else true after a pause.
bool mark_wait_to_retry(const struct verdict *verdict, int tries);

// Compiles, once, what every attempt is linked with.
bool mark_prepare(struct buf *others, struct verdict *failure);

// Reads a learner's file, or explains why not. One that is there and unreadable is unmarked.
bool mark_read(const char *path, struct buf *source, struct verdict *failure);

// A hash that skips white space, so that line endings change nothing.
uint64_t mark_fingerprint(const char *text);

// A job that marks a struct attempt, and the verdict at the start of its result.
void mark_work(const void *attempt, struct buf *result);
struct verdict mark_result(const struct job *job);

struct verdict mark_once(const struct attempt *attempt);
struct verdict mark_and_wait(const struct attempt *attempt); // tries again if it is unmarked

// For use inside a job. It leaves the compiled library in the present folder.
struct verdict mark_here(const struct attempt *attempt);

#endif
