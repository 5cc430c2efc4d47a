#include "scenes/snake/close_up.h"

#include "base/number.h"
#include "laws/laws.h"
#include "scenes/snake/body.h"
#include "scenes/snake/model.h"
#include "scenes/snake/race.h"

#include <stdio.h>

static const vec2 origin = {0, 0};

// Centres the panel on the origin, with `reach` metres from there to its top and its bottom.
static void frame_close_up(struct diagram *diagram, double reach, const char *title)
{
    struct camera *camera = &diagram->drawing.camera;
    double columns = fmin(camera->height * CELL_ASPECT / 2.0 - 0.5, camera->width / 3.0);
    camera_centre(camera, origin, fmax(columns, 1) / reach, (struct margins){0, 0, 0, 0});
    diagram_caption(diagram, 0, 0, title, ROLE_SECOND);
}

static void draw_link(struct diagram *diagram, double angle)
{
    vec2 half = vec2_polar(SNAKE_LINK_LENGTH / 2, angle);
    drawing_line(&diagram->drawing, vec2_scale(half, -1), half,
                 (struct ink){STROKE_BAR, ROLE_SECOND});
}

// Small values are favoured, so that their arrows show.
static vec2 arrow_for(vec2 value, double peak, double longest)
{
    double size = vec2_length(value);
    return size > 1e-9 ? vec2_scale(value, longest * diagram_compress(size, peak) / size) : origin;
}

static double peak_speed(const struct diagram *diagram)
{
    return hypot(diagram_peak(diagram, SNAKE_VX_A), diagram_peak(diagram, SNAKE_VY_A));
}

// The pushes on all of the links, summed along the body. It is level, at the foot of the panel.
static void draw_net_force(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    struct camera panel = drawing->camera;
    double force = diagram->now->signals[SNAKE_PROPULSION],
           peak = diagram_peak(diagram, SNAKE_PROPULSION);
    char text[SHAPE_TEXT_SIZE];
    snprintf(text, sizeof text, "all links: %s N",
             number_rounded(fabs(force) < 0.05 ? 0 : force, 2).text);
    drawing_panel(drawing, panel.x, panel.y + panel.height, panel.width, 1);
    drawing->camera.origin = (vec2){21.5, 0.5};
    diagram_caption(diagram, 0, 0, text, ROLE_FORCE);
    if (peak > 0)
        diagram_arrow(diagram, origin, (vec2){fmax(-3, (panel.width - 23) * force / peak), 0}, NULL,
                      ROLE_FORCE);
    drawing->camera = panel;
}

void snake_draw_push(struct diagram *diagram)
{
    const double *signals = diagram->now->signals, reach = 0.2;
    double course = snake_course(diagram->now), angle = signals[SNAKE_ANGLE_A] - course;
    diagram->drawing.camera.height -= diagram->drawing.camera.height > 0;
    frame_close_up(diagram, reach, "one link");
    vec2 velocity =
        vec2_turn((vec2){signals[SNAKE_VX_A], signals[SNAKE_VY_A]}, vec2_polar(1, -course));
    vec2 push = arrow_for(vec2_polar(signals[SNAKE_SIDE_FORCE], angle + M_PI / 2),
                          diagram_peak(diagram, SNAKE_SIDE_FORCE), 1.25 * reach);
    draw_link(diagram, angle);
    diagram_arrow(diagram, origin, push, "push $F_s$", ROLE_FORCE);
    diagram_arrow(diagram, origin, (vec2){push.x, 0}, push.x > 0 ? "forward" : "backward",
                  ROLE_ANGLE);
    diagram_arrow(diagram, origin, arrow_for(velocity, peak_speed(diagram), 1.7 * reach),
                  "velocity", ROLE_VELOCITY);
    if (vec2_length(push) == 0)
        diagram_label(diagram, origin, (vec2){0, -1}, "no push", ROLE_FORCE);
    drawing_mark(&diagram->drawing, origin, "+", ROLE_SECOND);
    draw_net_force(diagram);
}

// In the world's own axes, which the equation's angle and velocities are measured in.
void snake_draw_slide(struct diagram *diagram)
{
    const double *signals = diagram->now->signals, reach = 0.2;
    double angle = law_wrap_angle(signals[SNAKE_ANGLE_A]);
    vec2 velocity = {signals[SNAKE_VX_A], signals[SNAKE_VY_A]};
    frame_close_up(diagram, reach, "one link");
    double unit = 1.6 * reach / fmax(peak_speed(diagram), 1e-9);
    vec2 tail = vec2_polar(-SNAKE_LINK_LENGTH / 2, angle), arrow = vec2_scale(velocity, unit);
    diagram_line(diagram, tail, vec2_add(tail, (vec2){reach, 0}), NULL, ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){tail, 0.7 * reach, 0, angle}, "$\\alpha$", ROLE_ANGLE);
    draw_link(diagram, angle);
    diagram_arrow(diagram, origin, vec2_polar(unit * signals[SNAKE_SIDE_SPEED], angle + M_PI / 2),
                  "sideways $v_s$", ROLE_BODY);
    diagram_arrow(diagram, origin, arrow, "($v_x$, $v_y$)", ROLE_VELOCITY);
    drawing_mark(&diagram->drawing, origin, "+", ROLE_SECOND);
}

void snake_draw_angles(struct diagram *diagram)
{
    const double *signals = diagram->now->signals, length = SNAKE_LINK_LENGTH;
    double a = law_wrap_angle(signals[SNAKE_ANGLE_A]), b = law_wrap_angle(signals[SNAKE_ANGLE_B]);
    struct drawing *drawing = &diagram->drawing;
    frame_close_up(diagram, 0.7 * length, "one joint");
    vec2 tail = vec2_polar(-length, a), nose = vec2_polar(length, b);
    diagram_line(diagram, tail, vec2_add(tail, (vec2){0.7 * length, 0}), NULL, ROLE_GUIDE);
    diagram_line(diagram, origin, (vec2){0.6 * length, 0}, NULL, ROLE_GUIDE);
    drawing_line(drawing, origin, vec2_polar(1.25 * length, a),
                 (struct ink){STROKE_DOTTED, ROLE_GUIDE});
    diagram_angle(diagram, (struct arc){origin, 1.15 * length, a, signals[SNAKE_JOINT_ANGLE]},
                  "$\\theta$", ROLE_ANGLE);
    diagram_angle(diagram, (struct arc){tail, 0.5 * length, 0, a}, "$\\alpha_A$", ROLE_VELOCITY);
    diagram_angle(diagram, (struct arc){origin, 0.5 * length, 0, b}, "$\\alpha_B$", ROLE_SECOND);
    drawing_line(drawing, tail, origin, (struct ink){STROKE_BAR, ROLE_BODY});
    drawing_line(drawing, origin, nose, (struct ink){STROKE_BAR, ROLE_BODY});
    drawing_mark(drawing, origin, "(O)", ROLE_BODY);
    diagram_label(diagram, tail, (vec2){-1, 0}, "A", ROLE_BODY);
    diagram_label(diagram, vec2_scale(nose, 0.7), (vec2){-1, b}, "B", ROLE_BODY);
}

// A bar for each joint, from the tail on the left. Here x counts joints, and y is in radians.
void snake_draw_bends(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    struct drawing *drawing = &diagram->drawing;
    struct camera *camera = &drawing->camera;
    int joints = now->frames->bodies - 1;
    double most = 1e-3;
    for (int i = 0; i < diagram->run_count; i++)
        most = fmax(most, fabs(diagram->runs[i].params[SNAKE_AMPLITUDE]) +
                              fabs(diagram->runs[i].signals[SNAKE_STEERING]));
    int half = (camera->height - 2) / 2;
    camera->scale = fmax(camera->width - 8, 1.0) / joints;
    camera->scale = camera->scale > 1 ? floor(camera->scale) : camera->scale;
    camera->origin = (vec2){5.5, half + 1.5};
    double rise = half * CELL_ASPECT / camera->scale / most, end = joints - 0.5;
    diagram_caption(diagram, 0, 0, "bend $\\theta_i$ asked of joint $i$", ROLE_TARGET);
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        double top = rise * (fabs(run->params[SNAKE_AMPLITUDE]) + run->signals[SNAKE_STEERING]);
        drawing_line(drawing, (vec2){-0.5, top}, (vec2){end, top},
                     (struct ink){run->ghost ? STROKE_DOTTED : STROKE_DASHED,
                                  run_view_role(run, ROLE_ANGLE)});
        if (!run->ghost)
            diagram_mark(diagram, (vec2){drawing_metres(drawing, -4), top}, "$A$", ROLE_ANGLE);
    }
    drawing_line(drawing, (vec2){-0.5, 0}, (vec2){end, 0}, (struct ink){STROKE_SOLID, ROLE_FRAME});
    for (int i = 0; i < joints; i++) {
        vec2 top = {i, rise * snake_bend_asked(now, i)};
        drawing_line(drawing, (vec2){i, 0}, top, (struct ink){STROKE_SOLID, ROLE_TARGET});
        if (camera->scale >= 3)
            drawing_mark(drawing, (vec2){i, 0}, number_short(i).text, ROLE_PLAIN);
        drawing_mark(drawing, top, "O", ROLE_TARGET);
    }
    diagram_caption(diagram, -1, -1, "each is $\\phi$ ahead of the last", ROLE_VELOCITY);
}
