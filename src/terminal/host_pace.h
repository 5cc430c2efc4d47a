// Spaces the frames out on a busy host, so that the processors are free to answer keys.
//
// A process that wakes late has waited for a processor, as a key would have. Every copy of the
// tutor sees that for itself, and backs off as TCP does. Times are in seconds.
#ifndef TERMINAL_HOST_PACE_H
#define TERMINAL_HOST_PACE_H

// A zeroed struct is an idle host.
struct host_pace {
    double interval; // the least time between frames
};

void host_pace_woke(struct host_pace *pace, double lateness);

// The time to leave before the next frame, where `usual` would do on an idle host.
double host_pace_interval(const struct host_pace *pace, double usual);

#endif
