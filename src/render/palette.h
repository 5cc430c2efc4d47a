// The colour of each role. All of them can be read on black and on white.
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include "render/grid.h"

// Of xterm's 256, with a contrast of at least 3 to 1 against both.
enum hue {
    HUE_TEXT = 0, // the terminal's own
    HUE_GREEN = 28,
    HUE_TEAL = 30,
    HUE_BLUE = 33,
    HUE_VIOLET = 99,
    HUE_SLATE = 103,
    HUE_BROWN = 130,
    HUE_GOLD = 136,
    HUE_MAGENTA = 164,
    HUE_ORANGE = 166,
    HUE_RED = 197,
};

// Of the first eight. Blue is lost on black, and yellow on white.
enum basic_hue {
    BASIC_TEXT = 0,
    BASIC_RED = 1,
    BASIC_GREEN = 2,
    BASIC_MAGENTA = 5,
    BASIC_CYAN = 6
};

enum colours { COLOURS_MOST, COLOURS_EIGHT, COLOURS_NONE }; // how many to use

struct colour {
    enum hue hue;
    enum basic_hue basic;
};

// A role that is left zero has its usual colour.
struct palette {
    struct colour of[ROLE_COUNT];
};

struct colour palette_colour(const struct palette *palette,
                             enum role role); // NULL is the usual one

#endif
