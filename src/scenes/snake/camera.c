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
static void cover(const struct run_view *run, struct box *journey, struct box *shape)
{
    int last = (int)run->params[SNAKE_LINKS] - 1;
    for (int frame = 0; frame < run->calm; frame += run_view_stride(run)) {
        vec2 centre = snake_centre_at(run->frames, frame);
        for (int i = 0; i <= SAMPLED_LINKS; i++) {
            vec2 link = frames_pose(run->frames, frame, last * i / SAMPLED_LINKS).position;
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
static vec2 camera_at(const struct run_view *run, vec2 slack)
{
    vec2 camera = snake_centre_at(run->frames, 0);
    for (int frame = 0; frame <= run->frame && frame < run->calm; frame += 2) {
        vec2 centre = snake_centre_at(run->frames, frame);
        camera = (vec2){follow(camera.x, centre.x, slack.x), follow(camera.y, centre.y, slack.y)};
    }
    return camera;
}

void snake_camera_frame(struct diagram *diagram, struct margins margins)
{
    struct drawing *drawing = &diagram->drawing;
    struct box journey = BOX_EMPTY, shape = BOX_EMPTY;
    for (int i = 0; i < diagram->run_count; i++)
        cover(&diagram->runs[i], &journey, &shape);
    const double *params = diagram->now->params;
    bool navigates = params[SNAKE_NAVIGATE] != 0;
    if (navigates)
        box_add(&journey, (vec2){params[SNAKE_GOAL_X], params[SNAKE_GOAL_Y]}, SNAKE_LINK_LENGTH);
    camera_frame(&drawing->camera, shape, margins);
    double followed = FOLLOWED_SHARE * drawing->camera.scale;
    camera_frame(&drawing->camera, journey, margins);
    if (drawing->camera.scale >= (navigates ? NAVIGATING_SHARE : STILL_SHARE) * followed)
        return;

    vec2 room = {(drawing->camera.width - margins.left - margins.right) / followed,
                 2 * (drawing->camera.height - margins.top - margins.bottom) / followed};
    vec2 slack = vec2_scale(vec2_sub(room, vec2_sub(shape.high, shape.low)), 0.5);
    vec2 middle =
        vec2_add(camera_at(diagram->now, slack), vec2_scale(vec2_add(shape.low, shape.high), 0.5));
    camera_centre(&drawing->camera, middle, followed, margins);
}

bool snake_camera_point_to(struct drawing *drawing, vec2 point, const char *name, enum role role)
{
    vec2 cell = camera_cell(&drawing->camera, point);
    int width = drawing->camera.width, height = drawing->camera.height;
    char text[SHAPE_TEXT_SIZE];
    if (cell.x < 0)
        snprintf(text, sizeof text, "< %.20s", name);
    else if (cell.x >= width)
        snprintf(text, sizeof text, "%.20s >", name);
    else if (cell.y < 0 || cell.y >= height)
        snprintf(text, sizeof text, "%.20s %c", name, cell.y < 0 ? '^' : 'v');
    else
        return false;
    vec2 edge = {raster_clamp(cell.x, 0, width - 1), raster_clamp(cell.y, 0, height - 1)};
    drawing_label(drawing, camera_point(&drawing->camera, edge), (vec2){0, 1}, text, role);
    return true;
}
