#include "sim/picture.h"

#include "base/text.h"
#include "render/cells.h"
#include "sim/diagram.h"

// The first row holds the scale bar, the legend and, at its right, the caller's clock.
enum { CLOCK_COLUMNS = 12, LONGEST_SCALE_BAR = 32 };

#define GHOST_KEY ".:. "

const char *const *picture_overlays(const struct scene *scene)
{
    return scene->picture->overlays;
}

static void draw_header(struct drawing *drawing, const char *ghost_name)
{
    double scale = drawing->camera.scale;
    drawing_panel(drawing, 0, 0, drawing->width - CLOCK_COLUMNS, 1);
    int legend = ghost_name ? text_width(GHOST_KEY) + text_width(ghost_name) + 2 : 0;
    int room = drawing->camera.width - legend;
    int x = drawing_scale_bar(drawing, scale, room < LONGEST_SCALE_BAR ? room : LONGEST_SCALE_BAR);
    if (ghost_name && room >= -2) {
        x = x ? x + 2 : 0;
        drawing_caption(drawing, x, 0, GHOST_KEY, ROLE_GHOST);
        drawing_caption(drawing, x + text_width(GHOST_KEY), 0, ghost_name, ROLE_GHOST);
    }
}

struct drawing picture_drawing(const struct picture *picture, int width, int height)
{
    struct diagram diagram = {.drawing = drawing_new(width, height), .overlays = picture->overlays};
    if (width == 0 || height < 2)
        return diagram.drawing;
    if (picture->before) {
        diagram.runs[diagram.run_count++] = run_view_at(picture->before, picture->time, true);
        diagram.ghost_name = picture->before_name ? picture->before_name : "before";
    }
    diagram.runs[diagram.run_count] = run_view_at(picture->now, picture->time, false);
    diagram.now = &diagram.runs[diagram.run_count++];

    diagram.drawing.corner = picture->corner;
    diagram.drawing.sprites = "data/art/sprites.txt";
    drawing_panel(&diagram.drawing, 0, 1, width, height - 1);
    picture->now->setup.scene->picture->draw(&diagram);
    draw_header(&diagram.drawing, diagram.ghost_name);
    return diagram.drawing;
}

void picture_draw(struct grid area, const struct picture *picture)
{
    struct drawing drawing = picture_drawing(picture, area.width, area.height);
    cells_draw(area, &drawing, picture->braille);
    drawing_free(&drawing);
}
