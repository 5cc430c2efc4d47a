#include "scenes/arm/props.h"

#include "base/number.h"
#include "render/raster.h"
#include "scenes/arm/model.h"
#include "scenes/arm/overlays.h"

#define LEAST_WALL 4  // columns: a thinner wall has no room for a brick
#define LEAST_NAMED 8 // columns: a smaller crate has no room for its name

double arm_wall_face(const struct run_view *run)
{
    return run_view_pose(run, ARM_BODY_OBSTACLE).position.x - ARM_WALL_THICKNESS / 2;
}

void arm_props_cover(const struct diagram *diagram, struct box *box)
{
    const double furthest = 4; // m: a crate that is flung away is not followed
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        if (run->params[ARM_OBSTACLE] == ARM_WALL)
            box_add(box, (vec2){arm_wall_face(run), 0}, ARM_WALL_THICKNESS);
        if (run->params[ARM_OBSTACLE] != ARM_CRATE)
            continue;
        for (int frame = 0; frame < run->calm; frame += run_view_stride(run)) {
            vec2 centre = frames_pose(run->frames, frame, ARM_BODY_OBSTACLE).position;
            if (vec2_length(centre) < furthest)
                box_add(box, centre, ARM_CRATE_SIZE / 2);
        }
    }
}

static void draw_wall(struct drawing *drawing, const struct run_view *run)
{
    double face = arm_wall_face(run);
    double back = face + fmax(ARM_WALL_THICKNESS, drawing_metres(drawing, LEAST_WALL));
    struct box wall = {{face, -ARM_WALL_HEIGHT / 2}, {back, ARM_WALL_HEIGHT / 2}};
    struct ink ink = {STROKE_SOLID, ROLE_SCENERY};
    bool odd =
        raster_floor(camera_cell(&drawing->camera, wall.low).x) % 2; // keeps joints off the edge
    drawing_hatch(drawing, wall, odd ? "_|__" : "|___", 2, ink.role);
    drawing_line(drawing, wall.low, (vec2){face, wall.high.y}, ink);
    drawing_line(drawing, (vec2){back, wall.low.y}, wall.high, ink);
    drawing_label(drawing, (vec2){back, 0}, (vec2){1, 0}, "wall", ROLE_PLAIN);
}

// Its top runs through the middle of the origin's row, which is left to the crate.
static void draw_shelf(struct drawing *drawing, const struct run_view *run)
{
    vec2 centre = run_view_pose(run, ARM_BODY_SHELF).position;
    double top = -drawing_metres(drawing, CELL_ASPECT);
    struct box shelf = {{centre.x - ARM_SHELF_LENGTH / 2, fmin(-ARM_SHELF_THICKNESS, top)},
                        {centre.x + ARM_SHELF_LENGTH / 2, top}};
    drawing_hatch(drawing, shelf, "/", 0, ROLE_SCENERY);
}

// A ghost's mass may be a secret.
static void name_crate(struct drawing *drawing, const struct run_view *run, vec2 centre)
{
    struct buf mass = {0};
    buf_addf(&mass, " %s kg ", number_short(run->params[ARM_CRATE_MASS]).text);
    drawing_mark(drawing, centre, " crate ", run_view_role(run, ROLE_SECOND));
    if (!run->ghost)
        drawing_mark(drawing, (vec2){centre.x, centre.y - drawing_metres(drawing, CELL_ASPECT)},
                     buf_text(&mass), ROLE_SECOND);
    buf_free(&mass);
}

static void draw_crate(struct drawing *drawing, const struct run_view *run)
{
    struct pose pose = run_view_pose(run, ARM_BODY_OBSTACLE);
    struct ink ink = run_view_ink(run, ROLE_SECOND);
    vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = vec2_add(pose.position, vec2_polar(ARM_CRATE_SIZE * M_SQRT1_2,
                                                        pose.angle + M_PI / 4 + i * M_PI / 2));
    drawing_add_polygon(drawing, corners, 4);
    drawing_fill_with(drawing, run->ghost ? ' ' : '=', ink.role); // planks
    drawing_outline(drawing, corners, 4, ink);
    for (int i = 0; i < 4; i++)
        drawing_mark(drawing, corners[i], "+", ink.role);
    if (ARM_CRATE_SIZE * drawing->camera.scale >= LEAST_NAMED)
        name_crate(drawing, run, pose.position);
}

// The shelf drags on the crate's base for as long as the arm pushes.
static void draw_friction(struct diagram *diagram, const struct run_view *run)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 base = {run_view_pose(run, ARM_BODY_OBSTACLE).position.x,
                 -drawing_metres(drawing, CELL_ASPECT)};
    if (!(run->signals[ARM_CONTACT_FORCE] > 0))
        return;
    drawing_mark(drawing, base, "                   ", ROLE_FORCE);
    diagram_mark(diagram, base, "<--- $F_s$ friction", ROLE_FORCE);
}

void arm_props_draw(struct diagram *diagram, const struct run_view *run)
{
    if (run->params[ARM_OBSTACLE] == ARM_WALL)
        draw_wall(&diagram->drawing, run);
    if (run->params[ARM_OBSTACLE] != ARM_CRATE)
        return;
    draw_shelf(&diagram->drawing, run);
    draw_crate(&diagram->drawing, run);
    if (!run->ghost && diagram_shows(diagram, ARM_SHOW_LABELS))
        draw_friction(diagram, run);
}
