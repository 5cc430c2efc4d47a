// Rewrites what curses sends to an ANSI terminal into fewer and safer bytes.
//
// Curses resets the pen for every blank and after every frame, in long sequences. Here the pen
// changes only when a character would show it. REP, which some terminals drop, is spelt out, and
// nothing selects a character set.
#ifndef TERMINAL_TRIM_H
#define TERMINAL_TRIM_H

#include "terminal/cursor.h"

struct rendition {
    bool bold, dim, reverse, underline;
    int colour; // 30 plus its number, or 0 for the default
};

// For a terminal that has just been reset, set the cursor's width in a zeroed struct.
struct trim {
    struct rendition wanted, sent;
    struct cursor cursor;
    char last; // what REP repeats
};

void trim_add(struct trim *trim, const char *bytes, struct buf *out); // whole sequences only

#endif
