#include "scenes/arm/props.h"

#include "scenes/arm/model.h"

#define LEAST_EDGED 6 // columns: a smaller crate would be all edge

static struct box box_of(const struct take *take, int body, double width, double height)
{
    vec2 centre = take_pose(take, body).position, half = {width / 2, height / 2};
    return (struct box){vec2_sub(centre, half), vec2_add(centre, half)};
}

void arm_props_cover(const struct stage *stage, struct box *box)
{
    const double furthest = 4; // m: a crate that is flung away is not followed
    for (int i = 0; i < stage->take_count; i++) {
        const struct take *take = &stage->takes[i];
        if (take->params[ARM_OBSTACLE] == ARM_NO_OBSTACLE)
            continue;
        for (int frame = 0; frame < take->calm; frame += take_stride(take)) {
            vec2 centre = frames_pose(take->frames, frame, ARM_BODY_OBSTACLE).position;
            if (vec2_length(centre) < furthest)
                box_add(box, centre, ARM_CRATE_SIZE / 2);
        }
    }
}

static void draw_crate(struct canvas *canvas, const struct take *take)
{
    struct pose pose = take_pose(take, ARM_BODY_OBSTACLE);
    struct ink ink = take_ink(take, ROLE_GOOD);
    vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec2_add(pose.position, vec2_polar(ARM_CRATE_SIZE * M_SQRT1_2,
                                                        pose.angle + M_PI / 4 + i * M_PI / 2));
    if (take->ghost) {
        canvas_outline(canvas, corners, 4, ink);
        return;
    }
    canvas_add_polygon(canvas, corners, 4);
    canvas_paint_with(canvas, 'X', ink.role);
    if (ARM_CRATE_SIZE * canvas->scale >= LEAST_EDGED)
        canvas_outline(canvas, corners, 4, ink);
}

static void draw_wall(struct canvas *canvas, const struct take *take, bool named)
{
    struct box wall = box_of(take, ARM_BODY_OBSTACLE, ARM_WALL_THICKNESS, ARM_WALL_HEIGHT);
    canvas_tile(canvas, wall, "%", 0, ROLE_PLAIN);
    if (named)
        canvas_label(canvas, (vec2){wall.high.x, 0}, (vec2){1, 0}, "wall", ROLE_PLAIN);
}

// Its top runs through the middle of the origin's row, which is left to the crate.
static void draw_shelf(struct canvas *canvas, const struct take *take)
{
    struct box shelf = box_of(take, ARM_BODY_SHELF, ARM_SHELF_LENGTH, ARM_SHELF_THICKNESS);
    shelf.high.y -= canvas_columns(canvas, 2);
    shelf.low.y = fmin(shelf.low.y, shelf.high.y);
    canvas_tile(canvas, shelf, "=", 0, ROLE_FRAME);
}

void arm_props_draw(struct stage *stage, bool named)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    if (now->params[ARM_OBSTACLE] == ARM_WALL)
        draw_wall(canvas, now, named);
    if (now->params[ARM_OBSTACLE] == ARM_CRATE)
        draw_shelf(canvas, now);
    for (int i = 0; i < stage->take_count; i++)
        if (stage->takes[i].params[ARM_OBSTACLE] == ARM_CRATE)
            draw_crate(canvas, &stage->takes[i]);
    if (named && now->params[ARM_OBSTACLE] == ARM_CRATE)
        canvas_label(
            canvas,
            vec2_add(take_pose(now, ARM_BODY_OBSTACLE).position, (vec2){0, ARM_CRATE_SIZE / 2}),
            (vec2){1, 1}, "crate", ROLE_GOOD);
}
