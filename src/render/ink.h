// How a line is drawn.
#ifndef RENDER_INK_H
#define RENDER_INK_H

#include "render/grid.h"

enum stroke {
    STROKE_SOLID,
    STROKE_DASHED,
    STROKE_DOTTED,
    STROKE_FAINT, // dots with no gaps, for a ghost's path
    STROKE_RINGS, // small circles, well apart
    // The rest are unbroken, and wide enough to be a body.
    STROKE_BEADS, // the lightest, for a ghost
    STROKE_THICK, // round
    STROKE_DENSE, // round, and darker
    STROKE_BAR,   // flat
};

struct ink {
    enum stroke stroke;
    enum role role;
};

#endif
