// The parts of a canvas that are text: marks, sprites and the scale bar.
#include "base/number.h"
#include "render/art.h"
#include "render/canvas.h"
#include "render/raster.h"

#include <stdlib.h>
#include <string.h>

void canvas_mark(struct canvas *canvas, vec2 at, const char *text, enum role role)
{
    vec2 cell = canvas_cell(canvas, at);
    int x = raster_floor(cell.x - ((double)strlen(text) - 1) / 2), y = raster_floor(cell.y);
    for (int i = 0; text[i]; i++)
        grid_put(canvas->grid, x + i, y, (uint32_t)text[i], role);
}

void canvas_tile(struct canvas *canvas, struct box box, const char *pattern, int shift,
                 enum role role)
{
    vec2 first = canvas_cell(canvas, (vec2){box.low.x, box.high.y});
    vec2 last = canvas_cell(canvas, (vec2){box.high.x, box.low.y});
    int right = raster_floor(raster_clamp(last.x, -1, canvas->grid.width));
    int bottom = raster_floor(raster_clamp(last.y, -1, canvas->grid.height));
    int length = (int)strlen(pattern);
    for (int y = (int)raster_clamp(first.y, 0, canvas->grid.height); y <= bottom; y++)
        for (int x = (int)raster_clamp(first.x, 0, canvas->grid.width); x <= right; x++)
            grid_put(canvas->grid, x, y, (uint32_t)pattern[(x + y * shift) % length], role);
}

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

void canvas_sprite(struct canvas *canvas, const char *name, vec2 at, bool mirrored, enum role role)
{
    char *rest = NULL;
    int anchor_x = (int)strtol(art_section("data/art/sprites.txt", name), &rest, 10);
    int anchor_y = (int)strtol(rest, &rest, 10);
    vec2 cell = canvas_cell(canvas, at);
    int x = raster_floor(cell.x), y = raster_floor(cell.y) - anchor_y;
    for (const char *row = art_next_line(rest); strncmp(row, "==", 2) != 0;
         row = art_next_line(row), y++)
        for (int i = (int)strspn(row, " "); row[i] != '\n'; i++) {
            char glyph = row[i];
            if (mirrored)
                glyph = mirror_glyph(glyph);
            if (role == ROLE_GHOST)
                glyph = ghost_glyph(glyph);
            grid_put(canvas->grid, mirrored ? x + anchor_x - i : x - anchor_x + i, y,
                     (uint32_t)glyph, glyph == ' ' ? ROLE_PLAIN : role);
        }
}

static double round_down(double length)
{
    double decade = pow(10, floor(log10(length))), leading = length / decade;
    return decade * (leading >= 5 ? 5 : leading >= 2 ? 2 : 1);
}

int canvas_scale_bar(const struct canvas *canvas, struct grid row, int room)
{
    enum { NAME_ROOM = 7, LEAST_BAR = 5 };
    if (room < NAME_ROOM + LEAST_BAR)
        return 0;
    double length = round_down((room - NAME_ROOM) / canvas->scale);
    int columns = (int)lround(length * canvas->scale);
    for (int x = 0; x <= columns; x++)
        grid_put(row, x, 0, x == 0 || x == columns ? '|' : '-', ROLE_FRAME);
    bool small = length < 0.9;
    int end = grid_text(row, columns + 2, 0, number_short(small ? length * 100 : length).text,
                        ROLE_FRAME);
    return grid_text(row, end, 0, small ? " cm" : " m", ROLE_FRAME);
}
