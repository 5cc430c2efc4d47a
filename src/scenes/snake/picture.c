// Shares the pane between the whole snake and any close-up.
#include "base/mem.h"
#include "scenes/snake/close_up.h"
#include "scenes/snake/map.h"
#include "scenes/snake/model.h"
#include "scenes/snake/overlays.h"
#include "scenes/snake/race.h"

static const char *const overlays[] = {
    [SHOW_JOINTS] = "joints",     [SHOW_WAVE] = "wave",
    [SHOW_FRICTION] = "friction", [SHOW_TORQUE] = "torque",
    [SHOW_CENTRE] = "centre",     [SHOW_LABELS] = "labels",
    [SHOW_BENDS] = "bends",       [SHOW_ANGLES] = "angles",
    [SHOW_SLIDE] = "slide",       [SHOW_TRAVEL] = "travel",
    [SHOW_BRAKE] = "brake",       [SHOW_RADIUS] = "radius",
    [SHOW_BEARING] = "bearing",   NULL,
};

// A pane has room for one, so the first that is asked for is drawn.
static const struct close_up {
    int overlay;
    void (*draw)(struct diagram *diagram);
} close_ups[] = {
    {SHOW_FRICTION, snake_draw_push},
    {SHOW_SLIDE, snake_draw_slide},
    {SHOW_ANGLES, snake_draw_angles},
    {SHOW_BENDS, snake_draw_bends},
};

enum { LEAST_CLOSE_UP = 10, LEAST_WHOLE = 5, LEAST_SIDE_BY_SIDE = 56 }; // rows, rows and columns

static bool turns(const struct diagram *diagram)
{
    bool turning = diagram_shows(diagram, SHOW_RADIUS) || diagram_shows(diagram, SHOW_BEARING);
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        turning |= run->params[SNAKE_STEER] != 0 || run->params[SNAKE_NAVIGATE] != 0 ||
                   run->frames->setup.push_count > 0;
    }
    return turning;
}

// Draws the close-up, and leaves the rest of the pane as the panel. False if none is left.
static bool draw_close_up(struct diagram *diagram, const struct close_up *close_up)
{
    struct drawing *drawing = &diagram->drawing;
    struct camera rest = drawing->camera;
    if (rest.height >= LEAST_CLOSE_UP + LEAST_WHOLE) {
        int rows = rest.height * 2 / 5 > LEAST_CLOSE_UP ? rest.height * 2 / 5 : LEAST_CLOSE_UP;
        rest.height -= rows;
        drawing_panel(drawing, 0, rest.y + rest.height, rest.width, rows);
    } else if (rest.width >= LEAST_SIDE_BY_SIDE) {
        rest.width = rest.width * 2 / 5;
        drawing_panel(drawing, rest.width + 2, rest.y, drawing->width - rest.width - 2,
                      rest.height);
    } else {
        rest.height = 0;
        drawing_panel(drawing, 0, 0, drawing->width, drawing->height);
        diagram->scale_bar = false;
        diagram->ghost_key = NULL;
    }
    close_up->draw(diagram);
    drawing->camera = rest;
    return rest.height > 0;
}

static void draw(struct diagram *diagram)
{
    const struct close_up *close_up = close_ups;
    while (close_up < close_ups + COUNT(close_ups) && !diagram_shows(diagram, close_up->overlay))
        close_up++;
    if (close_up < close_ups + COUNT(close_ups) && !draw_close_up(diagram, close_up))
        return;
    if (turns(diagram))
        snake_draw_map(diagram);
    else
        snake_draw_race(diagram);
}

const struct scene_picture snake_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/snake/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_GREEN, BASIC_GREEN},
                 [ROLE_SECOND] = {HUE_ORANGE, BASIC_TEXT},
                 [ROLE_TARGET] = {HUE_GOLD, BASIC_TEXT},
                 [ROLE_VELOCITY] = {HUE_BLUE, BASIC_CYAN}}},
};
