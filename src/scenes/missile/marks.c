#include "scenes/missile/marks.h"

#include "scenes/missile/model.h"
#include "scenes/missile/overlays.h"

#define LEAST_ARC 1.5   // columns
#define LEAST_SHAFT 4.5 // columns: two rows, for an upright arrow's shaft and head

vec2 missile_position(const struct frames *frames, int frame)
{
    return frames_pose(frames, frame, 0).position;
}

vec2 missile_target(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[MISSILE_GOAL_X], signals[MISSILE_GOAL_Y]};
}

static bool shows_error(const struct diagram *diagram)
{
    return diagram_shows(diagram, SHOW_ERROR) || diagram_shows(diagram, SHOW_LAG) ||
           diagram_shows(diagram, SHOW_DIFFERENCE);
}

bool missile_shows_angles(const struct diagram *diagram)
{
    return shows_error(diagram) || diagram_shows(diagram, SHOW_BEARING) ||
           diagram_shows(diagram, SHOW_HEADING);
}

// An error has a head, to tell which way round it goes. An arc too short to see is only named.
static void draw_angle(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    double columns = fabs(arc.sweep) * arc.radius * diagram->drawing.camera.scale;
    vec2 middle = arc_point(arc, 0.5);
    if (arc.from != 0 && columns > 3 * LEAST_SHAFT)
        drawing_curved_arrow(&diagram->drawing, arc, role);
    else if (columns > LEAST_ARC)
        drawing_arc(&diagram->drawing, arc, (struct ink){STROKE_SOLID, role});
    diagram_label(diagram, middle, vec2_sub(middle, arc.centre), name, role);
}

// From the centre, but only the part that is clear of the body.
static void draw_ray(struct diagram *diagram, struct rocket rocket, vec2 along, struct ink ink)
{
    double length = vec2_length(along);
    double reach = rocket_reach(rocket, vec2_scale(along, 1 / length));
    double hidden = drawing_metres(&diagram->drawing, reach) / length;
    if (hidden < 1)
        drawing_line(&diagram->drawing, vec2_add(rocket.centre, vec2_scale(along, hidden)),
                     vec2_add(rocket.centre, along), ink);
}

static void draw_errors(struct diagram *diagram, struct arc arc, double inner)
{
    const struct run_view *now = diagram->now;
    bool plain = diagram_shows(diagram, SHOW_DIFFERENCE), wrapped = now->params[MISSILE_WRAP] > 0;
    if (plain) {
        double difference = now->signals[MISSILE_BEARING] - arc.from;
        draw_angle(diagram,
                   (struct arc){arc.centre, wrapped ? inner : arc.radius, arc.from, difference},
                   "$\\delta$", ROLE_LENGTH);
    }
    if (!plain || wrapped)
        draw_angle(diagram, arc, diagram_shows(diagram, SHOW_LAG) ? "lag $e_s$" : "error $e$",
                   ROLE_ANGLE);
}

void missile_draw_angles(struct diagram *diagram, struct rocket rocket, double radius)
{
    const double *signals = diagram->now->signals;
    bool heading = diagram_shows(diagram, SHOW_HEADING), error = shows_error(diagram);
    bool bearing = diagram_shows(diagram, SHOW_BEARING);
    vec2 at = rocket.centre, to_target = {signals[MISSILE_DX], signals[MISSILE_DY]};
    double outer = drawing_metres(&diagram->drawing, radius);
    double inner = drawing_metres(&diagram->drawing, rocket.length / 2 + 3);
    double middle = (inner + outer) / 2;
    if (error && outer < inner + drawing_metres(&diagram->drawing, 2))
        heading = bearing = false; // no room for one arc inside another
    if (heading || bearing)
        draw_ray(diagram, rocket, (vec2){1.15 * outer, 0}, (struct ink){STROKE_DASHED, ROLE_GUIDE});
    if (bearing || error)
        draw_ray(diagram, rocket, to_target, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    if (heading || error)
        draw_ray(diagram, rocket, vec2_scale(rocket.nose, outer),
                 (struct ink){STROKE_SOLID, ROLE_GUIDE});
    if (error)
        draw_errors(diagram,
                    (struct arc){at, outer, signals[MISSILE_HEADING], signals[MISSILE_ERROR]},
                    middle);
    if (bearing)
        draw_angle(diagram, (struct arc){at, error ? middle : outer, 0, signals[MISSILE_BEARING]},
                   error ? "$\\beta$" : "bearing $\\beta$", ROLE_TARGET);
    if (heading)
        draw_angle(diagram,
                   (struct arc){at, error || bearing ? inner : outer, 0, signals[MISSILE_HEADING]},
                   "$\\theta$", ROLE_LENGTH);
}

void missile_draw_lengths(struct diagram *diagram, struct rocket rocket)
{
    const struct run_view *now = diagram->now;
    vec2 at = rocket.centre, target = missile_target(now->frames, now->frame);
    vec2 offset = vec2_sub(target, at), corner = {target.x, at.y};
    struct ink dashed = {STROKE_DASHED, ROLE_GUIDE};
    if (diagram_shows(diagram, SHOW_OFFSET)) {
        draw_ray(diagram, rocket, (vec2){offset.x, 0}, dashed);
        drawing_line(&diagram->drawing, corner, target, dashed);
        diagram_label(diagram, (vec2){at.x + 0.7 * offset.x, at.y}, (vec2){0, -offset.y},
                      "$\\Delta x$", ROLE_LENGTH);
        diagram_label(diagram, (vec2){target.x, at.y + offset.y / 2}, (vec2){offset.x, 0},
                      "$\\Delta y$", ROLE_LENGTH);
    }
    if (diagram_shows(diagram, SHOW_DISTANCE)) {
        draw_ray(diagram, rocket, offset, (struct ink){STROKE_SOLID, ROLE_LENGTH});
        diagram_label(diagram, vec2_add(at, vec2_scale(offset, 0.6)), (vec2){0, offset.y}, "$d$",
                      ROLE_LENGTH);
    }
}

void missile_draw_start(struct diagram *diagram, double length)
{
    if (!diagram_shows(diagram, SHOW_START))
        return;
    struct drawing *drawing = &diagram->drawing;
    vec2 end = vec2_polar(drawing_metres(drawing, length), diagram->now->params[MISSILE_HEADING0]);
    drawing_line(drawing, (vec2){0, 0}, end, (struct ink){STROKE_SOLID, ROLE_LENGTH});
    diagram_label(diagram, end, (vec2){1, 0.2}, "start $\\theta_0$", ROLE_LENGTH);
}

// Across the nose; or on the side away from the target, if the angles are drawn toward it.
void missile_draw_torque(struct diagram *diagram, struct rocket rocket)
{
    if (!diagram_shows(diagram, SHOW_TORQUE))
        return;
    double radius = rocket.length / 2 + 3.5, share = diagram_share(diagram, MISSILE_TORQUE);
    double sweep = fabs(share) < 0.3 ? 0 : copysign((6 + 3 * fabs(share)) / radius, share);
    const double *signals = diagram->now->signals;
    double side =
        missile_shows_angles(diagram) ? signals[MISSILE_BEARING] + M_PI : signals[MISSILE_HEADING];
    diagram_turn(
        diagram,
        (struct arc){rocket.centre, drawing_metres(&diagram->drawing, radius), side, sweep},
        "torque $\\tau$", ROLE_FORCE);
}

vec2 missile_whole_arrow(vec2 along)
{
    double length = vec2_length(along);
    return length >= 1 ? vec2_scale(along, fmax(1, LEAST_SHAFT / length)) : (vec2){0, 0};
}

void missile_draw_thrust(struct diagram *diagram, struct rocket rocket, double length,
                         const char *name)
{
    vec2 column = vec2_scale(rocket.nose, drawing_metres(&diagram->drawing, 1));
    double shaft = missile_whole_arrow((vec2){length, 0}).x;
    double gap = 1 + 2.5 * fabs(rocket.nose.y); // on a slant the fins reach a row further back
    vec2 near = vec2_add(rocket.centre, vec2_scale(column, -rocket.length / 2 - gap));
    vec2 far = vec2_add(near, vec2_scale(column, -fabs(shaft)));
    diagram_arrow(diagram, shaft > 0 ? far : near, vec2_scale(column, shaft), NULL, ROLE_FORCE);
    if (shaft != 0)
        diagram_label(diagram, far, vec2_scale(column, -1), name, ROLE_FORCE);
}

void missile_draw_arrow(struct diagram *diagram, struct rocket rocket, vec2 along, const char *name,
                        enum role role)
{
    double length = vec2_length(along), column = drawing_metres(&diagram->drawing, 1);
    vec2 way = length > 0 ? vec2_scale(along, 1 / length) : rocket.nose;
    vec2 from = vec2_add(rocket.centre, vec2_scale(way, (rocket_reach(rocket, way) + 1) * column));
    diagram_arrow(diagram, from, vec2_scale(missile_whole_arrow(along), column), name, role);
}

void missile_draw_target(struct diagram *diagram, const struct run_view *run)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 target = missile_target(run->frames, run->frame);
    double radius = run->params[MISSILE_HIT_RADIUS];
    if (!run->ghost && radius * drawing->camera.scale >= 4)
        drawing_arc(drawing, (struct arc){target, radius, 0, 2 * M_PI},
                    (struct ink){STROKE_SOLID, ROLE_TARGET});
    drawing_mark(drawing, target, run->ghost ? ":::" : "(+)", run_view_role(run, ROLE_TARGET));
}

void missile_draw_labels(struct diagram *diagram, struct rocket rocket)
{
    const struct run_view *now = diagram->now;
    if (!diagram_shows(diagram, SHOW_LABELS))
        return;
    drawing_label(&diagram->drawing, missile_target(now->frames, now->frame), (vec2){0, -1},
                  "target", ROLE_TARGET);
    drawing_label(&diagram->drawing, rocket.centre, (vec2){0, 1}, "missile", ROLE_BODY);
}
