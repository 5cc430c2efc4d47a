// The conversation with the terminal: frames and queries out, keys and replies in.
#ifndef TERMINAL_LINE_H
#define TERMINAL_LINE_H

#include "base/buf.h"
#include "terminal/input.h"
#include "terminal/link_pace.h"

// A zeroed struct is a quiet line.
struct line {
    struct pace pace;
    bool gone;

    struct buf out; // add to it, then call line_send
    size_t written;
    int queries; // in `out`

    struct input input;
    struct event *events;
    int event_count, events_taken;
    bool dropping; // input, until the next report
};

void line_free(struct line *line);

void line_send(struct line *line, bool query); // as much as the device takes now; the rest later
bool line_is_held(const struct line *line);    // by Ctrl-S, or by full buffers

// Waits for up to `seconds`, or for ever if negative, for a signal or for bytes to move.
void line_wait(struct line *line, double seconds);
struct event line_take_event(struct line *line); // EVENT_NONE if there is none

// Drops all that has been typed so far, even what is still on the link.
void line_drop_input(struct line *line);

// These two are async-signal-safe, and wait no longer than `seconds` at a time.
// Finishes writing, and then sends `text`.
void line_finish(struct line *line, const char *text, bool query, double seconds);
// Reads the replies still owed, so that the next program does not.
void line_settle(struct line *line, double seconds);

#endif
