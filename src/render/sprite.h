// Art made of characters. In its file a sprite is headed by its name, then the column and row, from
// 0, of its anchor. Spaces before a row are clear, and spaces inside it hide what is behind.
#ifndef RENDER_SPRITE_H
#define RENDER_SPRITE_H

#include "physics/vec2.h"
#include "render/grid.h"

#include <stdbool.h>

// `art` is from art_section. The anchor goes on `cell`. A ghost's is drawn in dots.
void sprite_draw(struct grid grid, const char *art, vec2 cell, bool mirrored, enum role role);

#endif
