#include "scenes/snake/close_up.h"

#include "base/number.h"
#include "laws/laws.h"
#include "scenes/snake/body.h"
#include "scenes/snake/model.h"
#include "scenes/snake/race.h"

#include <stdio.h>

static const vec2 origin = {0, 0};

#define REACH 0.24 // m, from a link's centre to the edge of its close-up

// Centres the panel on the origin, under a row for a title, with `reach` metres to the nearest
// edge.
static void frame_close_up(struct diagram *diagram, double reach)
{
    struct camera *camera = &diagram->drawing.camera;
    double columns = fmin((camera->height - 1) * CELL_ASPECT, camera->width) / 2.0;
    camera_centre(camera, origin, fmax(columns, 1) / reach, (struct margins){0, 0, 1, 0});
}

static void draw_link(struct diagram *diagram, double angle)
{
    vec2 half = vec2_polar(SNAKE_LINK_LENGTH / 2, angle);
    drawing_line(&diagram->drawing, vec2_scale(half, -1), half,
                 (struct ink){STROKE_BAR, ROLE_SECOND});
}

// The height of a sine with the signal's mean square, over both runs. The jolt of the start would
// make the true peak too large a scale.
static double usual_peak(const struct diagram *diagram, int signal)
{
    double sum = 0;
    int count = 0;
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        for (int frame = run->calm / 4; frame < run->calm; frame += run_view_stride(run), count++)
            sum += pow(frames_signals(run->frames, frame)[signal], 2);
    }
    return fmax(sqrt(2 * sum / count), 1e-9);
}

// Small values are favoured, so that their arrows show.
static vec2 arrow_for(vec2 value, double peak, double longest)
{
    double size = vec2_length(value);
    return size > 1e-9 ? vec2_scale(value, longest * diagram_compress(size, peak) / size) : origin;
}

static double usual_speed(const struct diagram *diagram)
{
    return hypot(usual_peak(diagram, SNAKE_VX_A), usual_peak(diagram, SNAKE_VY_A)) * M_SQRT1_2;
}

// The left or the right half of a panel.
static void start_half(struct diagram *diagram, struct camera whole, int half, const char *title,
                       enum role role)
{
    drawing_panel(&diagram->drawing, whole.x + half * (whole.width / 2), whole.y, whole.width / 2,
                  whole.height);
    frame_close_up(diagram, REACH);
    if (title)
        diagram_caption(diagram, 0, 0, title, role);
}

// The pushes on all of the links, summed along the body.
static void draw_net_force(struct diagram *diagram, struct camera row)
{
    enum { ZERO = 23 }; // the arrow's column
    double force = diagram->now->signals[SNAKE_PROPULSION];
    double share = fmin(force / (1.5 * usual_peak(diagram, SNAKE_PROPULSION)), 1);
    char text[SHAPE_TEXT_SIZE];
    snprintf(text, sizeof text, "net, all links %s N",
             number_rounded(fabs(force) < 0.05 ? 0 : force, 2).text);
    drawing_panel(&diagram->drawing, row.x, row.y + row.height, row.width, 1);
    diagram->drawing.camera.origin = (vec2){ZERO, 0.5};
    diagram_caption(diagram, 0, 0, text, ROLE_FORCE);
    diagram_arrow(diagram, origin, (vec2){fmax(-3, (row.width - ZERO - 1) * share), 0}, NULL,
                  ROLE_FORCE);
}

// The velocity lies so close to the link that it gets a copy of the link to itself.
void snake_draw_push(struct diagram *diagram)
{
    const double *signals = diagram->now->signals;
    double course = snake_course(diagram->now), angle = signals[SNAKE_ANGLE_A] - course;
    vec2 velocity =
        vec2_turn((vec2){signals[SNAKE_VX_A], signals[SNAKE_VY_A]}, vec2_polar(1, -course));
    vec2 push = arrow_for(vec2_polar(signals[SNAKE_SIDE_FORCE], angle + M_PI / 2),
                          usual_peak(diagram, SNAKE_SIDE_FORCE), 1.1 * REACH);
    struct camera whole = diagram->drawing.camera;
    whole.height -= whole.height > 0;

    start_half(diagram, whole, 0, "link # slides,", ROLE_SECOND);
    draw_link(diagram, angle);
    diagram_arrow(diagram, origin, arrow_for(velocity, usual_speed(diagram), 1.1 * REACH),
                  "velocity", ROLE_VELOCITY);

    start_half(diagram, whole, 1, vec2_length(push) > 0 ? "the ground pushes" : "with no push",
               ROLE_FORCE);
    draw_link(diagram, angle);
    diagram_arrow(diagram, origin, push, "$F_s$", ROLE_FORCE);
    diagram_arrow(diagram, origin, (vec2){push.x, 0}, push.x > 0 ? "forward" : "back", ROLE_ANGLE);
    drawing_mark(&diagram->drawing, origin, "#", ROLE_SECOND);
    draw_net_force(diagram, whole);
}

// In the world's own axes, which the equation's angle and velocities are measured in.
void snake_draw_slide(struct diagram *diagram)
{
    const double *signals = diagram->now->signals;
    double angle = law_wrap_angle(signals[SNAKE_ANGLE_A]);
    vec2 velocity = {signals[SNAKE_VX_A], signals[SNAKE_VY_A]};
    vec2 tail = vec2_polar(-SNAKE_LINK_LENGTH / 2, angle);
    vec2 sideways = vec2_polar(signals[SNAKE_SIDE_SPEED], angle + M_PI / 2);
    struct camera whole = diagram->drawing.camera;

    start_half(diagram, whole, 0, "one link's velocity", ROLE_VELOCITY);
    draw_link(diagram, angle);
    diagram_arrow(diagram, origin, arrow_for(velocity, usual_speed(diagram), 1.1 * REACH),
                  "($v_x$, $v_y$)", ROLE_VELOCITY);

    start_half(diagram, whole, 1, NULL, ROLE_BODY);
    diagram_line(diagram, tail, vec2_add(tail, (vec2){0.8 * REACH, 0}), NULL, ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){tail, 0.55 * REACH, 0, angle}, "$\\alpha$", ROLE_ANGLE);
    draw_link(diagram, angle);
    diagram_arrow(diagram, origin,
                  arrow_for(sideways, usual_peak(diagram, SNAKE_SIDE_SPEED), REACH),
                  "sideways $v_s$", ROLE_BODY);
    drawing_mark(&diagram->drawing, origin, "#", ROLE_SECOND);
}

void snake_draw_angles(struct diagram *diagram)
{
    const double *signals = diagram->now->signals, length = SNAKE_LINK_LENGTH;
    double a = law_wrap_angle(signals[SNAKE_ANGLE_A]), b = law_wrap_angle(signals[SNAKE_ANGLE_B]);
    struct drawing *drawing = &diagram->drawing;
    frame_close_up(diagram, 0.8 * length);
    diagram_caption(diagram, 0, 0, "one joint, close up", ROLE_PLAIN);
    vec2 tail = vec2_polar(-length, a), nose = vec2_polar(length, b);
    diagram_line(diagram, tail, vec2_add(tail, (vec2){0.7 * length, 0}), NULL, ROLE_GUIDE);
    diagram_line(diagram, origin, (vec2){0.6 * length, 0}, NULL, ROLE_GUIDE);
    drawing_line(drawing, origin, vec2_polar(1.25 * length, a),
                 (struct ink){STROKE_DOTTED, ROLE_GUIDE});
    diagram_angle(diagram, (struct arc){origin, 1.15 * length, a, signals[SNAKE_JOINT_ANGLE]},
                  "$\\theta$", ROLE_ANGLE);
    diagram_angle(diagram, (struct arc){tail, 0.5 * length, 0, a}, "$\\alpha_A$", ROLE_VELOCITY);
    diagram_angle(diagram, (struct arc){origin, 0.5 * length, 0, b}, "$\\alpha_B$", ROLE_SECOND);
    drawing_line(drawing, tail, origin, (struct ink){STROKE_SOLID, ROLE_BODY});
    drawing_line(drawing, origin, nose, (struct ink){STROKE_SOLID, ROLE_BODY});
    drawing_mark(drawing, origin, "O", ROLE_BODY);
    drawing_mark(drawing, tail, "O", ROLE_BODY);
    drawing_mark(drawing, nose, "O", ROLE_BODY);
    diagram_label(diagram, vec2_scale(tail, 0.5), (vec2){-1, a}, "A", ROLE_BODY);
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
    diagram_caption(diagram, 0, 0, "bend $\\theta_i$ of joint $i$, each $\\phi$ ahead",
                    ROLE_TARGET);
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
        vec2 top = {i, rise * run_view_pose(now, i).command};
        drawing_line(drawing, (vec2){i, 0}, top, (struct ink){STROKE_SOLID, ROLE_TARGET});
        if (camera->scale >= 3)
            drawing_mark(drawing, (vec2){i, 0}, number_short(i).text, ROLE_PLAIN);
        drawing_mark(drawing, top, "O", ROLE_TARGET);
    }
}
