// Frames the arm, and shares the pane between it, its ghost and a line of words on each.
#include "scenes/arm/annotations.h"
#include "scenes/arm/body.h"
#include "scenes/arm/hardware.h"
#include "scenes/arm/model.h"
#include "scenes/arm/overlays.h"
#include "scenes/arm/points.h"
#include "scenes/arm/props.h"
#include "scenes/arm/skeleton.h"
#include "scenes/arm/status.h"

static const char *const overlays[] = {
    [ARM_SHOW_TRIANGLE] = "triangle", [ARM_SHOW_ANGLES] = "angles", [ARM_SHOW_REACH] = "reach",
    [ARM_SHOW_OTHER] = "other",       [ARM_SHOW_TORQUE] = "torque", [ARM_SHOW_WEIGHT] = "weight",
    [ARM_SHOW_LABELS] = "labels",     [ARM_SHOW_AIM] = "aim",       [ARM_SHOW_STRETCH] = "stretch",
    [ARM_SHOW_OFFSET] = "offset",     [ARM_SHOW_TARGET] = "target", [ARM_SHOW_LENGTHS] = "lengths",
    [ARM_SHOW_ERROR] = "error",       [ARM_SHOW_WRAP] = "wrap",     [ARM_SHOW_DROOP] = "droop",
    [ARM_SHOW_GAP] = "gap",           [ARM_SHOW_LEVER] = "lever",   NULL,
};

enum { ROOM_FOR_WORDS = 11, ROOM_FOR_GHOST_WORDS = 13 }; // rows
enum { ROOM_FOR_LABELS = 32, WIDE_PANE = 64 };           // columns

#define LEAST_LANE_SHARE 0.75 // of the scale in one panel: lanes may shrink the arm this far

static bool is_skeleton(const struct diagram *diagram)
{
    return diagram->overlays & ARM_SKELETON_OVERLAYS;
}

// The hole in the ring is shown whole, and enough of the rim to see that it goes round.
static void cover_reach(const struct run_view *run, struct box *box)
{
    double l1 = run->params[ARM_L1], l2 = run->params[ARM_L2];
    box_add(box, ARM_SHOULDER, fmax(fabs(l1 - l2), 0.5 * (l1 + l2)));
    box_add(box, (vec2){l1 + l2, 0}, 0);
}

// All that either run comes to, so that the view holds still.
static struct box cover_action(const struct diagram *diagram)
{
    struct box box = BOX_EMPTY;
    box_add(&box, ARM_SHOULDER, 0);
    diagram_cover(diagram, arm_elbow_at, 0, &box);
    // In a narrow pane the margins are room enough for the gripper.
    bool wide = diagram->drawing.width > WIDE_PANE && !is_skeleton(diagram);
    diagram_cover(diagram, arm_tip_at, wide ? diagram->now->params[ARM_LINK_WIDTH] : 0, &box);
    if (arm_seeks_target(diagram->now))
        diagram_cover(diagram, arm_target_at, 0, &box);
    if (diagram_shows(diagram, ARM_SHOW_TRIANGLE)) // the upper arm's line goes on past the elbow
        diagram_cover(diagram, arm_goal_elbow_at, 0.25 * diagram->now->params[ARM_L1], &box);
    if (diagram_shows(diagram, ARM_SHOW_OTHER))
        diagram_cover(diagram, arm_other_elbow_at, 0, &box);
    if (diagram_shows(diagram, ARM_SHOW_REACH))
        cover_reach(diagram->now, &box);
    arm_props_cover(diagram, &box);
    return box;
}

// The pedestal, the gripper and the labels have their sizes in cells.
static void frame_panel(struct diagram *diagram, struct box box)
{
    struct drawing *drawing = &diagram->drawing;
    double side = drawing->camera.width < 30 ? 2.5 : 1 + drawing->camera.width / 14.0;
    double top = 0.5 + floor(drawing->camera.height / 13.0);
    struct margins margins = {side, diagram_shows(diagram, ARM_SHOW_GAP) ? 14 : side, top, 0.5};
    if (diagram_shows(diagram, ARM_SHOW_TORQUE))
        margins.left *= 2;
    camera_frame(&drawing->camera, box, margins);
    if (is_skeleton(diagram))
        return;
    box_add(&box, (vec2){0, -drawing_metres(drawing, CELL_ASPECT * arm_pedestal_rows(drawing))}, 0);
    arm_cover_payload(diagram, &box);
    camera_frame(&drawing->camera, box, margins);
}

// The gripper's art is larger than life, so whatever can stop the arm is drawn over it.
static void draw_machine(struct diagram *diagram, const struct run_view *run)
{
    struct drawing *drawing = &diagram->drawing;
    bool solid = run->params[ARM_DRIVE] != ARM_DRIVE_TELEPORT;
    if (!solid)
        arm_props_draw(diagram, run);
    arm_draw_cord(drawing, run);
    arm_draw_body(drawing, run);
    arm_draw_payload(drawing, run);
    arm_mark_motors_at_limit(drawing, run);
    if (solid)
        arm_props_draw(diagram, run);
    if (arm_seeks_target(run))
        drawing_mark(drawing, arm_target(run), "(+)", ROLE_TARGET);
}

// Where a whole ghost would cross the crate, or the lines that a step is about, only its tip is
// marked.
static bool is_crowded(const struct diagram *diagram)
{
    if (diagram->now->params[ARM_OBSTACLE] == ARM_CRATE)
        return true;
    return diagram->overlays &
           (1U << ARM_SHOW_TARGET | 1U << ARM_SHOW_REACH | 1U << ARM_SHOW_TRIANGLE |
            1U << ARM_SHOW_AIM | 1U << ARM_SHOW_OFFSET | 1U << ARM_SHOW_ANGLES |
            1U << ARM_SHOW_GAP | 1U << ARM_SHOW_TORQUE);
}

static void mark_ghost_tip(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 tip = arm_points_now(&diagram->runs[0]).tip;
    double clear = fmin(vec2_length(vec2_sub(tip, arm_points_now(now).tip)),
                        vec2_length(vec2_sub(tip, arm_target(now))));
    diagram->ghost_key = "(o)";
    if (clear > drawing_metres(&diagram->drawing, 3) &&
        !arm_payload_covers(&diagram->drawing, now, tip))
        drawing_mark(&diagram->drawing, tip, diagram->ghost_key, ROLE_GHOST);
}

static void draw_now(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    diagram_handle(diagram, arm_target(now), ARM_TARGET_X, ARM_TARGET_Y);
    arm_draw_guides(diagram);
    arm_draw_forces(diagram);
    arm_draw_sensed_pose(diagram);
    if (is_skeleton(diagram)) {
        arm_props_draw(diagram, now);
        arm_draw_skeleton(diagram);
    } else {
        if (arm_is_whirling(now))
            diagram_short_trail(diagram, now, arm_tip_at, ROLE_VELOCITY);
        draw_machine(diagram, now);
    }
    arm_name_parts(diagram);
}

// On a row of the present panel, counted back from its last.
static void write_words(struct diagram *diagram, const struct run_view *run, int row, bool named)
{
    struct buf words = {0};
    enum role role = ROLE_PLAIN;
    if (named)
        buf_addf(&words, "%-7s ", diagram_run_name(diagram, run));
    if (is_skeleton(diagram))
        arm_add_sizes(&words, diagram, run);
    else
        role = arm_add_status(&words, run);
    diagram_caption(diagram, 0, diagram->drawing.camera.height + row, buf_text(&words),
                    run_view_role(run, role));
    buf_free(&words);
}

static int rows_of_words(const struct diagram *diagram, struct camera pane)
{
    return pane.height >= ROOM_FOR_GHOST_WORDS ? diagram->run_count : pane.height >= ROOM_FOR_WORDS;
}

static void frame_together(struct diagram *diagram, struct camera pane, struct box box)
{
    drawing_panel(&diagram->drawing, pane.x, pane.y, pane.width,
                  pane.height - rows_of_words(diagram, pane));
    frame_panel(diagram, box);
}

static void draw_together(struct diagram *diagram, struct camera pane, struct box box)
{
    struct drawing *drawing = &diagram->drawing;
    int rows = rows_of_words(diagram, pane);
    frame_together(diagram, pane, box);
    if (diagram->runs[0].ghost && !is_crowded(diagram))
        arm_draw_outline(drawing, &diagram->runs[0]);
    draw_now(diagram);
    if (diagram->runs[0].ghost && is_crowded(diagram))
        mark_ghost_tip(diagram);
    struct camera scene = drawing->camera;
    drawing->camera = pane;
    for (int i = 0; i < rows; i++)
        write_words(diagram, &diagram->runs[diagram->run_count - 1 - i], i - rows, rows > 1);
    drawing->camera = scene;
}

// Side by side, with the present run on the left.
static struct camera lane_of(struct camera pane, bool ghost)
{
    pane.x += ghost ? pane.width - pane.width / 2 : 0;
    pane.width /= 2;
    return pane;
}

static void frame_lane(struct diagram *diagram, struct camera lane, struct box box)
{
    drawing_panel(&diagram->drawing, lane.x, lane.y, lane.width,
                  lane.height - (lane.height >= ROOM_FOR_WORDS));
    frame_panel(diagram, box);
}

static void draw_lanes(struct diagram *diagram, struct camera pane, struct box box)
{
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct camera lane = lane_of(pane, run->ghost);
        diagram->drawing.camera = lane;
        if (lane.height >= ROOM_FOR_WORDS)
            write_words(diagram, run, -1, lane.width >= ROOM_FOR_LABELS);
        frame_lane(diagram, lane, box);
        if (run->ghost)
            draw_machine(diagram, run);
        else
            draw_now(diagram);
    }
}

static bool has_room_for_lanes(struct diagram *diagram, struct camera pane, struct box box)
{
    struct camera lane = lane_of(pane, false);
    bool labelled =
        diagram->overlays & (1U << ARM_SHOW_TORQUE | 1U << ARM_SHOW_WEIGHT | 1U << ARM_SHOW_GAP);
    if (diagram->run_count == 1 || is_skeleton(diagram) ||
        (labelled && lane.width < ROOM_FOR_LABELS))
        return false;
    frame_together(diagram, pane, box);
    double together = diagram->drawing.camera.scale;
    frame_lane(diagram, lane, box);
    return diagram->drawing.camera.scale >= LEAST_LANE_SHARE * together;
}

static void draw(struct diagram *diagram)
{
    arm_draw_gauges(diagram);
    struct camera pane = diagram->drawing.camera;
    struct box box = cover_action(diagram);
    diagram->ghost_key = "ooo";
    if (has_room_for_lanes(diagram, pane, box))
        draw_lanes(diagram, pane, box);
    else
        draw_together(diagram, pane, box);
}

const struct scene_picture arm_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/arm/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_ORANGE, BASIC_CYAN},
                 [ROLE_SECOND] = {HUE_TEAL, BASIC_TEXT},
                 [ROLE_LENGTH] = {HUE_BLUE, BASIC_TEXT}}},
};
