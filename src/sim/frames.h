// A run, kept as frames. Pictures and plots draw from it alone, so any moment can be shown.
#ifndef SIM_FRAMES_H
#define SIM_FRAMES_H

#include "sim/setup.h"

// A body at one moment. It is kept to 7 digits, which halves the memory it takes; the first body's
// place is exact.
struct pose {
    vec2 position;  // m, of the centre
    double angle;   // rad
    double command; // what was asked of its motor, if the scene says
};

// Only the first bodies have their kinetics kept: for every link they would double a chain's
// frames.
enum { FRAMES_KINETIC_BODIES = 2 };

// The force and torque are what the scene's motors, fins, friction and pushes put on a body for the
// step that starts then: not gravity, air drag, pins or contacts. A picture draws these, or a
// signal, and calls no control law.
struct kinetics {
    vec2 velocity; // m/s
    double spin;   // rad/s
    vec2 force;    // N
    double torque; // N m, about the centre
};

// A frame is `width` doubles: the time, the scene's signals, an origin, the poses, the kinetics.
struct frames {
    struct setup setup;
    double constants[SCENE_MAX_VALUES];
    double *values;
    size_t width;
    int count, bodies;
};

struct sim;

void frames_start(struct frames *frames, const struct sim *sim, int capacity);
void frames_add(struct frames *frames, const struct sim *sim); // adds the present as a frame
void frames_replace(struct frames *frames, int frame,
                    const struct sim *sim); // in place of that one
void frames_free(struct frames *frames);

bool frames_equal(const struct frames *a, const struct frames *b);     // frame for frame
double frames_constant(const struct frames *frames, const char *name); // NaN if it has none
double frames_time(const struct frames *frames, int frame);
double frames_last_time(const struct frames *frames);
const double *frames_signals(const struct frames *frames, int frame);
struct pose frames_pose(const struct frames *frames, int frame, int body);
struct kinetics frames_kinetics(const struct frames *frames, int frame, int body);
int frames_index_at(const struct frames *frames, double time); // the last one not after `time`

#endif
