// What lines and solids share: bounding a coordinate, and Braille's dots.
#ifndef RENDER_RASTER_H
#define RENDER_RASTER_H

#include "render/camera.h"
#include "render/grid.h"

#include <stdbool.h>

// A cell is twice as tall as it is wide, so its two by four dots are evenly spaced.
enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, BRAILLE_BLANK = 0x2800 };

// NaN becomes `low`, so the result can always be made an int.
static inline double raster_clamp(double value, double low, double high)
{
    return value > high ? high : value > low ? value : low;
}

// The cell that a coordinate falls in, or one far off the grid.
static inline int raster_floor(double value)
{
    const int far = 1 << 20;
    return (int)(raster_clamp(value, -far, far) + far) - far;
}

static inline bool raster_is_blank(struct grid grid, int x, int y) // false outside it
{
    const struct cell *cell = grid_at(grid, x, y);
    return cell && cell->glyph == ' ';
}

// Unicode numbers the top three rows of dots down each column, and then the bottom row.
static inline uint32_t raster_dot(int column, int row)
{
    return 1U << (row < 3 ? 3 * column + row : 6 + column);
}

// Dots join those of the same role in the cell, and replace anything else.
static inline void raster_add_dots(struct cell *cell, uint32_t dots, enum role role)
{
    if (cell->role == role && (cell->glyph & ~0xFFU) == BRAILLE_BLANK)
        dots |= cell->glyph;
    *cell = (struct cell){.glyph = BRAILLE_BLANK | dots, .role = role};
}

#endif
