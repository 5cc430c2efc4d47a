// The terminal's input in time: takes out its reports of the cursor, and decides when an Esc is
// the key. Times are in seconds.
//
// A terminal sends each key whole and in order, so a report that comes after an unfinished sequence
// shows that no more of it is on the link. That is not quite proof: tmux answers for a terminal
// whose bytes are still on their way. So a fixed time must pass as well.
#ifndef TERMINAL_INPUT_H
#define TERMINAL_INPUT_H

#include "terminal/keys.h"

// A zeroed struct is between keys. The events are in `keys`.
struct input {
    struct key_decoder keys;
    char report[16]; // what may be the start of one
    double report_at[16];
    int report_length;
    double fed_at; // when the last byte that was no report came
    bool reported; // a report has come since
};

bool input_feed(struct input *input, unsigned char byte, double now); // true at a report's end
bool input_wants_report(const struct input *input);

// When input_expire next has something to do; infinity if never. `report_coming` says that the
// terminal can be relied on to send one.
double input_deadline(const struct input *input, bool report_coming);
void input_expire(struct input *input, bool report_coming, double now);

void input_reset(struct input *input); // another program is to read the rest

#endif
