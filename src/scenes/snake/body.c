#include "scenes/snake/body.h"

#include "scenes/snake/model.h"

// In columns. A large snake is a solid with a larger head.
#define LEAST_GIRTH 1.5
#define LARGE_GIRTH 2.5

void snake_trace_spine(const struct take *take, struct spine *spine)
{
    *spine = (struct spine){.links = (int)take->params[SNAKE_LINKS]};
    for (int i = 0; i < spine->links; i++) {
        struct pose pose = take_pose(take, i);
        spine->forward = vec2_polar(1, pose.angle);
        vec2 half = vec2_scale(spine->forward, SNAKE_LINK_LENGTH / 2);
        spine->points[i] = vec2_sub(pose.position, half);
        spine->points[i + 1] = vec2_add(pose.position, half);
    }
}

static double girth(const struct canvas *canvas)
{
    return fmax(1.6 * SNAKE_LINK_WIDTH, canvas_columns(canvas, LEAST_GIRTH));
}

static bool is_large(const struct canvas *canvas)
{
    return girth(canvas) * canvas->scale >= LARGE_GIRTH;
}

static void draw_body(struct canvas *canvas, const struct spine *spine, enum role role)
{
    for (int i = 0; i < spine->links; i++) {
        double from = fmin(0.4 + 1.8 * i / spine->links, 1) * girth(canvas) / 2;
        double to = fmin(0.4 + 1.8 * (i + 1) / spine->links, 1) * girth(canvas) / 2;
        vec2 a = spine->points[i], b = spine->points[i + 1];
        vec2 side = vec2_scale(vec2_left(vec2_sub(b, a)), 1 / SNAKE_LINK_LENGTH);
        vec2 corners[] = {vec2_add(a, vec2_scale(side, from)), vec2_add(b, vec2_scale(side, to)),
                          vec2_sub(b, vec2_scale(side, to)), vec2_sub(a, vec2_scale(side, from))};
        canvas_add_polygon(canvas, corners, 4);
        canvas_add_disc(canvas, a, from);
    }
    canvas_paint(canvas, role);
}

static void draw_stretch(struct canvas *canvas, const struct spine *spine, int from, int to,
                         enum stroke stroke)
{
    struct pen pen = canvas_pen(canvas, (struct ink){stroke, ROLE_BODY});
    for (int i = from; i <= to; i++)
        pen_to(&pen, canvas_cell(canvas, spine->points[i]));
}

// A body thinner than a row keeps more of its curve as one glyph a column than as a solid.
void snake_draw_skin(struct canvas *canvas, const struct spine *spine, enum role role)
{
    if (canvas->braille || role == ROLE_GHOST || is_large(canvas)) {
        draw_body(canvas, spine, role);
        return;
    }
    int tail = (spine->links + 3) / 6;
    draw_stretch(canvas, spine, 0, tail, STROKE_SOLID);
    draw_stretch(canvas, spine, tail, spine->links, STROKE_THICK);
}

void snake_draw_joints(struct canvas *canvas, const struct spine *spine)
{
    draw_stretch(canvas, spine, 0, spine->links, STROKE_SOLID);
    for (int i = 1; i < spine->links; i++)
        canvas_mark(canvas, spine->points[i], "O", ROLE_BODY);
}

void snake_draw_head(struct canvas *canvas, const struct spine *spine, enum role role)
{
    vec2 forward = spine->forward, at = spine->points[spine->links];
    bool large = is_large(canvas);
    bool sideways = fabs(forward.x) > 0.5;
    const char *name = large ? "snake-head-large" : "snake-head";
    if (!sideways && forward.y > 0)
        name = large ? "snake-head-large-up" : "snake-head-up";
    else if (!sideways)
        name = large ? "snake-head-large-down" : "snake-head-down";
    canvas_sprite(canvas, name, at, sideways && forward.x < 0, role);
}
