// The back end that turns a drawing into SVG. It draws what Braille would, in true shapes.
#ifndef RENDER_DRAWING_SVG_H
#define RENDER_DRAWING_SVG_H

#include "render/drawing.h"
#include "render/svg.h"

enum { SVG_COLUMN = 7, SVG_ROW = SVG_COLUMN * CELL_ASPECT }; // px to a cell

// From the top left. Any room under its last row lets a round shape there show whole.
void drawing_svg(const struct svg *svg, const struct drawing *drawing);

#endif
