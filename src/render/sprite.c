#include "render/sprite.h"

#include "render/art.h"
#include "render/raster.h"

#include <stdlib.h>
#include <string.h>

static char mirror_glyph(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}`'dbqp";
    const char *found = strchr(pairs, glyph);
    if (found)
        return pairs[(found - pairs) ^ 1];
    return glyph;
}

static char ghost_glyph(char glyph)
{
    if (glyph == ' ')
        return ' ';
    if (strchr("_.,-", glyph))
        return '.';
    return strchr("'`\"", glyph) ? '\'' : ':';
}

void sprite_draw(struct grid grid, const char *art, vec2 cell, bool mirrored, enum role role)
{
    char *rest = NULL;
    int anchor_x = (int)strtol(art, &rest, 10);
    int anchor_y = (int)strtol(rest, &rest, 10);
    int x = raster_floor(cell.x), y = raster_floor(cell.y) - anchor_y;
    for (const char *row = art_next_line(rest); strncmp(row, "==", 2) != 0;
         row = art_next_line(row), y++)
        for (int i = (int)strspn(row, " "); row[i] != '\n'; i++) {
            char glyph = row[i];
            if (mirrored)
                glyph = mirror_glyph(glyph);
            if (role == ROLE_GHOST)
                glyph = ghost_glyph(glyph);
            grid_put(grid, mirrored ? x + anchor_x - i : x - anchor_x + i, y, (uint32_t)glyph,
                     glyph == ' ' ? ROLE_PLAIN : role);
        }
}
