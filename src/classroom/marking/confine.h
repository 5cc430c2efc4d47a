// A child process under limits, for compiling or running a learner's code. For use inside a job.
// The limits catch accidents. They are not a security sandbox.
#ifndef CLASSROOM_MARKING_CONFINE_H
#define CLASSROOM_MARKING_CONFINE_H

#include "base/error.h"

#include <sys/types.h>

enum {
    CONFINE_FILE_MEGABYTES = 8, // for each file written, and for stdout and stderr together
    CONFINE_FOLDER_MEGABYTES = 16,
    CONFINE_FOLDER_FILES = 500,
};

// Statuses with which a child says that it was refused memory, or that the machine failed it. For
// the second, the last line that it printed is the cause.
enum { CONFINE_EXIT_MEMORY = 121, CONFINE_EXIT_TROUBLE = 122 };

struct allowance {
    int seconds;   // of processor time
    int silence;   // s that it may sleep while the parent waits for one message
    int megabytes; // of memory, beyond what it inherits
    bool may_fork;
    int room; // times the limits on files, above
};

enum ending {
    ENDED_ITSELF,
    ENDED_CRASH,
    ENDED_KILLED, // by a signal that usually comes from outside
    ENDED_BUSY,
    ENDED_SILENT,
    ENDED_FLOOD,
    ENDED_FILES,
    ENDED_MEMORY,
    // The rest are never the child's fault.
    ENDED_STALLED, // it was not given the time to run
    ENDED_ULIMIT,  // at an inherited limit, lower than its allowance
    ENDED_TROUBLE,
};

struct confined {
    pid_t pid;
    int channel; // a socket: the child's end is JOB_CHANNEL
    int output;  // a file that holds what it printed
    struct allowance allowance;
    double started;               // s, by clock_now
    bool broken, silent, stalled; // a message failed; because it slept; because it could not run
    enum ending ending;           // these two are set by confine_end
    int code;                     // the exit status, or the signal of a crash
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

// If the machine, and not the child, was the reason that it ended, sets the cause.
bool confine_trouble(const struct confined *child, struct error *cause);

off_t confine_printed(const struct confined *child); // how many bytes so far
void confine_add_output(struct buf *out, const struct confined *child, off_t from); // the start
void confine_close(struct confined *child);

#endif
