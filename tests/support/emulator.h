// Enough of an xterm to keep the screen that a program draws. It is strict: whatever the tutor
// must never send, such as REP, another character set or a background colour, is an offence.
#ifndef TESTS_EMULATOR_H
#define TESTS_EMULATOR_H

#include "base/buf.h"

#include <stdbool.h>

struct emulator_cell {
    uint32_t glyph, mark; // the glyph is 0 in the right half of a wide character
    bool bold, dim, reverse, underline;
    int colour; // 30 plus its number, or 0 for the default
};

struct emulator {
    int width, height;
    int x, y; // the cursor, from 0
    struct emulator_cell pen;
    bool alternate; // on the second screen
    bool paste;     // bracketed
    bool mouse_buttons, mouse_drags, mouse_sgr;
    int clears, queries; // how many of each it has been sent
    bool after_query;    // a query came last, as it does in a frame
    char offence[64];    // the first, or ""
    struct buf replies;  // for the program; the caller takes them

    struct emulator_cell *cells;
    int top, bottom; // the rows that scroll
    int saved_x, saved_y;
    struct emulator_cell saved_pen;
    bool wraps, wrap_next;
    struct buf held, text;
};

void emulator_resize(struct emulator *screen, int width, int height); // also sets up a zeroed one
void emulator_free(struct emulator *screen);
void emulator_feed(struct emulator *screen, char byte);

struct emulator_cell *emulator_at(const struct emulator *screen, int x, int y);

// A line a row, without trailing spaces. Valid until the next call.
const char *emulator_text(struct emulator *screen);

#endif
