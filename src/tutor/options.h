// How the learner asked for the tutor to run.
#ifndef TUTOR_OPTIONS_H
#define TUTOR_OPTIONS_H

#include "progress/progress.h"

enum glyphs { GLYPHS_REMEMBERED, GLYPHS_ASCII, GLYPHS_BRAILLE };

struct options {
    bool utf8;       // the terminal takes more than 7 bits, and --ascii was not given
    bool ascii;      // --ascii was given
    bool console;    // the terminal is one whose font has no Braille
    bool no_colour;  // NO_COLOR is set
    bool restricted; // no editor, no running of code, and no files written but progress
    enum glyphs glyphs;
    int fps;     // 0 leaves it to the settings
    double idle; // s without a key before the animation pauses itself
};

struct visit {
    struct options options;
    struct progress *progress;
    struct lesson *lesson; // which the tutor takes over; NULL for the menu
    int step;              // -1 resumes
};

#endif
