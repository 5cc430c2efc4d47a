#include "scenes/snake/map.h"

#include "base/number.h"
#include "laws/laws.h"
#include "scenes/snake/body.h"
#include "scenes/snake/model.h"
#include "scenes/snake/overlays.h"

#include <stdio.h>

static vec2 goal_of(const struct run_view *run)
{
    return (vec2){run->params[SNAKE_GOAL_X], run->params[SNAKE_GOAL_Y]};
}

static vec2 head_at(const struct frames *frames, int frame)
{
    return frames_pose(frames, frame, frames->bodies - 1).position;
}

static vec2 tail_at(const struct frames *frames, int frame)
{
    return frames_pose(frames, frame, 0).position;
}

static void frame_journey(struct diagram *diagram)
{
    struct box box = BOX_EMPTY;
    diagram_cover(diagram, head_at, SNAKE_LINK_LENGTH / 2, &box);
    diagram_cover(diagram, tail_at, 0, &box);
    for (int i = 0; i < diagram->run_count; i++)
        if (diagram->runs[i].params[SNAKE_NAVIGATE] != 0)
            box_add(&box, goal_of(&diagram->runs[i]), SNAKE_LINK_LENGTH);
    camera_frame(&diagram->drawing.camera, box, (struct margins){2, 3, 0.5, 1.5});
}

// The two would lie across each other for much of the run, so the ghost is only its path.
static void draw_ghost(struct diagram *diagram, const struct run_view *ghost)
{
    struct drawing *drawing = &diagram->drawing;
    diagram->ghost_key = "ooo";
    drawing_start_path(drawing, (struct ink){STROKE_BEADS, ROLE_GHOST});
    for (int frame = 0; frame < ghost->calm; frame += run_view_stride(ghost))
        drawing_path_to(drawing, snake_centre_at(ghost->frames, frame));
    drawing_mark(drawing, snake_centre_at(ghost->frames, ghost->frame), "(o)", ROLE_GHOST);
    if (ghost->params[SNAKE_NAVIGATE] != 0)
        drawing_mark(drawing, goal_of(ghost), "(:)", ROLE_GHOST);
}

// Links of length L, each turned by gamma from the last, lie on a circle of radius L / gamma.
static void draw_radius(struct diagram *diagram, vec2 centre)
{
    const double *signals = diagram->now->signals;
    double radius = SNAKE_LINK_LENGTH / signals[SNAKE_STEERING];
    const char *name = "$L$ / $\\gamma$";
    if (!isfinite(radius)) {
        diagram_caption(diagram, -1, -1, "$L$ / $\\gamma$ is endless", ROLE_LENGTH);
        return;
    }
    vec2 inward = vec2_polar(radius, signals[SNAKE_HEADING] + M_PI / 2);
    double seen = fmin(0.5, drawing_metres(&diagram->drawing, 7) / fabs(radius));
    diagram_line(diagram, centre, vec2_add(centre, inward), NULL, ROLE_LENGTH);
    diagram_mark(diagram, vec2_add(centre, inward), "+", ROLE_LENGTH);
    diagram_label(diagram, vec2_add(centre, vec2_scale(inward, seen)), vec2_left(inward), name,
                  ROLE_LENGTH);
}

static void draw_bearing(struct diagram *diagram, vec2 centre)
{
    vec2 goal = goal_of(diagram->now);
    double heading = diagram->now->signals[SNAKE_HEADING];
    double length = 1.3 * diagram_arrow_length(diagram);
    double error = law_wrap_angle(law_bearing(centre, goal) - heading);
    diagram_line(diagram, centre, goal, "$\\beta$", ROLE_TARGET);
    diagram_arrow(diagram, centre, vec2_polar(length, heading), "$\\psi$", ROLE_VELOCITY);
    diagram_angle(diagram, (struct arc){centre, 0.7 * length, heading, error}, "$e$", ROLE_ANGLE);
}

// When it came to the goal, or NaN if it has not yet.
static double arrival(const struct run_view *run)
{
    for (int frame = 0; frame <= run->frame; frame++)
        if (frames_signals(run->frames, frame)[SNAKE_GOAL_DISTANCE] < SNAKE_ARRIVED)
            return frames_time(run->frames, frame);
    return NAN;
}

static void draw_goal(struct diagram *diagram, double arrived)
{
    char text[SHAPE_TEXT_SIZE] = "goal G";
    if (!isnan(arrived))
        snprintf(text, sizeof text, "reached at %.1f s", arrived);
    diagram_mark(diagram, goal_of(diagram->now), "(+)", ROLE_TARGET);
    diagram_label(diagram, goal_of(diagram->now), (vec2){0, 1}, text, ROLE_TARGET);
}

void snake_draw_map(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 centre = snake_centre_at(now->frames, now->frame);
    bool navigates = now->params[SNAKE_NAVIGATE] != 0;
    double arrived = navigates ? arrival(now) : (double)NAN;
    char bend[SHAPE_TEXT_SIZE];
    frame_journey(diagram);
    if (navigates)
        diagram_handle(diagram, goal_of(now), SNAKE_GOAL_X, SNAKE_GOAL_Y);
    snprintf(bend, sizeof bend, "steer $\\gamma$ %.2f",
             fmax(-99, fmin(now->signals[SNAKE_STEERING], 99)));
    diagram_caption(diagram, 0, -1, bend, ROLE_ANGLE);
    if (diagram->runs[0].ghost)
        draw_ghost(diagram, &diagram->runs[0]);
    diagram_trail(diagram, now, snake_centre_at, ROLE_PLAIN);
    if (diagram_shows(diagram, SHOW_RADIUS))
        draw_radius(diagram, centre);
    if (diagram_shows(diagram, SHOW_BEARING) && isnan(arrived))
        draw_bearing(diagram, centre);

    struct spine spine;
    snake_trace_spine(now->frames, now->frame, &spine);
    snake_draw(diagram, now, &spine);
    snake_annotate(diagram, &spine);
    if (diagram_shows(diagram, SHOW_CENTRE))
        diagram_mark(diagram, centre, "X", ROLE_TARGET);
    if (navigates)
        draw_goal(diagram, arrived);
    diagram_label(diagram, snake_centre_at(now->frames, 0), (vec2){0, -1}, "start", ROLE_FRAME);
}
