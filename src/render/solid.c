#include "render/solid.h"

#include "base/mem.h"
#include "render/art.h"
#include "render/raster.h"

#include <stdlib.h>

// A cell's cover has its left column of samples in the low four bits, from the top down.
enum { COLUMN = 0x0F, UPPER_HALF = 0x33, LOWER_HALF = 0xCC, STIPPLE = 0x41 };
enum { TABLE_ROW = COLUMN + 2, NO_GLYPH = '?' }; // of data/art/solids.txt

static void forget(struct solid *solid)
{
    solid->left = solid->grid.width;
    solid->top = solid->grid.height;
    solid->right = solid->bottom = -1;
}

struct solid solid_new(struct grid grid)
{
    struct solid solid = {.grid = grid,
                          .cover = mem_alloc((size_t)grid.width * (size_t)grid.height, 1)};
    forget(&solid);
    return solid;
}

void solid_free(struct solid *solid)
{
    free(solid->cover);
    solid->cover = NULL;
}

// The first sample at or after a coordinate, with `samples` of them to each of `cells`.
static int sample_from(double coordinate, int samples, int cells)
{
    return (int)(raster_clamp(coordinate, 0, cells) * samples + 0.5);
}

static double sample_height(int row)
{
    return (row + 0.5) / DOTS_DOWN;
}

static void add_span(struct solid *solid, int row, double from, double to)
{
    int first = sample_from(from, DOTS_ACROSS, solid->grid.width);
    int end = sample_from(to, DOTS_ACROSS, solid->grid.width);
    if (first >= end)
        return;
    int y = row / DOTS_DOWN, left = first / DOTS_ACROSS, right = (end - 1) / DOTS_ACROSS;
    for (int i = first; i < end; i++)
        solid->cover[y * solid->grid.width + i / DOTS_ACROSS] |=
            (uint8_t)(1U << (i % DOTS_ACROSS * DOTS_DOWN + row % DOTS_DOWN));
    solid->left = left < solid->left ? left : solid->left;
    solid->right = right > solid->right ? right : solid->right;
    solid->top = y < solid->top ? y : solid->top;
    solid->bottom = y > solid->bottom ? y : solid->bottom;
}

static void add_polygon_row(struct solid *solid, const vec2 *corners, int count, int row)
{
    double y = sample_height(row), from = INFINITY, to = -INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        vec2 a = corners[before], b = corners[i];
        if ((a.y <= y) == (b.y <= y))
            continue;
        double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        from = x < from ? x : from;
        to = x > to ? x : to;
    }
    add_span(solid, row, from, to);
}

void solid_add_polygon(struct solid *solid, const vec2 *corners, int count)
{
    double top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        if (!isfinite(corners[i].x) || !isfinite(corners[i].y))
            return;
        top = corners[i].y < top ? corners[i].y : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    int end = sample_from(bottom, DOTS_DOWN, solid->grid.height);
    for (int row = sample_from(top, DOTS_DOWN, solid->grid.height); row < end; row++)
        add_polygon_row(solid, corners, count, row);
}

void solid_add_disc(struct solid *solid, vec2 centre, double radius)
{
    if (!isfinite(centre.x) || !isfinite(centre.y) || !isfinite(radius))
        return;
    int first = sample_from(centre.y - radius / CELL_ASPECT, DOTS_DOWN, solid->grid.height);
    int end = sample_from(centre.y + radius / CELL_ASPECT, DOTS_DOWN, solid->grid.height);
    for (int row = first; row < end; row++) {
        double rise = (sample_height(row) - centre.y) * CELL_ASPECT;
        double half = sqrt(radius * radius - rise * rise);
        add_span(solid, row, centre.x - half, centre.x + half);
    }
}

void solid_add_stroke(struct solid *solid, vec2 from, vec2 to, double radius)
{
    vec2 along = {to.x - from.x, (to.y - from.y) * CELL_ASPECT};
    vec2 side = vec2_scale(vec2_left(along), radius / vec2_length(along));
    side.y /= CELL_ASPECT;
    vec2 corners[] = {vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
                      vec2_sub(from, side)};
    solid_add_polygon(solid, corners, COUNT(corners));
    solid_add_disc(solid, to, radius);
}

static uint32_t braille_dots(unsigned cover)
{
    uint32_t dots = 0;
    for (int i = 0; i < DOTS_ACROSS * DOTS_DOWN; i++)
        if (cover >> i & 1)
            dots |= raster_dot(i / DOTS_DOWN, i % DOTS_DOWN);
    return dots;
}

static uint32_t ascii_glyph(const char *table, unsigned cover, bool ghost)
{
    uint32_t glyph = (uint32_t)table[(cover & COLUMN) * TABLE_ROW + (cover >> DOTS_DOWN)];
    if (!ghost || glyph == NO_GLYPH)
        return glyph;
    return !(cover & UPPER_HALF) ? '.' : cover & LOWER_HALF ? ':' : '\'';
}

void solid_paint(struct solid *solid, enum role role, bool braille)
{
    const char *table = art_next_line(art_section("data/art/solids.txt", "solid"));
    bool ghost = role == ROLE_GHOST;
    for (int y = solid->top; y <= solid->bottom; y++)
        for (int x = solid->left; x <= solid->right; x++) {
            uint8_t *gathered = &solid->cover[y * solid->grid.width + x];
            unsigned cover = braille && ghost ? *gathered & STIPPLE : *gathered;
            *gathered = 0;
            uint32_t glyph = ascii_glyph(table, cover, ghost);
            if (cover && braille)
                raster_add_dots(grid_at(solid->grid, x, y), braille_dots(cover), role);
            else if (glyph != NO_GLYPH)
                grid_put(solid->grid, x, y, glyph, role);
        }
    forget(solid);
}

static int count_samples(unsigned cover)
{
    int count = 0;
    for (; cover; cover &= cover - 1)
        count++;
    return count;
}

void solid_paint_with(struct solid *solid, char glyph, enum role role)
{
    for (int y = solid->top; y <= solid->bottom; y++)
        for (int x = solid->left; x <= solid->right; x++) {
            uint8_t *gathered = &solid->cover[y * solid->grid.width + x];
            if (count_samples(*gathered) > 2)
                grid_put(solid->grid, x, y, (uint32_t)glyph, role);
            *gathered = 0;
        }
    forget(solid);
}
