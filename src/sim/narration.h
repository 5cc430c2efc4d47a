// A scene's run in words, and what the scenes share to tell one.
#ifndef SIM_NARRATION_H
#define SIM_NARRATION_H

#include "base/number.h"
#include "sim/recording.h"

#define NARRATION_STILL 5e-4 // in any unit here, too little to see

struct scene_narration {
    // For a run that did not diverge: no capital to start with, and no full stop.
    void (*tell)(struct buf *out, const struct recording *run);
    // Or NULL. In its place, for a scene that has no story of its own and a step that plots a
    // signal.
    void (*tell_of)(struct buf *out, const struct recording *run, int signal);
};

// By name, which the scene must have.
double narration_param(const struct recording *run, const char *name);
double narration_metric(const struct recording *run, const char *name);
double narration_final(const struct recording *run, const char *signal);

struct number_text narration_number(double value);
void narration_add_settling(struct buf *out, const struct recording *run); // ", and settles ..."

// ". The motor is at its limit for 2 s", if it ever is.
void narration_add_limit(struct buf *out, const struct recording *run, const char *motor);
void narration_add_jitter(struct buf *out, const struct recording *run); // if there is noise

#endif
