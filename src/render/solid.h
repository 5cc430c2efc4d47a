// Filled shapes. They are gathered first and painted together, so that no seam shows between them.
// Points are in cells, as for a pen.
#ifndef RENDER_SOLID_H
#define RENDER_SOLID_H

#include "physics/vec2.h"
#include "render/grid.h"

#include <stdbool.h>

struct solid {
    struct grid grid;
    uint8_t *cover;               // a bit for each of the eight sample points of each cell
    int left, right, top, bottom; // the cells touched since the last painting, ends included
};

struct solid solid_new(struct grid grid);
void solid_free(struct solid *solid);

void solid_add_polygon(struct solid *solid, const vec2 *corners, int count);   // convex
void solid_add_disc(struct solid *solid, vec2 centre, double radius);          // in columns
void solid_add_stroke(struct solid *solid, vec2 from, vec2 to, double radius); // round at `to`

// Paints what was gathered and forgets it. ROLE_GHOST is stippled; every other role is dense.
void solid_paint(struct solid *solid, enum role role, bool braille);
void solid_paint_with(struct solid *solid, char glyph, enum role role); // cells over a quarter full

#endif
