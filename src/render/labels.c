#include "render/labels.h"

#include "base/mem.h"
#include "base/text.h"
#include "render/raster.h"

// Ghosts and scenery are cheap to hide; the things that a label may be about are not.
static double cost_of_hiding(const struct cell *cell)
{
    if (!cell || cell->glyph == ' ')
        return 0;
    switch (cell->role) {
    case ROLE_GHOST:
    case ROLE_FRAME:
    case ROLE_SCENERY:
        return 0.4;
    case ROLE_GUIDE:
    case ROLE_PLAIN:
        return 1.5;
    default:
        return 5;
    }
}

static double cost_of_place(struct grid grid, struct label_place place,
                            const struct label_place *taken, int count)
{
    for (int i = 0; i < count; i++)
        if (taken[i].y == place.y && place.x <= taken[i].x + taken[i].width &&
            taken[i].x <= place.x + place.width)
            return INFINITY;
    double cost = 0;
    for (int i = -1; i <= place.width; i++)
        cost += cost_of_hiding(grid_at(grid, place.x + i, place.y)) *
                (i < 0 || i == place.width ? 0.6 : 1);
    return cost;
}

// Steps from the labelled point: sideways in half labels, and up in rows.
static const struct {
    int across, up;
} steps[] = {{2, 0},   {-2, 0}, {0, 1},  {0, -1}, {1, 1},   {-1, 1}, {1, -1},
             {-1, -1}, {2, 1},  {-2, 1}, {2, -1}, {-2, -1}, {3, 0},  {-3, 0},
             {0, 2},   {0, -2}, {2, 2},  {-2, 2}, {2, -2},  {-2, -2}};

static struct label_place place_at(struct grid grid, vec2 cell, int width, int step)
{
    int across = steps[step].across, reach = across < 0 ? -across : across;
    double shift = reach < 2 ? reach * width / 2.0 : width / 2.0 + 2 * reach - 2.5;
    double x = floor(cell.x) + 1 - width / 2.0 + (across < 0 ? -shift : shift);
    return (struct label_place){(int)raster_clamp(x, 0, grid.width - width),
                                (int)raster_clamp(cell.y - steps[step].up, 0, grid.height - 1),
                                width, NULL};
}

static double cost_of_step(int step, vec2 side)
{
    vec2 way = {steps[step].across, steps[step].up * CELL_ASPECT};
    double length = vec2_length(way), wish = vec2_length(side);
    return 0.8 * length - (wish > 0 && isfinite(wish) ? vec2_dot(way, side) / length / wish : 0);
}

// `taken` is in the whole grid's cells, and so is the place that is added to it.
static bool find_place(struct grid grid, const struct drawing *drawing, const struct shape *label,
                       struct label_place *taken, int count)
{
    const struct camera *camera = &label->camera;
    struct grid panel = grid_view(grid, camera->x, camera->y, camera->width, camera->height);
    vec2 cell = camera_cell(camera, drawing->points[label->first]);
    int width = text_width(label->text);
    bool near = cell.x > -2 && cell.x < panel.width + 2 && cell.y > -1 && cell.y < panel.height + 1;
    if (!near || width > panel.width || panel.height == 0)
        return false;
    double least = INFINITY;
    for (int step = 0; step < COUNT(steps); step++) {
        double cost = cost_of_step(step, label->side);
        if (cost >= least)
            continue;
        struct label_place place = place_at(panel, cell, width, step);
        place.x += camera->x;
        place.y += camera->y;
        cost += cost_of_place(grid, place, taken, count);
        if (cost < least) {
            least = cost;
            taken[count] = place;
        }
    }
    return isfinite(least);
}

struct label_place *labels_place(struct grid grid, const struct drawing *drawing, int *count)
{
    struct label_place *taken = mem_alloc((size_t)drawing->shape_count + 1, sizeof *taken);
    *count = 0;
    if (drawing->corner > 0)
        taken[(*count)++] =
            (struct label_place){grid.width - drawing->corner, 1, drawing->corner, NULL};
    for (int i = 0; i < drawing->shape_count; i++) {
        const struct shape *label = &drawing->shapes[i];
        if (label->kind == SHAPE_LABEL && find_place(grid, drawing, label, taken, *count)) {
            grid_text(grid, taken[*count].x, taken[*count].y, label->text, label->ink.role);
            taken[(*count)++].label = label;
        }
    }
    return taken;
}
