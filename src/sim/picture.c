#include "sim/picture.h"

#include "base/text.h"
#include "sim/picture_stage.h"

// The first row holds the scale bar, the legend and, at its right, the caller's clock.
enum { CLOCK_COLUMNS = 12, LONGEST_SCALE_BAR = 32 };

#define GHOST_KEY ".:. "

const char *const *picture_overlays(const struct scene *scene)
{
    return scene->picture->overlays;
}

static void draw_header(struct grid area, const struct canvas *canvas, const char *ghost_name)
{
    struct grid row = grid_view(area, 0, 0, area.width - CLOCK_COLUMNS, 1);
    int legend = ghost_name ? text_width(GHOST_KEY) + text_width(ghost_name) + 2 : 0;
    int room = row.width - legend;
    int x = canvas_scale_bar(canvas, row, room < LONGEST_SCALE_BAR ? room : LONGEST_SCALE_BAR);
    if (ghost_name && room >= -2)
        grid_text(row, grid_text(row, x ? x + 2 : 0, 0, GHOST_KEY, ROLE_GHOST), 0, ghost_name,
                  ROLE_GHOST);
}

void picture_draw(struct grid area, const struct picture *picture)
{
    grid_fill(area, ' ', ROLE_PLAIN);
    if (area.width == 0 || area.height < 2)
        return;
    struct stage stage = {.overlays = picture->overlays};
    if (picture->before) {
        stage.takes[stage.take_count++] = take_at(picture->before, picture->time, true);
        stage.ghost_name = picture->before_name ? picture->before_name : "before";
    }
    stage.takes[stage.take_count] = take_at(picture->now, picture->time, false);
    stage.now = &stage.takes[stage.take_count++];

    canvas_start(&stage.canvas, grid_view(area, 0, 1, area.width, area.height - 1),
                 picture->braille);
    stage.canvas.corner = picture->corner;
    picture->now->setup.scene->picture->draw(&stage);
    canvas_finish(&stage.canvas);
    draw_header(area, &stage.canvas, stage.ghost_name);
}
