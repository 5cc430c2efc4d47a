// Follows an ANSI terminal's cursor, to shorten its moves. Most go to the next row and back a
// little, where a line feed would do; curses never uses one, in case the device adds a return.
#ifndef TERMINAL_CURSOR_H
#define TERMINAL_CURSOR_H

#include "base/buf.h"

#include <stdbool.h>

// Set `width` in a zeroed struct.
struct cursor {
    int width;
    int x, y;
    bool known;
};

// Adds one byte or one whole sequence, or something shorter that does the same.
void cursor_add(struct cursor *cursor, const char *bytes, size_t length, struct buf *out);

#endif
