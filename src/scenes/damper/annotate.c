#include "scenes/damper/annotate.h"

#include "scenes/damper/overlays.h"
#include "scenes/damper/parts.h"

#define LEAST_ARROW 3.0 // columns: a shorter one is a fragment
#define FADED 0.01      // of its peak, below which a spin or a torque has no arrow
#define NOISE 1e-3      // rad/s or N m: a peak so small is rounding

static void draw_spoke(struct diagram *diagram, double angle, enum role role)
{
    drawing_line(&diagram->drawing, DAMPER_PIN, vec2_polar(DAMPER_REACH, angle),
                 (struct ink){STROKE_SOLID, role});
}

static void name_tip(struct diagram *diagram, double angle, const char *name, enum role role)
{
    vec2 tip = vec2_polar(DAMPER_REACH, angle);
    diagram_label(diagram, tip, tip, name, role);
}

static void draw_angle(struct diagram *diagram, const struct run_view *run, double from,
                       double sweep, const char *name)
{
    enum role role = run_view_role(run, ROLE_ANGLE);
    struct arc arc = {DAMPER_PIN, 0.6 * DAMPER_REACH, from, sweep};
    draw_spoke(diagram, from, run_view_role(run, ROLE_GUIDE));
    diagram_angle(diagram, arc, run->ghost ? NULL : name, role);
}

void damper_draw_guides(struct diagram *diagram, const struct run_view *run)
{
    double angle = run->signals[DAMPER_ANGLE], swing = run->signals[DAMPER_SWING];
    if (!diagram_shows(diagram, SHOW_STEPS) && !diagram_shows(diagram, SHOW_ANGLE) &&
        !damper_base_is_free(run))
        drawing_arc(&diagram->drawing, damper_swept(run, run->frame + 1),
                    (struct ink){STROKE_DOTTED, run_view_role(run, ROLE_BODY)});
    if (diagram_shows(diagram, SHOW_ANGLE))
        draw_angle(diagram, run, 0, fmod(angle, 2 * M_PI), "$\\theta$");
    if (diagram_shows(diagram, SHOW_SWING))
        draw_angle(diagram, run, angle - swing, swing, "swing $\\phi$");
    if (diagram_shows(diagram, SHOW_FINAL)) {
        double last = frames_signals(run->frames, run->frames->count - 1)[DAMPER_ANGLE];
        draw_spoke(diagram, last, run_view_role(run, ROLE_ANGLE));
        name_tip(diagram, last, "$\\theta_f$", run_view_role(run, ROLE_ANGLE));
    }
    if (diagram_shows(diagram, SHOW_NEXT) && run->frame + 1 < run->frames->count) {
        double next = frames_signals(run->frames, run->frame + 1)[DAMPER_ANGLE];
        draw_spoke(diagram, next, run_view_role(run, ROLE_ANGLE));
        name_tip(diagram, next, "$\\theta'$", run_view_role(run, ROLE_ANGLE));
    }
}

// Both runs are on one scale. In a blow-up the first steps set it, or they would have no arrows.
static double share_of(const struct diagram *diagram, const struct run_view *run, int signal)
{
    double peak = 0;
    for (int i = 0; i < diagram->run_count; i++)
        peak = fmax(peak, 2 * fabs(frames_signals(diagram->runs[i].frames, 0)[signal]));
    double all = diagram_peak(diagram, signal);
    peak = peak > 0 && diagram_shows(diagram, SHOW_STEPS) ? fmin(peak, all) : all;
    return peak > NOISE ? fmax(fmin(run->signals[signal] / peak, 1), -1) : 0;
}

// How far a ray may go and still end inside the panel.
static double room_along(const struct drawing *drawing, vec2 from, vec2 way)
{
    struct box view = camera_view(&drawing->camera);
    vec2 cell = camera_cell(&drawing->camera, from);
    if (drawing->camera.y <= 1 && drawing->camera.x + cell.x >= drawing->width - drawing->corner)
        view.high.y -= drawing_metres(drawing, CELL_ASPECT); // the player's state is written there
    vec2 corner = way.x + way.y > 0 ? view.high : view.low;
    return vec2_dot(vec2_sub(corner, from), way) - drawing_metres(drawing, 0.1);
}

// An arrow that leads away from the point `at` of a body, the way that `share` turns it. It lies
// along a row or a column, since a short arc or slant of letters does not read as an arrow.
static void draw_turn(struct diagram *diagram, vec2 at, double share, const char *name,
                      enum role role)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 tangent = vec2_scale(vec2_left(at), copysign(1, share));
    bool level = 1.3 * fabs(tangent.x) > fabs(tangent.y);
    vec2 way = level ? (vec2){copysign(1, tangent.x), 0} : (vec2){0, copysign(1, tangent.y)};
    double slant = vec2_length(at) / vec2_dot(tangent, way);
    double gap = slant * damper_bar_width(drawing) / 2 + drawing_metres(drawing, 0.5);
    vec2 cell = camera_cell(&drawing->camera, vec2_add(at, vec2_scale(way, gap)));
    vec2 from =
        camera_point(&drawing->camera, (vec2){cell.x, level ? floor(cell.y) + 0.5 : cell.y});
    double least = drawing_metres(drawing, level ? LEAST_ARROW : LEAST_ARROW + 1);
    double length = least + fmax(0.75 * DAMPER_REACH - least, least) * fabs(share);
    length = fmin(length, room_along(drawing, from, way));
    bool shown = fabs(share) >= FADED && length >= 0.7 * least;
    diagram_arrow(diagram, from, vec2_scale(way, shown ? length : 0),
                  role == ROLE_GHOST ? NULL : name, role);
}

static vec2 on_bar(const struct run_view *run, double share)
{
    return vec2_polar(share * DAMPER_REACH, run->signals[DAMPER_ANGLE]);
}

static void draw_torques(struct diagram *diagram, const struct run_view *run)
{
    enum role role = run_view_role(run, ROLE_FORCE);
    double share = share_of(diagram, run, DAMPER_TORQUE);
    if (!damper_base_is_free(run)) {
        draw_turn(diagram, on_bar(run, 0.65), share, "torque $\\tau$", role);
        return;
    }
    draw_turn(diagram, on_bar(run, 0.85), share, "$\\tau$", role);
    vec2 end = vec2_polar(0.9 * DAMPER_BASE_LENGTH / 2, damper_base_angle(run));
    // At the end that is further from the bar, and from the arrow on it.
    vec2 busy = vec2_polar(1, run->signals[DAMPER_ANGLE] + copysign(0.6, share));
    draw_turn(diagram, vec2_scale(end, vec2_dot(end, busy) > 0 ? -1 : 1), -share, "$\\tau_b$",
              role);
}

static void draw_spin(struct diagram *diagram, const struct run_view *run)
{
    enum role role = run_view_role(run, ROLE_VELOCITY);
    double share = share_of(diagram, run, DAMPER_SPIN);
    draw_turn(diagram, on_bar(run, 0.9), share, "spin $\\omega$", role);
    if (fabs(share) < FADED && run->params[DAMPER_GRAVITY] == 0)
        name_tip(diagram, run->signals[DAMPER_ANGLE], "stopped", role);
}

static void draw_weight(struct diagram *diagram, const struct run_view *run)
{
    double gravity = run->params[DAMPER_GRAVITY];
    double length = gravity == 0 ? 0 : copysign(DAMPER_REACH - DAMPER_OFFSET, gravity);
    diagram_arrow(diagram, run_view_pose(run, DAMPER_BODY_BAR).position, (vec2){0, -length},
                  "weight", ROLE_FORCE);
}

// The bar from the pin to its centre takes the length's colour.
static void draw_offset(struct diagram *diagram, const struct run_view *run)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 centre = run_view_pose(run, DAMPER_BODY_BAR).position;
    vec2 below = vec2_scale(vec2_left(centre), centre.x < 0 ? 1 : -1);
    damper_draw_length(drawing, centre, ROLE_LENGTH);
    damper_draw_hinge(drawing, run);
    drawing_mark(drawing, centre, damper_is_large(drawing) ? "(+)" : "+", ROLE_STRONG);
    diagram_label(diagram, vec2_scale(centre, 0.6), below, "$d$", ROLE_LENGTH);
    if (damper_is_large(drawing))
        drawing_label(drawing, centre, vec2_scale(below, -1), "centre", ROLE_PLAIN);
}

static void name_base(struct diagram *diagram, const struct run_view *run)
{
    vec2 end = vec2_polar(-DAMPER_BASE_LENGTH / 2, damper_base_angle(run));
    drawing_label(&diagram->drawing, end, end, "base", run_view_role(run, ROLE_SECOND));
}

void damper_annotate(struct diagram *diagram, const struct run_view *run)
{
    if (diagram_shows(diagram, SHOW_TORQUE))
        draw_torques(diagram, run);
    if (diagram_shows(diagram, SHOW_SPIN))
        draw_spin(diagram, run);
    if (run->ghost)
        return;
    if (diagram_shows(diagram, SHOW_WEIGHT))
        draw_weight(diagram, run);
    if (diagram_shows(diagram, SHOW_OFFSET))
        draw_offset(diagram, run);
    if (diagram_shows(diagram, SHOW_LABELS)) {
        double row = drawing_metres(&diagram->drawing, CELL_ASPECT);
        drawing_label(&diagram->drawing, (vec2){0, damper_is_large(&diagram->drawing) ? row : 0},
                      (vec2){0, 1}, "damper", ROLE_STRONG);
    }
    if (diagram_shows(diagram, SHOW_LABELS) || damper_base_is_free(run)) {
        name_base(diagram, run);
        name_tip(diagram, run->signals[DAMPER_ANGLE], "bar", ROLE_BODY);
    }
}
