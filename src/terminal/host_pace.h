// Spaces the frames out on a busy host, so that the processors are free to answer keys.
//
// A process that waits for a processor to draw a frame would wait as long to answer a key. Every
// copy of the tutor sees that for itself, and backs off as TCP does. Times are in seconds.
#ifndef TERMINAL_HOST_PACE_H
#define TERMINAL_HOST_PACE_H

// A zeroed struct is an idle host.
struct host_pace {
    double interval; // the least time between frames
    int calm;        // wakings since the last late one
};

// For each waking: how long the process waited for a processor before it had done its work.
void host_pace_note(struct host_pace *pace, double lateness);

// The time to leave before the next frame, where `usual` would do on an idle host.
double host_pace_interval(const struct host_pace *pace, double usual);

#endif
