#include "render/canvas.h"

#include "render/raster.h"

#include <assert.h>

#define LEAST_SCALE 1e-12
#define GREATEST_SCALE 1e12

void box_add(struct box *box, vec2 point, double radius)
{
    if (!isfinite(point.x) || !isfinite(point.y))
        return;
    if (point.x - radius < box->low.x)
        box->low.x = point.x - radius;
    if (point.x + radius > box->high.x)
        box->high.x = point.x + radius;
    if (point.y - radius < box->low.y)
        box->low.y = point.y - radius;
    if (point.y + radius > box->high.y)
        box->high.y = point.y + radius;
}

void canvas_start(struct canvas *canvas, struct grid grid, bool braille)
{
    *canvas =
        (struct canvas){.grid = grid, .braille = braille, .scale = 1, .solid = solid_new(grid)};
}

void canvas_centre(struct canvas *canvas, vec2 point, double scale, struct margins margins)
{
    canvas->scale = raster_clamp(scale, LEAST_SCALE, GREATEST_SCALE);
    double x = (canvas->grid.width + margins.left - margins.right) / 2;
    double y = (canvas->grid.height + margins.top - margins.bottom) / 2;
    canvas->origin = (vec2){floor(x - point.x * canvas->scale) + 0.5,
                            floor(y + point.y * canvas->scale / CELL_ASPECT) + 0.5};
}

static double share_that_fits(double room, double wanted)
{
    return wanted > 0 && wanted > room ? room / wanted : 1;
}

// Rounding the origin to the middle of a row pushes the box up or down. If the origin is inside the
// box, the best of the nearby rows and a slightly smaller scale bring it back within the margins.
static void settle_origin(struct canvas *canvas, struct box box, struct margins margins)
{
    const double least_share = 0.85;
    double rows = canvas->scale / CELL_ASPECT, nearest = canvas->origin.y, best = least_share;
    if (box.low.y > 0 || box.high.y < 0)
        return;
    for (int i = 0; i < 3; i++) {
        double row = nearest + (i == 2 ? -1 : i);
        double above = row - margins.top, below = canvas->grid.height - margins.bottom - row;
        double share = fmin(share_that_fits(above, box.high.y * rows),
                            share_that_fits(below, -box.low.y * rows));
        if (above >= 0 && below >= 0 && share > best) {
            best = share;
            canvas->origin.y = row;
        }
    }
    canvas->scale *= best;
}

void canvas_frame(struct canvas *canvas, struct box box, struct margins margins)
{
    vec2 size = vec2_sub(box.high, box.low);
    if (!isfinite(size.x) || !isfinite(size.y) || !(size.x > 0 || size.y > 0)) {
        box = (struct box){{-1, -1}, {1, 1}};
        size = (vec2){2, 2};
    }
    // In a small pane the margins give way first.
    double width = canvas->grid.width, height = canvas->grid.height;
    double across = fmax(width - margins.left - margins.right, width / 2);
    double down = fmax(height - margins.top - margins.bottom, height / 2);
    canvas_centre(canvas, vec2_add(box.low, vec2_scale(size, 0.5)),
                  fmin(across / size.x, down * CELL_ASPECT / size.y), margins);
    settle_origin(canvas, box, margins);
}

vec2 canvas_cell(const struct canvas *canvas, vec2 point)
{
    return (vec2){canvas->origin.x + point.x * canvas->scale,
                  canvas->origin.y - point.y * canvas->scale / CELL_ASPECT};
}

vec2 canvas_world(const struct canvas *canvas, vec2 cell)
{
    return (vec2){(cell.x - canvas->origin.x) / canvas->scale,
                  (canvas->origin.y - cell.y) * CELL_ASPECT / canvas->scale};
}

struct box canvas_view(const struct canvas *canvas)
{
    return (struct box){canvas_world(canvas, (vec2){0, canvas->grid.height}),
                        canvas_world(canvas, (vec2){canvas->grid.width, 0})};
}

double canvas_columns(const struct canvas *canvas, double columns)
{
    return columns / canvas->scale;
}

struct pen canvas_pen(const struct canvas *canvas, struct ink ink)
{
    return pen_new(canvas->grid, ink, canvas->braille);
}

void canvas_line(struct canvas *canvas, vec2 from, vec2 to, struct ink ink)
{
    struct pen pen = canvas_pen(canvas, ink);
    pen_to(&pen, canvas_cell(canvas, from));
    pen_to(&pen, canvas_cell(canvas, to));
}

void canvas_outline(struct canvas *canvas, const vec2 *corners, int count, struct ink ink)
{
    struct pen pen = canvas_pen(canvas, ink);
    for (int i = 0; i <= count; i++)
        pen_to(&pen, canvas_cell(canvas, corners[i % count]));
}

// The head takes the place of the shaft's last glyph, so the two always meet.
static void draw_head(struct canvas *canvas, const struct pen *shaft, vec2 tip, vec2 direction)
{
    const char *head = fabs(direction.x) >= fabs(direction.y) ? (direction.x > 0 ? ">" : "<")
                                                              : (direction.y > 0 ? "^" : "v");
    if (shaft->marked && !shaft->braille)
        grid_text(canvas->grid, shaft->last_x, shaft->last_y, head, shaft->ink.role);
    else
        canvas_mark(canvas, tip, head, shaft->ink.role);
}

void canvas_arrow(struct canvas *canvas, vec2 from, vec2 to, enum role role)
{
    vec2 along = vec2_sub(to, from);
    double columns = vec2_length(along) * canvas->scale;
    if (!isfinite(columns) || columns < 1)
        return;
    struct pen pen = canvas_pen(canvas, (struct ink){STROKE_SOLID, role});
    pen_to(&pen, canvas_cell(canvas, from));
    pen_to(&pen, canvas_cell(canvas, to));
    draw_head(canvas, &pen, to, along);
}

vec2 arc_point(struct arc arc, double fraction)
{
    double sweep = raster_clamp(arc.sweep, -2 * M_PI, 2 * M_PI);
    return vec2_add(arc.centre, vec2_polar(arc.radius, arc.from + sweep * fraction));
}

static struct pen trace_arc(const struct canvas *canvas, struct arc arc, struct ink ink)
{
    struct pen pen = canvas_pen(canvas, ink);
    if (!isfinite(arc.sweep))
        return pen;
    double sweep = raster_clamp(arc.sweep, -2 * M_PI, 2 * M_PI);
    int chords = (int)raster_clamp(fabs(sweep * arc.radius) * canvas->scale / 1.5, 4, 96);
    vec2 spoke = vec2_polar(arc.radius, arc.from), turn = vec2_polar(1, sweep / chords);
    for (int i = 0; i <= chords; i++, spoke = vec2_turn(spoke, turn))
        pen_to(&pen, canvas_cell(canvas, vec2_add(arc.centre, spoke)));
    return pen;
}

void canvas_arc(struct canvas *canvas, struct arc arc, struct ink ink)
{
    trace_arc(canvas, arc, ink);
}

void canvas_curved_arrow(struct canvas *canvas, struct arc arc, enum role role)
{
    double columns = fabs(arc.sweep * arc.radius) * canvas->scale;
    if (!isfinite(columns) || columns < 1)
        return;
    struct pen pen = trace_arc(canvas, arc, (struct ink){STROKE_SOLID, role});
    vec2 tip = arc_point(arc, 1);
    draw_head(canvas, &pen, tip, vec2_scale(vec2_left(vec2_sub(tip, arc.centre)), arc.sweep));
}

void canvas_add_polygon(struct canvas *canvas, const vec2 *corners, int count)
{
    assert(count <= CANVAS_MAX_CORNERS);
    vec2 cells[CANVAS_MAX_CORNERS] = {{0, 0}};
    for (int i = 0; i < count; i++)
        cells[i] = canvas_cell(canvas, corners[i]);
    solid_add_polygon(&canvas->solid, cells, count);
}

void canvas_add_bar(struct canvas *canvas, vec2 from, vec2 to, double width)
{
    vec2 along = vec2_sub(to, from);
    vec2 side = vec2_scale(vec2_left(along), width / 2 / vec2_length(along));
    vec2 corners[] = {vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
                      vec2_sub(from, side)};
    canvas_add_polygon(canvas, corners, 4);
}

void canvas_add_disc(struct canvas *canvas, vec2 centre, double radius)
{
    solid_add_disc(&canvas->solid, canvas_cell(canvas, centre), radius * canvas->scale);
}

void canvas_add_capsule(struct canvas *canvas, vec2 from, vec2 to, double width)
{
    canvas_add_bar(canvas, from, to, width);
    canvas_add_disc(canvas, from, width / 2);
    canvas_add_disc(canvas, to, width / 2);
}

void canvas_paint(struct canvas *canvas, enum role role)
{
    solid_paint(&canvas->solid, role, canvas->braille);
}

void canvas_paint_with(struct canvas *canvas, char glyph, enum role role)
{
    solid_paint_with(&canvas->solid, glyph, role);
}
