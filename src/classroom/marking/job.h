// Work done in another process, in a temporary folder, with nothing left behind.
#ifndef CLASSROOM_MARKING_JOB_H
#define CLASSROOM_MARKING_JOB_H

#include "base/error.h"

#include <sys/types.h>

// A zeroed job is a finished one with no result.
struct job {
    pid_t keeper;      // 0 once it has finished
    int channel;       // readable when job_done has something to collect
    struct buf result; // short or empty if the work was cut off
    int setup_error;   // once it has finished: the errno that kept the work from starting, or 0
};

// Runs in an empty folder, with no terminal and none of the caller's files open.
typedef void job_work(const void *context, struct buf *result);

const char *job_folder(void); // where the temporary folders are made

// False if that is missing, or programs may not run from it: waiting would not cure either.
bool job_folder_usable(struct error *error);

bool job_start(struct job *job, job_work *work, const void *context, struct error *error);
bool job_done(struct job *job); // never waits
void job_wait(struct job *job);
void job_free(struct job *job); // ends the work, and every process descended from it

enum { JOB_CHANNEL = 3 };

// For a new process: `output` becomes stdout and stderr, `channel` becomes JOB_CHANNEL, stdin is
// empty, and every other file is closed.
bool job_keep_only(int output, int channel);

bool job_send(int channel, const void *bytes, size_t length);

#endif
