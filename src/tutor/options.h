// How the learner asked for the tutor to run.
#ifndef TUTOR_OPTIONS_H
#define TUTOR_OPTIONS_H

#include "progress/progress.h"

enum glyphs { GLYPHS_REMEMBERED, GLYPHS_ASCII, GLYPHS_BRAILLE };

struct options {
    bool utf8;       // the terminal takes more than 7 bits, and --ascii was not given
    bool restricted; // no editor, no running of code, and no files written but progress
    enum glyphs glyphs;
    int fps;     // 0 lets the link decide, up to 30
    double idle; // s without a key before the animation pauses itself
};

struct visit {
    struct options options;
    struct progress *progress;
    struct lesson *lesson; // which the tutor takes over; NULL for the menu
    int step;              // -1 resumes
};

#endif
