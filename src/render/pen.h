// Lines on a grid. Points are in cells from the top left: x in columns, y in rows downwards.
#ifndef RENDER_PEN_H
#define RENDER_PEN_H

#include "physics/vec2.h"
#include "render/grid.h"
#include "render/ink.h"

#include <stdbool.h>

// A path that grows keeps the glyphs that it had, so a trail costs little to animate.
struct pen {
    struct grid grid;
    struct ink ink;
    bool braille;
    const char *glyphs;
    bool down, marked;
    vec2 at;            // in marks: cells, or Braille dots
    int last_x, last_y; // the latest mark
    int spacing;        // marks from one dot or ring to the next
    int travelled;      // sets the rhythm of dots and dashes
};

struct pen pen_new(struct grid grid, struct ink ink, bool braille);

// Draws on from the last point, if there is one. A point that is not finite lifts the pen.
void pen_to(struct pen *pen, vec2 point);
void pen_lift(struct pen *pen);
void pen_dot(struct pen *pen, vec2 point); // one mark by itself

#endif
