// The parts of a mechanism, each in its true shape and as art that reads well a letter at a time.
// With ROLE_GHOST they have lighter glyphs.
#ifndef RENDER_PARTS_H
#define RENDER_PARTS_H

#include "render/drawing.h"

void parts_disc(struct drawing *drawing, vec2 centre, double radius, enum role role);
void parts_block(struct drawing *drawing, vec2 centre, vec2 size, double angle, enum role role);
void parts_rod(struct drawing *drawing, vec2 from, vec2 to, enum role role);
void parts_spring(struct drawing *drawing, vec2 from, vec2 to, enum role role);
void parts_damper(struct drawing *drawing, vec2 from, vec2 to, enum role role);
void parts_ground(struct drawing *drawing, double height, enum role role); // across the panel

// Hatched on the right of one who walks from `from` to `to`.
void parts_wall(struct drawing *drawing, vec2 from, vec2 to, enum role role);

#endif
