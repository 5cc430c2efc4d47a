// The back end that turns a drawing into SVG. It draws what Braille would, in true shapes.
#ifndef RENDER_DRAWING_SVG_H
#define RENDER_DRAWING_SVG_H

#include "render/drawing.h"
#include "render/svg.h"

enum { SVG_COLUMN = 7, SVG_ROW = SVG_COLUMN * CELL_ASPECT }; // px to a cell

void drawing_svg(const struct svg *svg, const struct drawing *drawing); // from the top left

#endif
