// The conversation with the terminal: frames and queries out, keys and replies in.
#ifndef TERMINAL_LINE_H
#define TERMINAL_LINE_H

#include "base/buf.h"
#include "terminal/keys.h"
#include "terminal/link_pace.h"

// A zeroed struct is a quiet line.
struct line {
    struct pace pace;
    bool gone;

    struct buf out; // add to it, then call line_send
    size_t written;
    int queries; // in `out`

    struct key_decoder keys;
    double last_byte_at;
    uint32_t *typed;
    int typed_count, typed_taken;
};

void line_free(struct line *line);

void line_send(struct line *line, bool query); // as much as the device takes now; the rest later
bool line_is_held(const struct line *line);    // by Ctrl-S, or by full buffers

// Waits for up to `seconds`, or for ever if negative, for a signal or for bytes to move.
void line_wait(struct line *line, double seconds);
uint32_t line_take_key(struct line *line); // or KEYS_NOTHING

// Finishes writing, and reads the replies still owed so that the next program does not. Waits no
// longer than `seconds` at a time. Async-signal-safe.
void line_settle(struct line *line, double seconds);

#endif
