// Labels are placed last, when it is known what each would hide.
#include "base/mem.h"
#include "render/canvas.h"
#include "render/raster.h"

#include <stdio.h>
#include <string.h>

struct place {
    int x, y, width;
};

void canvas_label(struct canvas *canvas, vec2 at, vec2 side, const char *text, enum role role)
{
    if (canvas->label_count == CANVAS_MAX_LABELS)
        return;
    struct label *label = &canvas->labels[canvas->label_count++];
    *label = (struct label){.at = at, .side = side, .role = role};
    snprintf(label->text, sizeof label->text, "%s", text);
}

// Ghosts and scenery are cheap to hide; the things that a label may be about are not.
static double cost_of_hiding(const struct cell *cell)
{
    if (!cell || cell->glyph == ' ')
        return 0;
    switch (cell->role) {
    case ROLE_GHOST:
    case ROLE_FRAME:
    case ROLE_WATER:
        return 0.4;
    case ROLE_GUIDE:
    case ROLE_PLAIN:
        return 1.5;
    default:
        return 5;
    }
}

static double cost_of_place(struct grid grid, struct place place, const struct place *taken,
                            int count)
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

static struct place place_at(struct grid grid, vec2 cell, int width, int step)
{
    int across = steps[step].across, reach = across < 0 ? -across : across;
    double shift = reach < 2 ? reach * width / 2.0 : width / 2.0 + 2 * reach - 2.5;
    double x = floor(cell.x) + 1 - width / 2.0 + (across < 0 ? -shift : shift);
    return (struct place){(int)raster_clamp(x, 0, grid.width - width),
                          (int)raster_clamp(cell.y - steps[step].up, 0, grid.height - 1), width};
}

static double cost_of_step(int step, vec2 side)
{
    vec2 way = {steps[step].across, steps[step].up * CELL_ASPECT};
    double length = vec2_length(way), wish = vec2_length(side);
    return 0.8 * length - (wish > 0 && isfinite(wish) ? vec2_dot(way, side) / length / wish : 0);
}

static bool find_place(const struct canvas *canvas, const struct label *label, struct place *taken,
                       int count)
{
    struct grid grid = canvas->grid;
    vec2 cell = canvas_cell(canvas, label->at);
    int width = (int)strlen(label->text);
    bool near = cell.x > -2 && cell.x < grid.width + 2 && cell.y > -1 && cell.y < grid.height + 1;
    if (!near || width > grid.width || grid.height == 0)
        return false;
    double least = INFINITY;
    for (int step = 0; step < COUNT(steps); step++) {
        double cost = cost_of_step(step, label->side);
        if (cost >= least)
            continue;
        struct place place = place_at(grid, cell, width, step);
        cost += cost_of_place(grid, place, taken, count);
        if (cost < least) {
            least = cost;
            taken[count] = place;
        }
    }
    return isfinite(least);
}

void canvas_finish(struct canvas *canvas)
{
    struct place taken[CANVAS_MAX_LABELS + 1] = {
        {canvas->grid.width - canvas->corner, 0, canvas->corner}};
    int count = canvas->corner > 0;
    for (int i = 0; i < canvas->label_count; i++) {
        const struct label *label = &canvas->labels[i];
        if (find_place(canvas, label, taken, count)) {
            grid_text(canvas->grid, taken[count].x, taken[count].y, label->text, label->role);
            count++;
        }
    }
    solid_free(&canvas->solid);
}
