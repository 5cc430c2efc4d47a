#include "render/drawing_svg.h"

#include "base/mem.h"
#include "base/text.h"
#include "render/cells.h"
#include "render/labels.h"
#include "render/svg_art.h"

#include <stdlib.h>
#include <string.h>

static const double HEAD_LENGTH = 8; // px
static const double TINT = 0.2;      // the strength of a pale fill

// One shape, with its points in the pixels of its panel.
struct svg_shape {
    const struct svg *panel;
    const struct shape *shape;
    vec2 *points;
};

static vec2 pixels_of(vec2 cell)
{
    return (vec2){cell.x * SVG_COLUMN, cell.y * SVG_ROW};
}

static vec2 pixel_at(const struct drawing *drawing, const struct shape *shape, int point)
{
    return pixels_of(camera_cell(&shape->camera, drawing->points[shape->first + point]));
}

// A ghost's lines are all broken, which tells them apart without colour.
static struct svg_stroke stroke_of(struct ink ink)
{
    static const struct svg_stroke strokes[] = {
        [STROKE_SOLID] = {.width = 1.2},
        [STROKE_DASHED] = {.width = 1, .dashes = "6 4"},
        [STROKE_DOTTED] = {.width = 1.5, .dashes = "0.1 4"},
        [STROKE_FAINT] = {.width = 2, .dashes = "0.1 3.5"},
        [STROKE_RINGS] = {.width = 3.5, .dashes = "0.1 9"},
        [STROKE_BEADS] = {.width = 4, .dashes = "0.1 5.5"},
        [STROKE_THICK] = {.width = 6},
        [STROKE_DENSE] = {.width = 7},
        [STROKE_BAR] = {.width = 6},
    };
    struct svg_stroke stroke = strokes[ink.stroke];
    stroke.role = ink.role;
    if (ink.role == ROLE_GHOST && !stroke.dashes)
        stroke.dashes = "4 3";
    return stroke;
}

// The shaft stops inside the head, so that the point stays sharp.
static void draw_arrow(struct svg_shape at)
{
    struct svg_stroke stroke = stroke_of(at.shape->ink);
    int last = at.shape->count - 1;
    vec2 tip = at.points[last];
    while (last > 1 && vec2_length(vec2_sub(tip, at.points[last - 1])) < HEAD_LENGTH / 2)
        last--;
    vec2 way = vec2_sub(tip, at.points[last - 1]);
    at.points[last] = vec2_sub(tip, vec2_scale(way, fmin(1, HEAD_LENGTH / 2 / vec2_length(way))));
    stroke.width = 1.7;
    svg_path(at.panel, at.points, last + 1, stroke);
    svg_head(at.panel, tip, way, HEAD_LENGTH, stroke.role);
}

static void add_solid(struct buf *parts, struct svg_shape at)
{
    double radius = at.shape->size * at.shape->camera.scale * SVG_COLUMN;
    bool near = svg_is_near(at.panel, (vec2){radius, 0}) && radius >= 0;
    for (int i = 0; i < at.shape->count; i++)
        near = near && svg_is_near(at.panel, at.points[i]);
    if (near && at.shape->kind == SHAPE_DISC) {
        buf_addf(parts, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>", at.points[0].x,
                 at.points[0].y, radius);
    } else if (near) {
        buf_add(parts, "<polygon points=\"");
        for (int i = 0; i < at.shape->count; i++)
            buf_addf(parts, "%s%.1f,%.1f", i ? " " : "", at.points[i].x, at.points[i].y);
        buf_add(parts, "\"/>");
    }
}

// Every part's edge is drawn before any fill, which leaves only the edge of the whole.
static void draw_solid(struct svg_shape at, struct buf *parts)
{
    const struct svg *svg = at.panel;
    enum role role = at.shape->ink.role;
    bool ghost = role == ROLE_GHOST, patterned = at.shape->text[0] != '\0';
    add_solid(parts, at);
    if (at.shape->joined)
        return;
    if (!patterned) {
        buf_add(svg->out, "<g fill=\"none\"");
        svg_add_stroke(svg, (struct svg_stroke){role, ghost ? 2.2 : 0.8, ghost ? "4 2" : NULL});
        buf_addf(svg->out, ">%s</g>\n", buf_text(parts));
    }
    buf_addf(svg->out, "<g fill=\"%s\">%s</g>\n",
             svg_colour(svg, role, ghost || patterned ? TINT : 1).text, buf_text(parts));
    buf_clear(parts);
}

// A pattern one row high is a line, or for "=" a beam; "~" is the top of water, which lies under
// it.
static void draw_hatch(struct svg_shape at)
{
    const struct svg *svg = at.panel;
    const char *pattern = at.shape->text;
    struct ink ink = at.shape->ink;
    vec2 low = {fmax(at.points[0].x, 0), fmax(at.points[1].y, -SVG_ROW)};
    vec2 high = {fmin(at.points[1].x, svg->size.x), fmin(at.points[0].y, svg->size.y + SVG_ROW)};
    if (!isfinite(vec2_dot(at.points[0], at.points[1])) || low.x > high.x || low.y > high.y ||
        strchr(pattern, ' '))
        return;
    if (*pattern == '/') {
        svg_hatch(svg, (vec2){low.x, low.y - SVG_ROW * 0.75},
                  (vec2){high.x, high.y + SVG_ROW * 0.75}, ink.role);
    } else if (high.y > low.y) {
        svg_box(svg, low, high, svg_colour(svg, ink.role, 2 * TINT));
    } else {
        if (*pattern == '~')
            svg_box(svg, low, (vec2){high.x, svg->size.y}, svg_colour(svg, ink.role, TINT / 2));
        ink.stroke = *pattern == '=' ? STROKE_BAR : STROKE_SOLID;
        svg_line(svg, low, high, stroke_of(ink));
    }
}

// Spaces at its ends only clear cells, and an arrow made of characters becomes a real one.
static void draw_words(const struct svg *svg, vec2 at, const char *text, struct svg_font font)
{
    struct buf words = {0};
    buf_add(&words, "");
    while (*text) {
        bool left = text_starts_with(text, "<---"), right = text_starts_with(text, "--->");
        if (left || right)
            buf_add(&words, left ? "←" : "→");
        else
            buf_add_bytes(&words, text, 1);
        text += left || right ? strlen("--->") : 1;
    }
    font.backed = true;
    svg_text(svg, at, text_trim(words.data), font);
    buf_free(&words);
}

static void draw_text(struct svg_shape at)
{
    const struct shape *shape = at.shape;
    int side = (shape->side.x > 0) - (shape->side.x < 0);
    vec2 point = at.points[0];
    struct svg_art mark = {"data/art/marks.txt", shape->text, point,
                           SVG_COLUMN,           false,       shape->ink.role};
    mark.at.x += side * (text_width(shape->text) - 1) * SVG_COLUMN / 2.0;
    point.x -= side * SVG_COLUMN / 2.0;
    if (shape->words || !svg_art_draw(at.panel, mark))
        draw_words(at.panel, point, shape->text,
                   (struct svg_font){.role = mark.role, .side = side});
}

static void draw_scale_bar(struct svg_shape at)
{
    const double left = SVG_COLUMN / 2.0, y = SVG_ROW / 2.0, tick = 3;
    double right = left + at.shape->size * at.shape->camera.scale * SVG_COLUMN;
    vec2 points[] = {{left, y - tick}, {left, y + tick},  {left, y},
                     {right, y},       {right, y - tick}, {right, y + tick}};
    svg_path(at.panel, points, COUNT(points), stroke_of(at.shape->ink));
    svg_text(at.panel, (vec2){right + SVG_COLUMN, y}, at.shape->text,
             (struct svg_font){.role = at.shape->ink.role, .side = 1});
}

static void draw_shape(struct svg_shape at, const char *sprites, struct buf *solid)
{
    const struct shape *shape = at.shape;
    switch (shape->kind) {
    case SHAPE_PATH:
        svg_path(at.panel, at.points, shape->count, stroke_of(shape->ink));
        break;
    case SHAPE_ARROW:
        draw_arrow(at);
        break;
    case SHAPE_POLYGON:
    case SHAPE_DISC:
        draw_solid(at, solid);
        break;
    case SHAPE_HATCH:
        draw_hatch(at);
        break;
    case SHAPE_SPRITE:
        svg_art_draw(at.panel, (struct svg_art){sprites, shape->text, at.points[0], SVG_COLUMN,
                                                shape->mirrored, shape->ink.role});
        break;
    case SHAPE_TEXT:
        draw_text(at);
        break;
    case SHAPE_SCALE_BAR:
        draw_scale_bar(at);
        break;
    case SHAPE_LABEL:
        break;
    }
}

// A label takes the cells that it would on the screen. It is narrower than they are, so it keeps
// to the end that is nearer to what it names.
static void draw_labels(const struct svg *svg, const struct drawing *drawing)
{
    struct grid grid = grid_new(drawing->width, drawing->height);
    int count = 0;
    cells_draw_shapes(grid, drawing, true);
    struct label_place *places = labels_place(grid, drawing, &count);
    for (const struct label_place *place = places; place && place < places + count; place++) {
        const struct shape *label = place->label;
        if (!label)
            continue;
        double named = pixel_at(drawing, label, 0).x / SVG_COLUMN + label->camera.x;
        int side = (named < place->x + 1) - (named > place->x + place->width - 1);
        vec2 cell = {place->x + (1 - side) * place->width / 2.0, place->y + 0.5};
        draw_words(svg, pixels_of(cell), label->text,
                   (struct svg_font){.role = label->ink.role, .side = side});
    }
    free(places);
    grid_free(&grid);
}

static bool same_panel(const struct camera *a, const struct camera *b)
{
    return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
}

void drawing_svg(const struct svg *svg, const struct drawing *drawing)
{
    vec2 *points = mem_alloc((size_t)drawing->point_count + 1, sizeof *points);
    struct buf solid = {0};
    for (int i = 0; i < drawing->shape_count;) {
        const struct camera *camera = &drawing->shapes[i].camera;
        vec2 corner = pixels_of((vec2){camera->x, camera->y});
        vec2 size = pixels_of((vec2){camera->width, camera->height});
        if (camera->y + camera->height == drawing->height)
            size.y = svg->size.y - corner.y;
        struct svg panel = svg_window(svg, corner, size);
        for (; i < drawing->shape_count && same_panel(camera, &drawing->shapes[i].camera); i++) {
            const struct shape *shape = &drawing->shapes[i];
            for (int j = 0; j < shape->count; j++)
                points[j] = pixel_at(drawing, shape, j);
            if (shape->detail != DETAIL_COARSE)
                draw_shape((struct svg_shape){&panel, shape, points}, drawing->sprites, &solid);
        }
        svg_end(&panel);
    }
    buf_free(&solid);
    free(points);
    draw_labels(svg, drawing);
}
