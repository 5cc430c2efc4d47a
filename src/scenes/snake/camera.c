#include "scenes/snake/camera.h"

#include "render/raster.h"
#include "scenes/snake/model.h"

#include <stdio.h>

#define FOLLOWED_SHARE 0.78  // of the pane, at most, for the snake when it is followed
#define STILL_SHARE 0.75     // of that size, at least, for a still camera to be worth it
#define NAVIGATING_SHARE 0.3 // the same, when there is a goal to keep in view
enum { SAMPLED_LINKS = 4 };

vec2 snake_centre_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[SNAKE_X], signals[SNAKE_Y]};
}

// Adds where the snake goes to `journey`, and where it lies about its centre to `shape`.
static void cover(const struct take *take, struct box *journey, struct box *shape)
{
    int last = (int)take->params[SNAKE_LINKS] - 1;
    for (int frame = 0; frame < take->calm; frame += take_stride(take)) {
        vec2 centre = snake_centre_at(take->frames, frame);
        for (int i = 0; i <= SAMPLED_LINKS; i++) {
            vec2 link = frames_pose(take->frames, frame, last * i / SAMPLED_LINKS).position;
            box_add(journey, link, SNAKE_LINK_LENGTH / 2);
            box_add(shape, vec2_sub(link, centre), SNAKE_LINK_LENGTH / 2);
        }
    }
}

// Once the snake has used up its slack, the camera jumps most of the way to its other end.
static double follow(double camera, double centre, double slack)
{
    return fabs(centre - camera) > slack ? centre + copysign(0.85 * slack, centre - camera)
                                         : camera;
}

// The jumps are worked out afresh from the start, so a moment looks the same however it is reached.
static vec2 camera_at(const struct take *take, vec2 slack)
{
    vec2 camera = snake_centre_at(take->frames, 0);
    for (int frame = 0; frame <= take->frame && frame < take->calm; frame += 2) {
        vec2 centre = snake_centre_at(take->frames, frame);
        camera = (vec2){follow(camera.x, centre.x, slack.x), follow(camera.y, centre.y, slack.y)};
    }
    return camera;
}

void snake_camera_frame(struct stage *stage, struct margins margins)
{
    struct canvas *canvas = &stage->canvas;
    struct box journey = BOX_EMPTY, shape = BOX_EMPTY;
    for (int i = 0; i < stage->take_count; i++)
        cover(&stage->takes[i], &journey, &shape);
    const double *params = stage->now->params;
    bool navigates = params[SNAKE_NAVIGATE] != 0;
    if (navigates)
        box_add(&journey, (vec2){params[SNAKE_GOAL_X], params[SNAKE_GOAL_Y]}, SNAKE_LINK_LENGTH);
    canvas_frame(canvas, shape, margins);
    double followed = FOLLOWED_SHARE * canvas->scale;
    canvas_frame(canvas, journey, margins);
    if (canvas->scale >= (navigates ? NAVIGATING_SHARE : STILL_SHARE) * followed)
        return;

    vec2 room = {(canvas->grid.width - margins.left - margins.right) / followed,
                 2 * (canvas->grid.height - margins.top - margins.bottom) / followed};
    vec2 slack = vec2_scale(vec2_sub(room, vec2_sub(shape.high, shape.low)), 0.5);
    vec2 middle =
        vec2_add(camera_at(stage->now, slack), vec2_scale(vec2_add(shape.low, shape.high), 0.5));
    canvas_centre(canvas, middle, followed, margins);
}

bool snake_camera_point_to(struct canvas *canvas, vec2 point, const char *name, enum role role)
{
    vec2 cell = canvas_cell(canvas, point);
    int width = canvas->grid.width, height = canvas->grid.height;
    char text[CANVAS_LABEL_SIZE];
    if (cell.x < 0)
        snprintf(text, sizeof text, "< %.20s", name);
    else if (cell.x >= width)
        snprintf(text, sizeof text, "%.20s >", name);
    else if (cell.y < 0 || cell.y >= height)
        snprintf(text, sizeof text, "%.20s %c", name, cell.y < 0 ? '^' : 'v');
    else
        return false;
    vec2 edge = {raster_clamp(cell.x, 0, width - 1), raster_clamp(cell.y, 0, height - 1)};
    canvas_label(canvas, canvas_world(canvas, edge), (vec2){0, 1}, text, role);
    return true;
}
