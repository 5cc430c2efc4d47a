#include "scenes/arm/props.h"

#include "scenes/arm/model.h"

#define LEAST_EDGED 6 // columns: a smaller crate would be all edge

static struct box box_of(const struct run_view *run, int body, double width, double height)
{
    vec2 centre = run_view_pose(run, body).position, half = {width / 2, height / 2};
    return (struct box){vec2_sub(centre, half), vec2_add(centre, half)};
}

void arm_props_cover(const struct diagram *diagram, struct box *box)
{
    const double furthest = 4; // m: a crate that is flung away is not followed
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        if (run->params[ARM_OBSTACLE] == ARM_NO_OBSTACLE)
            continue;
        for (int frame = 0; frame < run->calm; frame += run_view_stride(run)) {
            vec2 centre = frames_pose(run->frames, frame, ARM_BODY_OBSTACLE).position;
            if (vec2_length(centre) < furthest)
                box_add(box, centre, ARM_CRATE_SIZE / 2);
        }
    }
}

static void draw_crate(struct drawing *drawing, const struct run_view *run)
{
    struct pose pose = run_view_pose(run, ARM_BODY_OBSTACLE);
    struct ink ink = run_view_ink(run, ROLE_GOOD);
    vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec2_add(pose.position, vec2_polar(ARM_CRATE_SIZE * M_SQRT1_2,
                                                        pose.angle + M_PI / 4 + i * M_PI / 2));
    if (run->ghost) {
        drawing_outline(drawing, corners, 4, ink);
        return;
    }
    drawing_add_polygon(drawing, corners, 4);
    drawing_fill_with(drawing, 'X', ink.role);
    if (ARM_CRATE_SIZE * drawing->camera.scale >= LEAST_EDGED)
        drawing_outline(drawing, corners, 4, ink);
}

static void draw_wall(struct drawing *drawing, const struct run_view *run, bool named)
{
    struct box wall = box_of(run, ARM_BODY_OBSTACLE, ARM_WALL_THICKNESS, ARM_WALL_HEIGHT);
    drawing_hatch(drawing, wall, "%", 0, ROLE_PLAIN);
    if (named)
        drawing_label(drawing, (vec2){wall.high.x, 0}, (vec2){1, 0}, "wall", ROLE_PLAIN);
}

// Its top runs through the middle of the origin's row, which is left to the crate.
static void draw_shelf(struct drawing *drawing, const struct run_view *run)
{
    struct box shelf = box_of(run, ARM_BODY_SHELF, ARM_SHELF_LENGTH, ARM_SHELF_THICKNESS);
    shelf.high.y -= drawing_metres(drawing, 2);
    shelf.low.y = fmin(shelf.low.y, shelf.high.y);
    drawing_hatch(drawing, shelf, "=", 0, ROLE_FRAME);
}

void arm_props_draw(struct diagram *diagram, bool named)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    if (now->params[ARM_OBSTACLE] == ARM_WALL)
        draw_wall(drawing, now, named);
    if (now->params[ARM_OBSTACLE] == ARM_CRATE)
        draw_shelf(drawing, now);
    for (int i = 0; i < diagram->run_count; i++)
        if (diagram->runs[i].params[ARM_OBSTACLE] == ARM_CRATE)
            draw_crate(drawing, &diagram->runs[i]);
    if (named && now->params[ARM_OBSTACLE] == ARM_CRATE)
        drawing_label(
            drawing,
            vec2_add(run_view_pose(now, ARM_BODY_OBSTACLE).position, (vec2){0, ARM_CRATE_SIZE / 2}),
            (vec2){1, 1}, "crate", ROLE_GOOD);
}
