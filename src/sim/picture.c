#include "sim/picture.h"

#include "base/text.h"
#include "render/cells.h"
#include "sim/diagram.h"

#include <string.h>

// The first row holds the scale bar, the legend and, at its right, the caller's clock.
enum { LONGEST_SCALE_BAR = 32 };

const char *const *picture_overlays(const struct scene *scene)
{
    return scene->picture->overlays;
}

bool picture_is_blank(const struct scene *scene)
{
    return scene->picture->blank;
}

const struct palette *picture_palette(const struct scene *scene)
{
    return &scene->picture->palette;
}

static void draw_header(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const char *key = diagram->ghost_name ? diagram->ghost_key : NULL;
    double scale = drawing->camera.scale;
    drawing_panel(drawing, 0, 0, drawing->width - CLOCK_COLUMNS, 1);
    int legend = key ? text_width(key) + 1 + text_width(diagram->ghost_name) + 2 : 0;
    int room = drawing->camera.width - legend, x = 0;
    if (diagram->scale_bar)
        x = drawing_scale_bar(drawing, scale, room < LONGEST_SCALE_BAR ? room : LONGEST_SCALE_BAR);
    if (key && room >= -2) {
        x = x ? x + 2 : 0;
        drawing_caption(drawing, x, 0, key, ROLE_GHOST);
        drawing_caption(drawing, x + text_width(key) + 1, 0, diagram->ghost_name, ROLE_GHOST);
    }
}

// Measurements are the ghost of their step, so the run before a change is not shown as one too.
static bool has_ghost(const struct picture *picture)
{
    return picture->before && (picture->to_match || !picture->now->setup.scene->measured);
}

static void draw(struct diagram *diagram, const struct picture *picture, int width, int height)
{
    const struct scene_picture *scene = picture->now->setup.scene->picture;
    diagram->drawing = drawing_new(width, height);
    if (width == 0 || height < 2)
        return;
    if (has_ghost(picture)) {
        diagram->runs[diagram->run_count++] = run_view_at(picture->before, picture->time, true);
        diagram->ghost_name = picture->before_name ? picture->before_name : "before";
        diagram->to_match = picture->to_match;
    }
    diagram->runs[diagram->run_count] = run_view_at(picture->now, picture->time, false);
    diagram->now = &diagram->runs[diagram->run_count++];
    diagram->overlays = picture->overlays;
    diagram->scale_bar = true;
    diagram->ghost_key = ".:.";
    diagram->unicode = picture->unicode;
    diagram->held = picture->held;
    diagram->drawing.corner = picture->corner;
    diagram->drawing.sprites = scene->sprites;
    drawing_panel(&diagram->drawing, 0, 1, width, height - 1);
    scene->draw(diagram);
    if (picture->add_shapes)
        picture->add_shapes(diagram, picture->context);
    draw_header(diagram);
}

struct drawing picture_drawing(const struct picture *picture, int width, int height)
{
    struct diagram diagram = {0};
    draw(&diagram, picture, width, height);
    return diagram.drawing;
}

struct picture_handle picture_handle(const struct picture *picture, int width, int height)
{
    struct diagram diagram = {0};
    draw(&diagram, picture, width, height);
    drawing_free(&diagram.drawing);
    return diagram.handle;
}

// From the start, middle and end, so that the colours hold still while the run plays.
struct symbol_roles picture_symbols(const struct frames *frames, unsigned overlays)
{
    enum { WIDTH = 60, HEIGHT = 24 };
    struct symbol_roles symbols = {0};
    for (int half = 0; half <= 2 && half < frames->count; half++) {
        struct diagram diagram = {.symbols = &symbols};
        double time = frames_time(frames, (frames->count - 1) * half / 2);
        draw(&diagram, &(struct picture){.now = frames, .time = time, .overlays = overlays}, WIDTH,
             HEIGHT);
        drawing_free(&diagram.drawing);
    }
    return symbols;
}

void picture_draw(struct grid area, const struct picture *picture)
{
    struct drawing drawing = picture_drawing(picture, area.width, area.height);
    cells_draw(area, &drawing, picture->braille);
    drawing_free(&drawing);
}
