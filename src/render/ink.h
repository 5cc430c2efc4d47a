// How a line is drawn.
#ifndef RENDER_INK_H
#define RENDER_INK_H

#include "render/grid.h"

enum stroke {
    STROKE_SOLID,
    STROKE_THICK, // a round body
    STROKE_DASHED,
    STROKE_DOTTED,
    STROKE_RINGS, // small circles, well apart
    STROKE_BAR,   // a flat body
    STROKE_BEADS, // a ghost's body: unbroken, but lighter than either
};

struct ink {
    enum stroke stroke;
    enum role role;
};

#endif
