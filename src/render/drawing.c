#include "render/drawing.h"

#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "render/art.h"
#include "render/raster.h"

#include <stdlib.h>

struct drawing drawing_new(int width, int height)
{
    struct drawing drawing = {.width = width, .height = height};
    drawing_panel(&drawing, 0, 0, width, height);
    return drawing;
}

void drawing_free(struct drawing *drawing)
{
    free(drawing->shapes);
    free(drawing->points);
    *drawing = (struct drawing){0};
}

void drawing_panel(struct drawing *drawing, int x, int y, int width, int height)
{
    drawing->camera =
        (struct camera){x, y, width > 0 ? width : 0, height > 0 ? height : 0, 1, {0, 0}};
}

double drawing_metres(const struct drawing *drawing, double columns)
{
    return camera_metres(&drawing->camera, columns);
}

// The result is valid until the next shape is added.
static struct shape *add_shape(struct drawing *drawing, enum shape_kind kind, enum role role)
{
    struct shape *shape = MEM_APPEND(drawing->shapes, drawing->shape_count);
    *shape = (struct shape){.kind = kind,
                            .detail = drawing->detail,
                            .camera = drawing->camera,
                            .ink = {STROKE_SOLID, role},
                            .first = drawing->point_count};
    return shape;
}

static struct shape *last_shape(const struct drawing *drawing)
{
    return &drawing->shapes[drawing->shape_count - 1];
}

void drawing_start_path(struct drawing *drawing, struct ink ink)
{
    add_shape(drawing, SHAPE_PATH, ink.role)->ink = ink;
}

void drawing_path_to(struct drawing *drawing, vec2 point)
{
    *MEM_APPEND(drawing->points, drawing->point_count) = point;
    last_shape(drawing)->count++;
}

static struct shape *add_text(struct drawing *drawing, enum shape_kind kind, vec2 at,
                              const char *text, enum role role)
{
    struct shape *shape = add_shape(drawing, kind, role);
    snprintf(shape->text, sizeof shape->text, "%s", text);
    drawing_path_to(drawing, at);
    return shape;
}

void drawing_line(struct drawing *drawing, vec2 from, vec2 to, struct ink ink)
{
    drawing_start_path(drawing, ink);
    drawing_path_to(drawing, from);
    drawing_path_to(drawing, to);
}

void drawing_outline(struct drawing *drawing, const vec2 *corners, int count, struct ink ink)
{
    drawing_start_path(drawing, ink);
    for (int i = 0; i <= count; i++)
        drawing_path_to(drawing, corners[i % count]);
}

static bool has_room_for_a_head(const struct drawing *drawing, double length)
{
    double columns = length * drawing->camera.scale;
    return isfinite(columns) && columns >= 1;
}

static void add_head(struct drawing *drawing, vec2 direction)
{
    last_shape(drawing)->kind = SHAPE_ARROW;
    last_shape(drawing)->side = direction;
}

void drawing_arrow(struct drawing *drawing, vec2 from, vec2 to, enum role role)
{
    if (!has_room_for_a_head(drawing, vec2_length(vec2_sub(to, from))))
        return;
    drawing_line(drawing, from, to, (struct ink){STROKE_SOLID, role});
    add_head(drawing, vec2_sub(to, from));
}

vec2 arc_point(struct arc arc, double fraction)
{
    double sweep = raster_clamp(arc.sweep, -2 * M_PI, 2 * M_PI);
    return vec2_add(arc.centre, vec2_polar(arc.radius, arc.from + sweep * fraction));
}

void drawing_arc(struct drawing *drawing, struct arc arc, struct ink ink)
{
    if (!isfinite(arc.sweep))
        return;
    double sweep = raster_clamp(arc.sweep, -2 * M_PI, 2 * M_PI);
    int chords = (int)raster_clamp(fabs(sweep * arc.radius) * drawing->camera.scale / 1.5, 4, 96);
    vec2 spoke = vec2_polar(arc.radius, arc.from), turn = vec2_polar(1, sweep / chords);
    drawing_start_path(drawing, ink);
    for (int i = 0; i <= chords; i++, spoke = vec2_turn(spoke, turn))
        drawing_path_to(drawing, vec2_add(arc.centre, spoke));
}

void drawing_curved_arrow(struct drawing *drawing, struct arc arc, enum role role)
{
    if (!has_room_for_a_head(drawing, fabs(arc.sweep * arc.radius)))
        return;
    drawing_arc(drawing, arc, (struct ink){STROKE_SOLID, role});
    add_head(drawing, vec2_scale(vec2_left(vec2_sub(arc_point(arc, 1), arc.centre)), arc.sweep));
}

void drawing_add_polygon(struct drawing *drawing, const vec2 *corners, int count)
{
    add_shape(drawing, SHAPE_POLYGON, ROLE_PLAIN)->joined = true;
    for (int i = 0; i < count; i++)
        drawing_path_to(drawing, corners[i]);
}

void drawing_add_bar(struct drawing *drawing, vec2 from, vec2 to, double width)
{
    vec2 along = vec2_sub(to, from);
    vec2 side = vec2_scale(vec2_left(along), width / 2 / vec2_length(along));
    vec2 corners[] = {vec2_add(from, side), vec2_add(to, side), vec2_sub(to, side),
                      vec2_sub(from, side)};
    drawing_add_polygon(drawing, corners, COUNT(corners));
}

void drawing_add_disc(struct drawing *drawing, vec2 centre, double radius)
{
    struct shape *disc = add_shape(drawing, SHAPE_DISC, ROLE_PLAIN);
    disc->joined = true;
    disc->size = radius;
    drawing_path_to(drawing, centre);
}

void drawing_add_capsule(struct drawing *drawing, vec2 from, vec2 to, double width)
{
    drawing_add_bar(drawing, from, to, width);
    drawing_add_disc(drawing, from, width / 2);
    drawing_add_disc(drawing, to, width / 2);
}

void drawing_fill_with(struct drawing *drawing, char pattern, enum role role)
{
    for (int i = drawing->shape_count - 1; i >= 0 && drawing->shapes[i].joined; i--) {
        drawing->shapes[i].ink.role = role;
        drawing->shapes[i].text[0] = pattern;
    }
    if (drawing->shape_count > 0)
        last_shape(drawing)->joined = false;
}

void drawing_fill(struct drawing *drawing, enum role role)
{
    drawing_fill_with(drawing, '\0', role);
}

void drawing_hatch(struct drawing *drawing, struct box box, const char *pattern, int shift,
                   enum role role)
{
    add_text(drawing, SHAPE_HATCH, box.low, pattern, role)->shift = shift;
    drawing_path_to(drawing, box.high);
}

void drawing_sprite(struct drawing *drawing, const char *name, vec2 at, bool mirrored,
                    enum role role)
{
    struct shape *sprite = add_text(drawing, SHAPE_SPRITE, at, name, role);
    sprite->art = art_section(drawing->sprites, name);
    sprite->mirrored = mirrored;
}

void drawing_mark(struct drawing *drawing, vec2 at, const char *text, enum role role)
{
    add_text(drawing, SHAPE_TEXT, at, text, role);
}

// A camera that makes a metre a column gives a cell's centre exactly, however far out the view is.
void drawing_caption(struct drawing *drawing, int column, int row, const char *text, enum role role)
{
    struct camera fixed = drawing->camera;
    fixed.scale = 1;
    fixed.origin = (vec2){0.5, 0.5};
    vec2 cell = {column + 0.5 + (column < 0 ? fixed.width : 0),
                 row + 0.5 + (row < 0 ? fixed.height : 0)};
    struct shape *caption = add_text(drawing, SHAPE_TEXT, camera_point(&fixed, cell), text, role);
    caption->camera = fixed;
    caption->side.x = column < 0 ? -1 : 1;
}

void drawing_label(struct drawing *drawing, vec2 at, vec2 side, const char *text, enum role role)
{
    add_text(drawing, SHAPE_LABEL, at, text, role)->side = side;
}

int drawing_scale_bar(struct drawing *drawing, double scale, int room)
{
    enum { NAME_ROOM = 7, LEAST_BAR = 5 };
    if (room < NAME_ROOM + LEAST_BAR)
        return 0;
    double length = number_round_down((room - NAME_ROOM) / scale);
    bool small = length < 0.9;
    char name[SHAPE_TEXT_SIZE];
    snprintf(name, sizeof name, "%s %s", number_short(small ? length * 100 : length).text,
             small ? "cm" : "m");
    struct shape *bar = add_text(drawing, SHAPE_SCALE_BAR, (vec2){0, 0}, name, ROLE_FRAME);
    bar->size = length;
    bar->camera.scale = scale;
    bar->camera.origin = (vec2){0.5, 0.5};
    return (int)lround(length * scale) + 2 + text_width(name);
}
