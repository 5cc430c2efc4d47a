#include "render/pen.h"

#include "base/mem.h"
#include "render/art.h"
#include "render/raster.h"

#include <stdlib.h>

// The layout of data/art/lines.txt.
enum { HEIGHTS = 8, TABLE_ROW = 2 * (HEIGHTS + 1) };
static const double steepness_limits[] = {0.04, 0.2, 0.4, 2.4}; // rows a column
enum { STEEPNESS_WITH_UNDERSCORES = 3 };

// An underscore lies so low that it also stands for the top of the cell beneath.
#define UNDERSCORE_REACH 0.1

// Shorter moves, in marks, are saved up: they would cost time and show nothing.
#define LEAST_MOVE_X 0.4
#define LEAST_MOVE_Y 0.15

#define FAR 1e12 // keeps differences of coordinates finite

struct slant {
    int steepness;
    bool falling;
};

struct pen pen_new(struct grid grid, struct ink ink, bool braille)
{
    if (braille && ink.stroke == STROKE_BEADS)
        ink.stroke = STROKE_DASHED;
    if (braille && ink.stroke == STROKE_FAINT)
        ink.stroke = STROKE_DOTTED;
    return (struct pen){.grid = grid,
                        .ink = ink,
                        .braille = braille && ink.stroke != STROKE_RINGS,
                        .spacing = ink.stroke == STROKE_RINGS || braille ? 4 : 2,
                        .glyphs = art_next_line(art_section("data/art/lines.txt", "line"))};
}

static struct slant slant_of(vec2 along)
{
    struct slant slant = {.falling = along.x * along.y > 0};
    while (slant.steepness < COUNT(steepness_limits) &&
           fabs(along.y) > steepness_limits[slant.steepness] * fabs(along.x))
        slant.steepness++;
    return slant;
}

// Whether the stroke has ink for the next mark, which is `length` from the last.
static bool has_ink(struct pen *pen, int length)
{
    if (pen->ink.stroke == STROKE_DASHED)
        return pen->braille ? pen->travelled++ % 5 < 3 : pen->travelled++ % 3 < 2;
    if (pen->ink.stroke != STROKE_DOTTED && pen->ink.stroke != STROKE_RINGS)
        return true;
    pen->travelled += length;
    if (pen->marked && pen->travelled < pen->spacing)
        return false;
    pen->travelled = 0;
    return true;
}

static uint32_t glyph_for(const struct pen *pen, struct slant slant, double height)
{
    static const char whole[] = {[STROKE_RINGS] = 'o',
                                 [STROKE_BEADS] = 'o',
                                 [STROKE_THICK] = 'O',
                                 [STROKE_DENSE] = '@',
                                 [STROKE_BAR] = '#'};
    if (whole[pen->ink.stroke])
        return (uint32_t)whole[pen->ink.stroke];
    if (pen->ink.stroke == STROKE_FAINT && slant.steepness >= STEEPNESS_WITH_UNDERSCORES)
        return ':';
    if (pen->ink.stroke == STROKE_DOTTED || pen->ink.stroke == STROKE_FAINT)
        return height < 0.4 && slant.steepness > 0 ? '\'' : '.';
    int column = (int)raster_clamp(height * HEIGHTS, 0, HEIGHTS - 1);
    return (uint32_t)
        pen->glyphs[slant.steepness * TABLE_ROW + slant.falling * (HEIGHTS + 1) + column];
}

// Of two slashes side by side the lower becomes an underscore, which makes a stair: _/ or \_
// Full stops and apostrophes would be as true, but would pass for a ghost.
static void join_slashes(struct pen *pen, int x, int last_x, int y)
{
    struct cell *left = grid_at(pen->grid, x < last_x ? x : last_x, y);
    struct cell *right = grid_at(pen->grid, x < last_x ? last_x : x, y);
    if (!left || !right || left->glyph != right->glyph || left->role != right->role)
        return;
    if (left->glyph == '/')
        left->glyph = '_';
    else if (right->glyph == '\\')
        right->glyph = '_';
}

static void mark(struct pen *pen, vec2 point, struct slant slant)
{
    if (!pen->braille && pen->ink.stroke < STROKE_RINGS &&
        slant.steepness < STEEPNESS_WITH_UNDERSCORES && point.y > UNDERSCORE_REACH)
        point.y -= UNDERSCORE_REACH;
    int x = raster_floor(point.x), y = raster_floor(point.y);
    if (pen->marked && x == pen->last_x && y == pen->last_y)
        return;
    bool inked = has_ink(pen, !pen->braille && x == pen->last_x ? CELL_ASPECT : 1);
    bool beside = pen->marked && y == pen->last_y && abs(x - pen->last_x) == 1;
    int last_x = pen->last_x;
    pen->marked = true;
    pen->last_x = x;
    pen->last_y = y;
    if (!inked || x < 0 || y < 0)
        return;
    if (!pen->braille) {
        grid_put(pen->grid, x, y, glyph_for(pen, slant, point.y - y), pen->ink.role);
        if (beside)
            join_slashes(pen, x, last_x, y);
        return;
    }
    struct cell *cell = grid_at(pen->grid, x / DOTS_ACROSS, y / DOTS_DOWN);
    if (cell)
        raster_add_dots(cell, raster_dot(x % DOTS_ACROSS, y % DOTS_DOWN), pen->ink.role);
}

// Where a path turns from shallow to steep it can slip between the centres of a row and a column.
static void mark_joined(struct pen *pen, vec2 point, struct slant slant)
{
    int dx = raster_floor(point.x) - pen->last_x, dy = raster_floor(point.y) - pen->last_y;
    if (pen->marked && (abs(dx) == 2 || abs(dy) == 2) && abs(dx) <= 2 && abs(dy) <= 2) {
        vec2 last = {pen->last_x + 0.5, pen->last_y + 0.5};
        mark(pen, vec2_scale(vec2_add(last, point), 0.5), slant);
    }
    mark(pen, point, slant);
}

static vec2 in_marks(const struct pen *pen, vec2 point)
{
    if (pen->braille)
        point = (vec2){point.x * DOTS_ACROSS, point.y * DOTS_DOWN};
    return (vec2){raster_clamp(point.x, -FAR, FAR), raster_clamp(point.y, -FAR, FAR)};
}

// A shallow line gets one mark at the centre of each column that it crosses, a steep one at the
// centre of each row. Only those on the grid are visited.
static void draw_segment(struct pen *pen, vec2 from, vec2 to)
{
    vec2 along = vec2_sub(to, from);
    vec2 size = in_marks(pen, (vec2){pen->grid.width, pen->grid.height});
    bool steep = fabs(along.y) > fabs(along.x);
    double start = steep ? from.y : from.x, length = steep ? along.y : along.x;
    double limit = steep ? size.y : size.x;
    int first = raster_floor(raster_clamp(start, 0, limit) + 0.5);
    int last = raster_floor(raster_clamp(start + length, 0, limit) + 0.5);
    if (first == last)
        return;
    struct slant slant = slant_of(along);
    int step = last > first ? 1 : -1;
    vec2 rate = vec2_scale(along, 1 / length);
    for (int i = first; i != last; i += step)
        mark_joined(pen, vec2_add(from, vec2_scale(rate, i + 0.5 * step - start)), slant);
}

void pen_to(struct pen *pen, vec2 point)
{
    if (!isfinite(point.x) || !isfinite(point.y)) {
        pen_lift(pen);
        return;
    }
    point = in_marks(pen, point);
    if (pen->down) {
        if (fabs(point.x - pen->at.x) < LEAST_MOVE_X && fabs(point.y - pen->at.y) < LEAST_MOVE_Y)
            return;
        draw_segment(pen, pen->at, point);
        // A ripple inside one row is steep throughout, yet crosses no row's centre.
        if (pen->marked && abs(raster_floor(point.x) - pen->last_x) == 2)
            mark_joined(pen, point, (struct slant){0});
    }
    pen->at = point;
    pen->down = true;
}

void pen_lift(struct pen *pen)
{
    pen->down = pen->marked = false;
    pen->travelled = 0;
}

void pen_dot(struct pen *pen, vec2 point)
{
    pen_lift(pen);
    if (isfinite(point.x) && isfinite(point.y))
        mark(pen, in_marks(pen, point), (struct slant){0});
    pen_lift(pen);
}
