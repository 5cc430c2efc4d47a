#include "render/camera.h"

#include "render/raster.h"

#define LEAST_SCALE 1e-12
#define GREATEST_SCALE 1e12

void box_add(struct box *box, vec2 point, double radius)
{
    if (!isfinite(point.x) || !isfinite(point.y))
        return;
    if (point.x - radius < box->low.x)
        box->low.x = point.x - radius;
    if (point.x + radius > box->high.x)
        box->high.x = point.x + radius;
    if (point.y - radius < box->low.y)
        box->low.y = point.y - radius;
    if (point.y + radius > box->high.y)
        box->high.y = point.y + radius;
}

void camera_centre(struct camera *camera, vec2 point, double scale, struct margins margins)
{
    camera->scale = raster_clamp(scale, LEAST_SCALE, GREATEST_SCALE);
    double x = (camera->width + margins.left - margins.right) / 2;
    double y = (camera->height + margins.top - margins.bottom) / 2;
    camera->origin = (vec2){floor(x - point.x * camera->scale) + 0.5,
                            floor(y + point.y * camera->scale / CELL_ASPECT) + 0.5};
}

static double share_that_fits(double room, double wanted)
{
    return wanted > 0 && wanted > room ? room / wanted : 1;
}

// Rounding the origin to the middle of a row pushes the box up or down. If the origin is inside the
// box, the best of the nearby rows and a slightly smaller scale bring it back within the margins.
static void settle_origin(struct camera *camera, struct box box, struct margins margins)
{
    const double least_share = 0.85;
    double rows = camera->scale / CELL_ASPECT, nearest = camera->origin.y, best = least_share;
    if (box.low.y > 0 || box.high.y < 0)
        return;
    for (int i = 0; i < 3; i++) {
        double row = nearest + (i == 2 ? -1 : i);
        double above = row - margins.top, below = camera->height - margins.bottom - row;
        double share = fmin(share_that_fits(above, box.high.y * rows),
                            share_that_fits(below, -box.low.y * rows));
        if (above >= 0 && below >= 0 && share > best) {
            best = share;
            camera->origin.y = row;
        }
    }
    camera->scale *= best;
}

void camera_frame(struct camera *camera, struct box box, struct margins margins)
{
    vec2 size = vec2_sub(box.high, box.low);
    if (!isfinite(size.x) || !isfinite(size.y) || !(size.x > 0 || size.y > 0)) {
        box = (struct box){{-1, -1}, {1, 1}};
        size = (vec2){2, 2};
    }
    // In a small pane the margins give way first.
    double width = camera->width, height = camera->height;
    double across = fmax(width - margins.left - margins.right, width / 2);
    double down = fmax(height - margins.top - margins.bottom, height / 2);
    camera_centre(camera, vec2_add(box.low, vec2_scale(size, 0.5)),
                  fmin(across / size.x, down * CELL_ASPECT / size.y), margins);
    settle_origin(camera, box, margins);
}

vec2 camera_cell(const struct camera *camera, vec2 point)
{
    return (vec2){camera->origin.x + point.x * camera->scale,
                  camera->origin.y - point.y * camera->scale / CELL_ASPECT};
}

vec2 camera_point(const struct camera *camera, vec2 cell)
{
    return (vec2){(cell.x - camera->origin.x) / camera->scale,
                  (camera->origin.y - cell.y) * CELL_ASPECT / camera->scale};
}

struct box camera_view(const struct camera *camera)
{
    return (struct box){camera_point(camera, (vec2){0, camera->height}),
                        camera_point(camera, (vec2){camera->width, 0})};
}

double camera_metres(const struct camera *camera, double columns)
{
    return columns / camera->scale;
}
