// Shares the pane between the missile and any close-up.
#include "scenes/missile/close_up.h"
#include "scenes/missile/flight.h"
#include "scenes/missile/hardware.h"
#include "scenes/missile/model.h"
#include "scenes/missile/overlays.h"
#include "scenes/missile/turn.h"

static const char *const overlays[] = {
    [SHOW_BEARING] = "bearing",   [SHOW_HEADING] = "heading",       [SHOW_ERROR] = "error",
    [SHOW_TORQUE] = "torque",     [SHOW_THRUST] = "thrust",         [SHOW_VELOCITY] = "velocity",
    [SHOW_FINS] = "fins",         [SHOW_LABELS] = "labels",         [SHOW_OFFSET] = "offset",
    [SHOW_DISTANCE] = "distance", [SHOW_DIFFERENCE] = "difference", [SHOW_TURNED] = "turned",
    [SHOW_LAG] = "lag",           [SHOW_REACTION] = "reaction",     [SHOW_TRACK] = "track",
    [SHOW_MATTER] = "matter",     [SHOW_PARTS] = "parts",           [SHOW_SLIDE] = "slide",
    [SHOW_NET] = "net",           [SHOW_START] = "start",           NULL,
};

enum { LEAST_CLOSE_UP = 7, LEAST_MAP = 6 }; // rows

static bool stays_put(const struct diagram *diagram)
{
    return diagram->now->params[MISSILE_THRUST] == 0 &&
           diagram->runs[0].params[MISSILE_THRUST] == 0;
}

// These two draw the close-up, and leave the rest of the pane as the panel.
static void draw_beside(struct diagram *diagram, void (*close_up)(struct diagram *diagram))
{
    struct drawing *drawing = &diagram->drawing;
    struct camera rest = drawing->camera;
    rest.width /= 2;
    drawing_panel(drawing, rest.width, rest.y, drawing->width - rest.width, rest.height);
    close_up(diagram);
    drawing->camera = rest;
}

static void draw_below(struct diagram *diagram, void (*close_up)(struct diagram *diagram))
{
    struct drawing *drawing = &diagram->drawing;
    struct camera rest = drawing->camera;
    int rows = (int)fmax(LEAST_CLOSE_UP, 0.46 * rest.height) | 1; // odd, to have a middle
    rest.height -= rows;
    drawing_panel(drawing, 0, rest.y + rest.height, rest.width, rows);
    close_up(diagram);
    drawing->camera = rest;
}

static void draw(struct diagram *diagram)
{
    missile_draw_gauge(diagram);
    bool tall = diagram->drawing.camera.height >= LEAST_CLOSE_UP + LEAST_MAP;
    if (diagram_shows(diagram, SHOW_SLIDE) || diagram_shows(diagram, SHOW_NET))
        (tall ? draw_below : draw_beside)(diagram, missile_draw_slide);
    else if (diagram_shows(diagram, SHOW_PARTS))
        draw_beside(diagram, missile_draw_parts);
    if (stays_put(diagram))
        missile_draw_turn(diagram);
    else
        missile_draw_flight(diagram);
}

const struct scene_picture missile_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/missile/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_BLUE, BASIC_CYAN}, [ROLE_SECOND] = {HUE_ORANGE, BASIC_RED}}},
};
