#include "render/parts.h"

#include "render/raster.h"

enum { MOST_CELLS = 1000 }; // along a part that is drawn a cell at a time

// Whole cells of the panel, ends included.
struct cell_span {
    double left, right, top, bottom;
};

static void fill_cells(struct drawing *drawing, struct cell_span span, const char *pattern,
                       enum role role)
{
    const struct camera *camera = &drawing->camera;
    if (span.left > span.right || span.top > span.bottom)
        return;
    drawing_hatch(drawing,
                  (struct box){camera_point(camera, (vec2){span.left + 0.5, span.bottom + 0.5}),
                               camera_point(camera, (vec2){span.right + 0.5, span.top + 0.5})},
                  pattern, 0, role);
}

void parts_disc(struct drawing *drawing, vec2 centre, double radius, enum role role)
{
    double columns = radius * drawing->camera.scale;
    bool ghost = role == ROLE_GHOST;
    if (columns < 2.2) {
        drawing->detail = DETAIL_COARSE;
        drawing_mark(drawing, centre, columns < 0.8 ? (ghost ? "o" : "O") : (ghost ? "(o)" : "(O)"),
                     role);
        drawing->detail = DETAIL_FINE;
    }
    drawing_add_disc(drawing, centre, fmax(radius, drawing_metres(drawing, 0.6)));
    drawing_fill(drawing, role);
    drawing->detail = DETAIL_ANY;
}

// It keeps its count of cells as it moves.
static void draw_block_art(struct drawing *drawing, vec2 centre, vec2 size, enum role role)
{
    bool ghost = role == ROLE_GHOST;
    vec2 cell = camera_cell(&drawing->camera, centre);
    double width = fmax(round(size.x * drawing->camera.scale), 3);
    double height = fmax(round(size.y * drawing->camera.scale / CELL_ASPECT), 1);
    double left = floor(cell.x - (width - 1) / 2), top = floor(cell.y - (height - 1) / 2 - 1e-6);
    double right = left + width - 1, bottom = top + height - 1;
    fill_cells(drawing, (struct cell_span){left, right, top, bottom}, ghost ? ":" : "#", role);
    if (height > 1)
        return;
    fill_cells(drawing, (struct cell_span){left, left, top, bottom}, "[", role);
    fill_cells(drawing, (struct cell_span){right, right, top, bottom}, "]", role);
}

void parts_block(struct drawing *drawing, vec2 centre, vec2 size, double angle, enum role role)
{
    size = (vec2){fabs(size.x), fabs(size.y)};
    if (angle == 0) {
        drawing->detail = DETAIL_COARSE;
        draw_block_art(drawing, centre, size, role);
        drawing->detail = DETAIL_FINE;
    }
    double least = drawing_metres(drawing, 1);
    vec2 half = vec2_polar(fmax(size.x, least) / 2, angle);
    drawing_add_bar(drawing, vec2_sub(centre, half), vec2_add(centre, half), fmax(size.y, least));
    drawing_fill(drawing, role);
    drawing->detail = DETAIL_ANY;
}

void parts_rod(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    drawing_line(drawing, from, to,
                 (struct ink){role == ROLE_GHOST ? STROKE_BEADS : STROKE_BAR, role});
}

// A glyph to each column, or each row if it is steep. The first cell is left to what it hangs from.
static void draw_spring_art(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    vec2 along = vec2_sub(to, from);
    vec2 first = camera_cell(&drawing->camera, from), last = camera_cell(&drawing->camera, to);
    bool steep = fabs(last.y - first.y) > fabs(last.x - first.x) / 2;
    double length = fabs(steep ? floor(last.y) - floor(first.y) : floor(last.x) - floor(first.x));
    for (int i = 1; i <= length && i < MOST_CELLS; i++)
        drawing_mark(drawing, vec2_add(from, vec2_scale(along, i / length)),
                     steep ? (i % 2 ? "<" : ">") : (i % 2 ? "/" : "\\"), role);
}

void parts_spring(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    enum { BENDS = 12 };
    const double lead = 0.08; // of its length, straight at each end
    vec2 along = vec2_sub(to, from);
    vec2 side = vec2_scale(vec2_left(along), drawing_metres(drawing, 1.2) / vec2_length(along));
    drawing->detail = DETAIL_COARSE;
    draw_spring_art(drawing, from, to, role);
    drawing->detail = DETAIL_FINE;
    drawing_line(drawing, from, vec2_add(from, vec2_scale(along, lead)),
                 (struct ink){STROKE_SOLID, role});
    for (int i = 0; i < BENDS; i++) {
        vec2 middle = vec2_add(from, vec2_scale(along, lead + (1 - 2 * lead) * (i + 0.5) / BENDS));
        drawing_path_to(drawing, vec2_add(middle, vec2_scale(side, i % 2 ? -1 : 1)));
    }
    drawing_path_to(drawing, vec2_sub(to, vec2_scale(along, lead)));
    drawing_path_to(drawing, to);
    drawing->detail = DETAIL_ANY;
}

// A pot that opens towards `to`, and a piston in it.
void parts_damper(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    struct ink ink = {STROKE_SOLID, role};
    vec2 along = vec2_sub(to, from);
    vec2 side = vec2_scale(vec2_left(along), drawing_metres(drawing, 0.9) / vec2_length(along));
    vec2 base = vec2_add(from, vec2_scale(along, 0.3)), depth = vec2_scale(along, 0.45);
    vec2 piston = vec2_add(from, vec2_scale(along, 0.55)), half = vec2_scale(side, 0.6);
    drawing->detail = DETAIL_COARSE;
    drawing_line(drawing, from, to, ink);
    drawing_mark(drawing, piston, fabs(along.y) > fabs(along.x) ? "[_]" : "[|", role);
    drawing->detail = DETAIL_FINE;
    drawing_line(drawing, from, base, ink);
    drawing_line(drawing, vec2_add(vec2_add(base, side), depth), vec2_add(base, side), ink);
    drawing_path_to(drawing, vec2_sub(base, side));
    drawing_path_to(drawing, vec2_add(vec2_sub(base, side), depth));
    drawing_line(drawing, vec2_add(piston, half), vec2_sub(piston, half), ink);
    drawing_line(drawing, piston, to, ink);
    drawing->detail = DETAIL_ANY;
}

static void draw_true_wall(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    struct ink ink = {STROKE_SOLID, role};
    vec2 along = vec2_sub(to, from);
    double ticks = vec2_length(along) * drawing->camera.scale / 2;
    vec2 gap = vec2_scale(along, 1 / ticks);
    vec2 tick = vec2_scale(vec2_add(gap, vec2_left(gap)), -0.5);
    drawing_line(drawing, from, to, ink);
    for (int i = 1; i <= ticks && i < MOST_CELLS; i++) {
        vec2 foot = vec2_add(from, vec2_scale(gap, i));
        drawing_line(drawing, foot, vec2_add(foot, tick), ink);
    }
}

// The row under the surface, so that what stands on it keeps all of its own rows.
void parts_ground(struct drawing *drawing, double height, enum role role)
{
    struct box view = camera_view(&drawing->camera);
    double row = round(camera_cell(&drawing->camera, (vec2){0, height}).y - 1e-6);
    drawing->detail = DETAIL_COARSE;
    fill_cells(drawing, (struct cell_span){0, drawing->camera.width, row, row}, "=", role);
    drawing->detail = DETAIL_FINE;
    draw_true_wall(drawing, (vec2){view.low.x, height}, (vec2){view.high.x, height}, role);
    drawing->detail = DETAIL_ANY;
}

void parts_wall(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    vec2 along = vec2_sub(to, from);
    bool upright = fabs(along.y) > fabs(along.x);
    vec2 behind = upright ? (vec2){copysign(drawing_metres(drawing, 1), along.y), 0}
                          : (vec2){0, -copysign(drawing_metres(drawing, CELL_ASPECT), along.x)};
    drawing->detail = DETAIL_COARSE;
    if (along.x == 0 || along.y == 0) {
        struct box box = BOX_EMPTY;
        box_add(&box, vec2_add(from, behind), 0);
        box_add(&box, vec2_add(to, behind), 0);
        drawing_hatch(drawing, box, "/", 0, role);
        box = (struct box){vec2_sub(box.low, behind), vec2_sub(box.high, behind)};
        drawing_hatch(drawing, box, upright ? "|" : "=", 0, role);
    } else {
        drawing_line(drawing, from, to, (struct ink){STROKE_SOLID, role});
    }
    drawing->detail = DETAIL_FINE;
    draw_true_wall(drawing, from, to, role);
    drawing->detail = DETAIL_ANY;
}
