#include "scenes/snake/body.h"

#include "scenes/snake/model.h"
#include "scenes/snake/overlays.h"

#define LEAST_LINK 2.5  // columns: shorter links are not told apart
#define LEAST_GIRTH 2.8 // columns, of a body that is filled and not a line

enum { LEAST_SOLID_ROWS = 11 }; // of the panel

vec2 snake_centre_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[SNAKE_X], signals[SNAKE_Y]};
}

int snake_middle_link(const struct run_view *run)
{
    return ((int)run->params[SNAKE_LINKS] - 1) / 2;
}

void snake_trace_spine(const struct frames *frames, int frame, struct spine *spine)
{
    spine->links = frames->bodies;
    for (int i = 0; i < spine->links; i++) {
        struct pose pose = frames_pose(frames, frame, i);
        vec2 half = vec2_polar(SNAKE_LINK_LENGTH / 2, pose.angle);
        spine->points[i] = vec2_sub(pose.position, half);
        spine->points[i + 1] = vec2_add(pose.position, half);
    }
}

// It is given the true snake's centre and mean direction.
void snake_trace_target(const struct run_view *run, struct spine *spine)
{
    int links = spine->links = run->frames->bodies;
    vec2 *points = spine->points, mean = {0, 0};
    double angle = 0, heading = 0;
    points[0] = mean;
    for (int i = 0; i < links; i++) {
        points[i + 1] = vec2_add(points[i], vec2_polar(SNAKE_LINK_LENGTH, angle));
        mean = vec2_add(mean, vec2_scale(vec2_add(points[i], points[i + 1]), 0.5 / links));
        heading += angle / links;
        angle += run_view_pose(run, i).command;
    }
    vec2 turn = vec2_polar(1, run->signals[SNAKE_HEADING] - heading);
    for (int i = 0; i <= links; i++)
        points[i] = vec2_add(snake_centre_at(run->frames, run->frame),
                             vec2_turn(vec2_sub(points[i], mean), turn));
}

static void draw_stretch(struct drawing *drawing, const struct spine *spine, int from, int to,
                         struct ink ink)
{
    drawing_start_path(drawing, ink);
    for (int i = from; i <= to; i++)
        drawing_path_to(drawing, spine->points[i]);
}

// Every other link is darker, so that they can be counted.
static void draw_links(struct drawing *drawing, const struct spine *spine)
{
    double girth = fmax(1.6 * SNAKE_LINK_WIDTH, drawing_metres(drawing, LEAST_GIRTH));
    bool solid = drawing->camera.height >= LEAST_SOLID_ROWS && girth < 0.8 * SNAKE_LINK_LENGTH;
    draw_stretch(drawing, spine, 0, spine->links, (struct ink){STROKE_THICK, ROLE_BODY});
    if (SNAKE_LINK_LENGTH * drawing->camera.scale < LEAST_LINK)
        return;
    drawing->detail = DETAIL_COARSE;
    for (int i = 0; i < spine->links; i++) {
        bool dark = (spine->links - i) % 2;
        if (solid) {
            drawing_add_capsule(drawing, spine->points[i], spine->points[i + 1], girth);
            drawing_fill_with(drawing, dark ? '@' : 'O', ROLE_BODY);
        } else if (dark) {
            draw_stretch(drawing, spine, i, i + 1, (struct ink){STROKE_DENSE, ROLE_BODY});
        }
    }
    drawing->detail = DETAIL_ANY;
}

static void draw_pins(struct drawing *drawing, const struct spine *spine)
{
    draw_stretch(drawing, spine, 0, spine->links, (struct ink){STROKE_SOLID, ROLE_BODY});
    for (int i = 1; i < spine->links; i++)
        drawing_mark(drawing, spine->points[i], "O", ROLE_BODY);
}

static void draw_head(struct drawing *drawing, const struct spine *spine, enum role role)
{
    vec2 at = spine->points[spine->links];
    vec2 ahead = vec2_sub(at, spine->points[spine->links > 3 ? spine->links - 3 : 0]);
    bool sideways = fabs(ahead.x) > 0.5 * fabs(ahead.y);
    const char *name = sideways ? "head" : ahead.y > 0 ? "head-up" : "head-down";
    if (role == ROLE_GHOST)
        drawing_mark(drawing, at, !sideways ? ":" : ahead.x > 0 ? ":>" : "<:", role);
    else
        drawing_sprite(drawing, name, at, sideways && ahead.x < 0, role);
}

void snake_draw(struct diagram *diagram, const struct run_view *run, const struct spine *spine)
{
    struct drawing *drawing = &diagram->drawing;
    if (run->ghost)
        draw_stretch(drawing, spine, 0, spine->links, (struct ink){STROKE_BEADS, ROLE_GHOST});
    else if (diagram_shows(diagram, SHOW_JOINTS))
        draw_pins(drawing, spine);
    else
        draw_links(drawing, spine);
    draw_head(drawing, spine, run_view_role(run, ROLE_BODY));
}

// It turns the link ahead of the pin, and is drawn on the outside of the bend.
static void draw_torque(struct diagram *diagram, const vec2 *pin, double share, const char *name)
{
    double side = vec2_cross(vec2_sub(pin[0], pin[-1]), vec2_sub(pin[1], pin[0])) > 0 ? -1 : 1;
    double radius = drawing_metres(&diagram->drawing, 3.5);
    diagram_turn(diagram, (struct arc){*pin, radius, side * M_PI / 2, 2 * share}, name, ROLE_FORCE);
}

// The bends pass from the head to the tail when frequency and phase have the same sign.
static void draw_travel(struct diagram *diagram, const vec2 *link)
{
    const double *params = diagram->now->params;
    double speed = params[SNAKE_FREQUENCY] * params[SNAKE_PHASE];
    drawing_line(&diagram->drawing, link[0], link[1], (struct ink){STROKE_BAR, ROLE_LENGTH});
    diagram_label(diagram, vec2_scale(vec2_add(link[0], link[1]), 0.5), (vec2){0, -1}, "$L$",
                  ROLE_LENGTH);
    if (speed != 0)
        diagram_caption(diagram, 0, 0, speed > 0 ? "<--- wave $c$" : "wave $c$ --->",
                        ROLE_VELOCITY);
}

void snake_annotate(struct diagram *diagram, const struct spine *spine)
{
    const double *signals = diagram->now->signals;
    const vec2 *link = &spine->points[snake_middle_link(diagram->now)];
    if (diagram_shows(diagram, SHOW_TORQUE))
        draw_torque(diagram, link + 1, diagram_share(diagram, SNAKE_JOINT_TORQUE), "$\\tau$");
    if (diagram_shows(diagram, SHOW_BRAKE)) {
        double bending = signals[SNAKE_SPIN_B] - signals[SNAKE_SPIN_A];
        draw_torque(diagram, link + 1, tanh(-10 * diagram->now->params[SNAKE_KD] * bending),
                    "$\\tau_d$");
    }
    if (diagram_shows(diagram, SHOW_TRAVEL))
        draw_travel(diagram, link);
    if (diagram_shows(diagram, SHOW_LABELS)) {
        diagram_label(diagram, spine->points[spine->links], (vec2){0, -1}, "head", ROLE_PLAIN);
        diagram_label(diagram, spine->points[0], (vec2){0, -1}, "tail", ROLE_PLAIN);
    }
}
