#include "scenes/snake/body.h"

#include "scenes/snake/model.h"

// In columns. A large snake is a solid with a larger head.
#define LEAST_GIRTH 1.5
#define LARGE_GIRTH 2.5

void snake_trace_spine(const struct run_view *run, struct spine *spine)
{
    *spine = (struct spine){.links = (int)run->params[SNAKE_LINKS]};
    for (int i = 0; i < spine->links; i++) {
        struct pose pose = run_view_pose(run, i);
        spine->forward = vec2_polar(1, pose.angle);
        vec2 half = vec2_scale(spine->forward, SNAKE_LINK_LENGTH / 2);
        spine->points[i] = vec2_sub(pose.position, half);
        spine->points[i + 1] = vec2_add(pose.position, half);
    }
}

static double girth(const struct drawing *drawing)
{
    return fmax(1.6 * SNAKE_LINK_WIDTH, drawing_metres(drawing, LEAST_GIRTH));
}

static bool is_large(const struct drawing *drawing)
{
    return girth(drawing) * drawing->camera.scale >= LARGE_GIRTH;
}

static void draw_body(struct drawing *drawing, const struct spine *spine, enum role role)
{
    for (int i = 0; i < spine->links; i++) {
        double from = fmin(0.4 + 1.8 * i / spine->links, 1) * girth(drawing) / 2;
        double to = fmin(0.4 + 1.8 * (i + 1) / spine->links, 1) * girth(drawing) / 2;
        vec2 a = spine->points[i], b = spine->points[i + 1];
        vec2 side = vec2_scale(vec2_left(vec2_sub(b, a)), 1 / SNAKE_LINK_LENGTH);
        vec2 corners[] = {vec2_add(a, vec2_scale(side, from)), vec2_add(b, vec2_scale(side, to)),
                          vec2_sub(b, vec2_scale(side, to)), vec2_sub(a, vec2_scale(side, from))};
        drawing_add_polygon(drawing, corners, 4);
        drawing_add_disc(drawing, a, from);
    }
    drawing_fill(drawing, role);
}

static void draw_stretch(struct drawing *drawing, const struct spine *spine, int from, int to,
                         enum stroke stroke)
{
    drawing_start_path(drawing, (struct ink){stroke, ROLE_BODY});
    for (int i = from; i <= to; i++)
        drawing_path_to(drawing, spine->points[i]);
}

// A body thinner than a row keeps more of its curve as one glyph a column than as a solid.
void snake_draw_skin(struct drawing *drawing, const struct spine *spine, enum role role)
{
    if (role == ROLE_GHOST || is_large(drawing)) {
        draw_body(drawing, spine, role);
        return;
    }
    int tail = (spine->links + 3) / 6;
    draw_stretch(drawing, spine, 0, tail, STROKE_SOLID);
    draw_stretch(drawing, spine, tail, spine->links, STROKE_THICK);
}

void snake_draw_joints(struct drawing *drawing, const struct spine *spine)
{
    draw_stretch(drawing, spine, 0, spine->links, STROKE_SOLID);
    for (int i = 1; i < spine->links; i++)
        drawing_mark(drawing, spine->points[i], "O", ROLE_BODY);
}

void snake_draw_head(struct drawing *drawing, const struct spine *spine, enum role role)
{
    vec2 forward = spine->forward, at = spine->points[spine->links];
    bool large = is_large(drawing);
    bool sideways = fabs(forward.x) > 0.5;
    const char *name = large ? "snake-head-large" : "snake-head";
    if (!sideways && forward.y > 0)
        name = large ? "snake-head-large-up" : "snake-head-up";
    else if (!sideways)
        name = large ? "snake-head-large-down" : "snake-head-down";
    drawing_sprite(drawing, name, at, sideways && forward.x < 0, role);
}
