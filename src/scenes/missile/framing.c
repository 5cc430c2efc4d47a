#include "scenes/missile/framing.h"

enum { HALVINGS = 8 };

#define LEAST_SHARE 0.4 // of the scale with no overhangs

static struct box with_overhangs(struct box box, const struct overhang *overhangs, int count,
                                 double scale)
{
    for (int i = 0; i < count; i++) {
        box_add(&box, vec2_add(overhangs[i].at, vec2_scale(overhangs[i].box.low, 1 / scale)), 0);
        box_add(&box, vec2_add(overhangs[i].at, vec2_scale(overhangs[i].box.high, 1 / scale)), 0);
    }
    return box;
}

static double height_of(struct box box)
{
    return box.high.y - box.low.y;
}

// The overhangs' size in metres depends on the scale, so the scale is found by halving.
void missile_frame(struct camera *camera, struct box box, const struct overhang *overhangs,
                   int count, int foot)
{
    struct margins margins = {1.5, 2, 0.4, 0.4 + foot};
    double across = camera->width - margins.left - margins.right;
    double down = (camera->height - margins.top - margins.bottom) * CELL_ASPECT;
    for (int i = 0; i < count; i++)
        down = fmax(down, height_of(overhangs[i].box) + 0.1); // no scale would make that fit
    camera_frame(camera, box, margins);
    double low = LEAST_SHARE * camera->scale, high = camera->scale;
    for (int i = 0; i < HALVINGS; i++) {
        double scale = (low + high) / 2;
        struct box all = with_overhangs(box, overhangs, count, scale);
        if ((all.high.x - all.low.x) * scale <= across && height_of(all) * scale <= down)
            low = scale;
        else
            high = scale;
    }
    struct box all = with_overhangs(box, overhangs, count, low);
    camera_centre(camera, vec2_scale(vec2_add(all.low, all.high), 0.5), low, margins);
}
