// How a line is drawn.
#ifndef RENDER_INK_H
#define RENDER_INK_H

#include "render/grid.h"

enum stroke { STROKE_SOLID, STROKE_THICK, STROKE_DASHED, STROKE_DOTTED, STROKE_RINGS };

struct ink {
    enum stroke stroke;
    enum role role;
};

#endif
