// A child process under limits, for compiling or running a learner's code. For use inside a job.
// The limits catch accidents. They are not a security sandbox.
#ifndef CLASSROOM_MARKING_CONFINE_H
#define CLASSROOM_MARKING_CONFINE_H

#include "base/error.h"

#include <sys/types.h>

enum { CONFINE_FILE_MEGABYTES = 8 }; // for each file written, and for stdout and stderr together

struct allowance {
    int seconds;   // of processor time
    int silence;   // s that it may keep the parent waiting for one message
    int megabytes; // of memory, beyond what it inherits
    bool may_fork;
};

enum ending { ENDED_ITSELF, ENDED_CRASH, ENDED_BUSY, ENDED_SILENT, ENDED_FLOOD, ENDED_MEMORY };

struct confined {
    pid_t pid;
    int channel; // a socket: the child's end is JOB_CHANNEL
    int output;  // a file that holds what it printed
    struct allowance allowance;
    double deadline;
    bool broken, silent; // a message failed; because it never came
    enum ending ending;  // these two are set by confine_end
    int code;            // the exit status, or the signal of a crash
};

// Under root, gives the present folder to the user that confined processes run as.
bool confine_prepare(struct error *error);

bool confine_start(struct confined *child, struct allowance allowance, void (*run)(const void *),
                   const void *context, struct error *error);

// Once either of these has failed, both always do.
bool confine_send(struct confined *child, const void *bytes, size_t length);
bool confine_receive(struct confined *child, void *bytes, size_t length);

// Gives a child that has hung up the time to exit, then kills it and finds out how it ended.
void confine_end(struct confined *child);

off_t confine_printed(const struct confined *child); // how many bytes so far
void confine_add_output(struct buf *out, const struct confined *child, off_t from); // the start
void confine_close(struct confined *child);

#endif
