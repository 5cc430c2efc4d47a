#include "scenes/arm/body.h"

#include "base/mem.h"
#include "scenes/arm/model.h"
#include "scenes/arm/points.h"

// Columns across a link, from which it has rings at its pins, two strokes, and its true shape.
#define RINGED_WIDTH 1.2
#define DOUBLE_WIDTH 1.5
#define SHAPED_WIDTH 4.0

enum { TALL_PANEL = 20 }; // rows

static double link_columns(const struct drawing *drawing, const struct run_view *run)
{
    return run->params[ARM_LINK_WIDTH] * drawing->camera.scale;
}

static bool is_small(const struct drawing *drawing, const struct run_view *run)
{
    return link_columns(drawing, run) < DOUBLE_WIDTH;
}

int arm_pedestal_rows(const struct drawing *drawing)
{
    return drawing->camera.height < TALL_PANEL ? 1 : 2;
}

// An arm with no spring hangs down, so it is hung from above.
static void draw_mount(struct drawing *drawing, const struct run_view *run)
{
    const char *pedestal = arm_pedestal_rows(drawing) == 1 ? "pedestal" : "pedestal-large";
    if (link_columns(drawing, run) < RINGED_WIDTH)
        pedestal = "pedestal-small";
    drawing_sprite(drawing, run->params[ARM_KP] == 0 ? "hanger" : pedestal, ARM_SHOULDER, false,
                   run_view_role(run, ROLE_PLAIN));
}

static vec2 forward_of(const struct run_view *run)
{
    return vec2_polar(1, run_view_pose(run, ARM_BODY_FOREARM).angle);
}

// From the wrist to the tip.
static double hand_length(const struct drawing *drawing, const struct run_view *run)
{
    return fmin(fmax(0.9 * run->params[ARM_LINK_WIDTH], drawing_metres(drawing, 1.6)),
                run->params[ARM_L2] / 2);
}

static void add_fingers(struct drawing *drawing, vec2 tip, vec2 forward, double size)
{
    static const vec2 finger[] = {{-1.2, 0}, {-1.1, 0.9}, {-0.3, 1.2}, {0.7, 0.9}};
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i < COUNT(finger); i++) {
            vec2 from = {size * finger[i - 1].x, size * side * finger[i - 1].y};
            vec2 to = {size * finger[i].x, size * side * finger[i].y};
            drawing_add_capsule(drawing, vec2_add(tip, vec2_turn(from, forward)),
                                vec2_add(tip, vec2_turn(to, forward)), 0.4 * size);
        }
}

static void draw_shaped(struct drawing *drawing, const struct run_view *run)
{
    struct arm_points at = arm_points_now(run);
    vec2 forward = forward_of(run);
    double hand = hand_length(drawing, run),
           width = fmax(run->params[ARM_LINK_WIDTH], drawing_metres(drawing, 1));
    drawing_add_capsule(drawing, ARM_SHOULDER, at.elbow, width);
    drawing_add_bar(drawing, at.elbow, vec2_sub(at.tip, vec2_scale(forward, hand)), width);
    add_fingers(drawing, at.tip, forward, hand);
    drawing_fill(drawing, run_view_role(run, ROLE_BODY));
}

// The gripper's art, and where the forearm meets it: in columns from the tip, facing right.
struct gripper_art {
    const char *sprite;
    vec2 wrist;
};

static struct gripper_art gripper_facing(vec2 forward, bool small)
{
    static const struct gripper_art art[2][3] = {
        {{"gripper", {-2, 0}}, {"gripper-up", {0, -2}}, {"gripper-down", {0, 2}}},
        {{"claw", {-2, 0}}, {"claw-up", {0, 0}}, {"claw-down", {0, 0}}},
    };
    return art[small][fabs(forward.x) > 0.8 ? 0 : forward.y > 0 ? 1 : 2];
}

// A row is two columns tall, so a steep link needs a second stroke to look as thick as a flat one.
static void stroke_link(struct drawing *drawing, const struct run_view *run, vec2 from, vec2 to,
                        struct ink ink)
{
    vec2 aside = {drawing_metres(drawing, to.x < from.x ? 1 : -1), 0};
    drawing_line(drawing, from, to, ink);
    if (!is_small(drawing, run))
        drawing_line(drawing, vec2_add(from, aside), vec2_add(to, aside), ink);
}

// The middle of the cell that holds a point. A stroke to there meets the art that is put on it.
static vec2 in_cell(const struct drawing *drawing, vec2 point)
{
    vec2 cell = camera_cell(&drawing->camera, point);
    return camera_point(&drawing->camera, (vec2){floor(cell.x) + 0.5, floor(cell.y) + 0.5});
}

static void draw_stroked(struct drawing *drawing, const struct run_view *run)
{
    struct arm_points at = arm_points_now(run);
    at = (struct arm_points){in_cell(drawing, at.elbow), in_cell(drawing, at.tip)};
    struct ink ink = {run->ghost ? STROKE_BEADS : STROKE_BAR, run_view_role(run, ROLE_BODY)};
    vec2 forward = forward_of(run);
    struct gripper_art gripper = gripper_facing(forward, is_small(drawing, run));
    vec2 wrist = {forward.x < 0 ? -gripper.wrist.x : gripper.wrist.x, gripper.wrist.y};
    stroke_link(drawing, run, ARM_SHOULDER, at.elbow, ink);
    stroke_link(drawing, run, at.elbow,
                vec2_add(at.tip, vec2_scale(wrist, drawing_metres(drawing, 1))), ink);
    drawing_sprite(drawing, gripper.sprite, at.tip, forward.x < 0, ink.role);
}

// Letters can show the true shape only when it is large.
void arm_draw_body(struct drawing *drawing, const struct run_view *run)
{
    const char *pin = run->ghost ? "(o)" : "(O)";
    if (link_columns(drawing, run) < RINGED_WIDTH)
        pin = run->ghost ? "o" : "O";
    draw_mount(drawing, run);
    if (link_columns(drawing, run) < SHAPED_WIDTH) {
        drawing->detail = DETAIL_COARSE;
        draw_stroked(drawing, run);
        drawing->detail = DETAIL_FINE;
    }
    draw_shaped(drawing, run);
    drawing->detail = DETAIL_ANY;
    drawing_mark(drawing, arm_points_now(run).elbow, pin, run_view_role(run, ROLE_STRONG));
    drawing_mark(drawing, ARM_SHOULDER, pin, run_view_role(run, ROLE_STRONG));
}

void arm_draw_outline(struct drawing *drawing, const struct run_view *run)
{
    struct arm_points at = arm_points_now(run);
    drawing_start_path(drawing, (struct ink){STROKE_BEADS, ROLE_GHOST});
    drawing_path_to(drawing, ARM_SHOULDER);
    drawing_path_to(drawing, at.elbow);
    drawing_path_to(drawing, at.tip);
}
