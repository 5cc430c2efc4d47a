// A run with its frames. It is made a slice at a time, so that it never holds up a key.
#ifndef SIM_RECORDING_H
#define SIM_RECORDING_H

#include "sim/frames.h"
#include "sim/outcome.h"

// A long run keeps one frame in every few steps, but all of its first steps, which are all there
// is to see of most blow-ups.
enum { RECORDING_MAX_FRAMES = 1200, RECORDING_FINE_START = 60 };

// What a signal does at every step, of which the frames may show little.
struct signal_record {
    struct range whole, interval; // the second is since the latest frame
    double start;                 // at that frame
    unsigned missed;              // a bit for each of the latest intervals that hid a swing
    double hidden;                // the largest swing among many that were hidden; or 0
};

struct recording {
    struct frames frames;   // has at least its first frame
    struct outcome outcome; // until done: no metrics, and the first frame's signals
    struct signal_record signals[SCENE_MAX_VALUES]; // kept for a model only
    bool done;
    struct sim *sim;   // NULL once done
    long stride;       // steps from frame to frame
    bool repeatable;   // its skipped steps can be run again; not so if another process made it
    struct sim *rerun; // runs again to a step that the frames skipped; or NULL
};

void recording_start(struct recording *recording, const struct setup *setup);
void recording_advance(struct recording *recording, double seconds); // about that much work
void recording_finish(struct recording *recording);
void recording_free(struct recording *recording); // a zeroed one too

// A sentence, if a signal of a model swings too fast for the frames to show it.
void recording_add_aliasing(struct buf *out, const struct recording *recording);

// A skipped step is got back by running again. It takes the place of the frame before it.
bool recording_lacks(const struct recording *recording, double time);
void recording_rerun(struct recording *recording, double time, double seconds); // of work
// The time one step on or back; one frame, if the run cannot be repeated.
double recording_neighbour(const struct recording *recording, double time, int direction);

#endif
