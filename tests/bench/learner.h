// A copy of the tutor on a pty of its own, with a stopwatch on its answers.
#ifndef BENCH_LEARNER_H
#define BENCH_LEARNER_H

#include "support/emulator.h"

#include <sys/types.h>

struct learner {
    pid_t pid;
    int master;
    struct emulator screen;
    long bytes, frames;    // each frame ends in a query, and is counted by that
    const char *awaited;   // text that will show that the last key was answered; NULL once it has
    double asked_at, took; // s
};

// Runs `mechtutor open LESSON 1`, or the menu for NULL, with progress kept under `folder`.
void learner_start(struct learner *learner, const char *folder, const char *lesson);
void learner_stop(struct learner *learner);

void learner_press(struct learner *learner, const char *keys, const char *awaited);
void learners_pump(struct learner *learners, int count, double seconds); // at most that long
double learner_wait(struct learner *learner);                            // returns `took`

double learner_cpu(const struct learner *learner);        // s used so far
double learner_memory(const struct learner *learner);     // MiB resident
double learner_own_memory(const struct learner *learner); // of that, what no other shares

#endif
