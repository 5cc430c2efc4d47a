// The back end for terminals and plain text: a drawing as ASCII, or as Braille dots.
#ifndef RENDER_CELLS_H
#define RENDER_CELLS_H

#include "render/drawing.h"

// Clears the grid, which is the drawing's size, and draws on it. Text stays text among Braille.
void cells_draw(struct grid grid, const struct drawing *drawing, bool braille);
void cells_draw_shapes(struct grid grid, const struct drawing *drawing, bool braille); // no labels

#endif
