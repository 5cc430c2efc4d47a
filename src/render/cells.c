#include "render/cells.h"

#include "base/mem.h"
#include "base/text.h"
#include "render/labels.h"
#include "render/pen.h"
#include "render/raster.h"
#include "render/solid.h"
#include "render/sprite.h"

#include <stdlib.h>
#include <string.h>

// One shape, and where it goes.
struct placed_shape {
    const struct shape *shape;
    const vec2 *cells; // its points
    struct grid panel;
    bool braille;
};

static void draw_text(struct grid panel, vec2 cell, double side, const char *text, enum role role)
{
    double before = (text_width(text) - 1) * (side > 0 ? 0 : side < 0 ? 1 : 0.5);
    grid_text(panel, raster_floor(cell.x - before), raster_floor(cell.y), text, role);
}

// The head takes the place of the shaft's last glyph, so the two always meet.
static void draw_head(struct placed_shape at, const struct pen *shaft)
{
    vec2 way = at.shape->side;
    const char *head =
        fabs(way.x) >= fabs(way.y) ? (way.x > 0 ? ">" : "<") : (way.y > 0 ? "^" : "v");
    if (shaft->marked && !at.braille)
        grid_text(at.panel, shaft->last_x, shaft->last_y, head, shaft->ink.role);
    else
        draw_text(at.panel, at.cells[at.shape->count - 1], 0, head, shaft->ink.role);
}

// A line of single dots is too faint for a body, so it is drawn with a round brush.
static void draw_wide_path(struct placed_shape at)
{
    const double radius = 0.6; // columns
    struct solid solid = solid_new(at.panel);
    for (int i = 0; i < at.shape->count; i++)
        solid_add_stroke(&solid, at.cells[i > 0 ? i - 1 : 0], at.cells[i], radius);
    solid_paint(&solid, at.shape->ink.role, true);
    solid_free(&solid);
}

static void draw_path(struct placed_shape at)
{
    enum stroke stroke = at.shape->ink.stroke;
    if (at.braille && stroke >= STROKE_THICK) {
        draw_wide_path(at);
        return;
    }
    struct pen pen = pen_new(at.panel, at.shape->ink, at.braille);
    for (int i = 0; i < at.shape->count; i++)
        pen_to(&pen, at.cells[i]);
    if (at.shape->kind == SHAPE_ARROW)
        draw_head(at, &pen);
}

static void draw_solid(struct placed_shape at, struct solid *solid)
{
    const struct shape *shape = at.shape;
    if (!solid->cover)
        *solid = solid_new(at.panel);
    if (shape->kind == SHAPE_DISC)
        solid_add_disc(solid, at.cells[0], shape->size * shape->camera.scale);
    else
        solid_add_polygon(solid, at.cells, shape->count);
    if (shape->joined)
        return;
    if (shape->text[0])
        solid_paint_with(solid, shape->text[0], shape->ink.role);
    else
        solid_paint(solid, shape->ink.role, at.braille);
    solid_free(solid);
}

static void draw_hatch(struct placed_shape at)
{
    const char *pattern = at.shape->text;
    vec2 low = at.cells[0], high = at.cells[1];
    int right = raster_floor(raster_clamp(high.x, -1, at.panel.width));
    int bottom = raster_floor(raster_clamp(low.y, -1, at.panel.height));
    int length = (int)strlen(pattern);
    for (int y = (int)raster_clamp(high.y, 0, at.panel.height); y <= bottom; y++)
        for (int x = (int)raster_clamp(low.x, 0, at.panel.width); x <= right; x++)
            grid_put(at.panel, x, y, (uint32_t)pattern[(x + y * at.shape->shift) % length],
                     at.shape->ink.role);
}

static void draw_scale_bar(struct placed_shape at)
{
    int columns = (int)lround(at.shape->size * at.shape->camera.scale);
    for (int x = 0; x <= columns; x++)
        grid_put(at.panel, x, 0, x == 0 || x == columns ? '|' : '-', at.shape->ink.role);
    grid_text(at.panel, columns + 2, 0, at.shape->text, at.shape->ink.role);
}

static void draw_shape(struct placed_shape at, struct solid *solid)
{
    const struct shape *shape = at.shape;
    switch (shape->kind) {
    case SHAPE_PATH:
    case SHAPE_ARROW:
        draw_path(at);
        break;
    case SHAPE_POLYGON:
    case SHAPE_DISC:
        draw_solid(at, solid);
        break;
    case SHAPE_HATCH:
        draw_hatch(at);
        break;
    case SHAPE_SPRITE:
        sprite_draw(at.panel, shape->art, at.cells[0], shape->mirrored, shape->ink.role);
        break;
    case SHAPE_TEXT:
        draw_text(at.panel, at.cells[0], shape->side.x, shape->text, shape->ink.role);
        break;
    case SHAPE_SCALE_BAR:
        draw_scale_bar(at);
        break;
    case SHAPE_LABEL:
        break;
    }
}

void cells_draw_shapes(struct grid grid, const struct drawing *drawing, bool braille)
{
    vec2 *cells = mem_alloc((size_t)drawing->point_count + 1, sizeof *cells);
    struct solid solid = {0};
    grid_fill(grid, ' ', ROLE_PLAIN);
    for (int i = 0; i < drawing->shape_count; i++) {
        const struct shape *shape = &drawing->shapes[i];
        const struct camera *camera = &shape->camera;
        if (shape->detail == (braille ? DETAIL_COARSE : DETAIL_FINE))
            continue;
        for (int j = 0; j < shape->count; j++)
            cells[j] = camera_cell(camera, drawing->points[shape->first + j]);
        struct grid panel = grid_view(grid, camera->x, camera->y, camera->width, camera->height);
        draw_shape((struct placed_shape){shape, cells, panel, braille}, &solid);
    }
    solid_free(&solid);
    free(cells);
}

void cells_draw(struct grid grid, const struct drawing *drawing, bool braille)
{
    int count = 0;
    cells_draw_shapes(grid, drawing, braille);
    free(labels_place(grid, drawing, &count));
}
