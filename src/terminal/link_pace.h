// Decides when a frame may be sent, so that frames never queue up on a slow link.
//
// The kernel cannot see the buffers of sshd or the network, but the terminal can: each frame ends
// in a query, and the reply says that the frame is on the screen. Times are in seconds.
#ifndef TERMINAL_LINK_PACE_H
#define TERMINAL_LINK_PACE_H

#include <stdbool.h>

enum { PACE_MOST_FRAMES = 128 };

struct pace_frame {
    double sent_at;
    double bytes;
    double flight; // unanswered bytes once it was sent, its own included
    bool jumped;   // sent while the window was full
};

// A zeroed struct is a link that has not answered yet.
struct pace {
    struct pace_frame frames[PACE_MOST_FRAMES]; // unanswered, oldest first
    int count;
    bool answers;      // the terminal replies to queries
    int silences;      // times in a row that replies were given up on
    double round_trip; // with nothing queued
    double window;     // bytes that may be unanswered
    double busy_until; // without replies: when a slow link would have sent everything
    double urgent_at;  // without replies: when a key last asked for a frame
    double paid_at;    // when the budget will have covered the animation so far
};

void pace_sent(struct pace *pace, double now, double bytes, bool queried);
void pace_replied(struct pace *pace, double now);

// How long until a frame may be sent if no reply comes first; 0 if it may be now.
double pace_delay(struct pace *pace, double now, bool urgent);

// However fast the link, animation keeps to a budget that grows with the screen, since a class
// shares its host's line. The delay is until the next frame of it may be sent.
void pace_spend(struct pace *pace, double now, double bytes, int cells);
double pace_budget_delay(const struct pace *pace, double now);

// How much longer the replies that are owed are worth waiting for; 0 if none is.
double pace_patience(const struct pace *pace, double now);
void pace_forget(struct pace *pace); // stops expecting them

#endif
