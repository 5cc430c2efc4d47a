#include "base/mem.h"
#include "laws/laws.h"
#include "scenes/arm/model.h"
#include "scenes/arm/props.h"

enum { TRIANGLE, ANGLES, REACH, OTHER, TORQUE, WEIGHT, LABELS, AIM };
static const char *const overlays[] = {"triangle", "angles", "reach", "other", "torque",
                                       "weight",   "labels", "aim",   NULL};

#define LEAST_WIDTH 2.0 // columns: one row
#define LARGE_WIDTH 2.8 // links this wide have a shaped gripper in place of a sprite

static const vec2 shoulder = {0, 0};

// The shoulder is at the origin, so the elbow is twice as far as the upper arm's centre.
static vec2 elbow_at(const struct frames *frames, int frame)
{
    return vec2_scale(frames_pose(frames, frame, ARM_BODY_UPPER).position, 2);
}

static vec2 tip_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[ARM_TIP_X], signals[ARM_TIP_Y]};
}

static vec2 target_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[ARM_GOAL_X], signals[ARM_GOAL_Y]};
}

static vec2 target_of(const struct run_view *run)
{
    return target_at(run->frames, run->frame);
}

// Where inverse kinematics puts the elbow and the tip: the chosen solution, or the other one.
struct solution {
    vec2 elbow, tip;
};

static struct solution solve(const struct run_view *run, bool other)
{
    double l1 = run->params[ARM_L1], l2 = run->params[ARM_L2];
    bool up = (run->params[ARM_ELBOW] == ARM_ELBOW_UP) != other;
    struct joints angle = law_inverse_kinematics(l1, l2, target_of(run), up);
    return (struct solution){vec2_polar(l1, angle.shoulder), law_forward_kinematics(l1, l2, angle)};
}

static void frame_action(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    struct box box = BOX_EMPTY;
    box_add(&box, shoulder,
            diagram_shows(diagram, REACH) ? now->params[ARM_L1] + now->params[ARM_L2] : 0);
    // In a small pane the margins are room enough for the links' width and the gripper.
    double girth = diagram->drawing.camera.width > 50 ? ARM_WIDTH : 0;
    box_add(&box, shoulder, girth);
    diagram_cover(diagram, elbow_at, girth / 2, &box);
    diagram_cover(diagram, tip_at, girth, &box);
    diagram_cover(diagram, target_at, 0, &box);
    if (diagram_shows(diagram, OTHER))
        box_add(&box, solve(now, true).elbow, 0);
    arm_props_cover(diagram, &box);
    struct margins margins = {4, 4, 0.5, 0.5};
    camera_frame(&diagram->drawing.camera, box, margins);
    // Room for the pedestal, whose size is in cells.
    box_add(
        &box,
        (vec2){0, -drawing_metres(&diagram->drawing, diagram->drawing.camera.height < 14 ? 2 : 5)},
        0);
    camera_frame(&diagram->drawing.camera, box, margins);
}

// Two fingers that close round the tip, `size` across each way.
static void add_gripper(struct drawing *drawing, vec2 tip, vec2 forward, double size)
{
    static const vec2 finger[] = {{-1.2, 0}, {-1, 0.8}, {-0.3, 1}, {0.3, 0.8}};
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i < COUNT(finger); i++) {
            vec2 from = {size * finger[i - 1].x, size * side * finger[i - 1].y};
            vec2 to = {size * finger[i].x, size * side * finger[i].y};
            drawing_add_capsule(drawing, vec2_add(tip, vec2_turn(from, forward)),
                                vec2_add(tip, vec2_turn(to, forward)), 0.35 * size);
        }
}

static const char *gripper_sprite(vec2 forward)
{
    if (fabs(forward.x) > 0.6)
        return "gripper";
    return forward.y > 0 ? "gripper-up" : "gripper-down";
}

static void draw_arm(struct drawing *drawing, const struct run_view *run)
{
    vec2 elbow = elbow_at(run->frames, run->frame), tip = tip_at(run->frames, run->frame);
    vec2 forward = vec2_polar(1, run_view_pose(run, ARM_BODY_FOREARM).angle);
    bool shaped = ARM_WIDTH * drawing->camera.scale >= LARGE_WIDTH;
    double width = fmax(ARM_WIDTH, drawing_metres(drawing, LEAST_WIDTH));
    double hand =
        fmin(fmax(0.85 * ARM_WIDTH, drawing_metres(drawing, 1.8)), run->params[ARM_L2] / 2);
    drawing_add_capsule(drawing, shoulder, elbow, width);
    drawing_add_bar(drawing, elbow, vec2_sub(tip, vec2_scale(forward, hand)), width);
    if (shaped)
        add_gripper(drawing, tip, forward, hand);
    drawing_fill(drawing, run_view_role(run, ROLE_BODY));
    if (!shaped)
        drawing_sprite(drawing, gripper_sprite(forward), tip, forward.x < 0,
                       run_view_role(run, ROLE_BODY));
    if (!run->ghost)
        drawing_mark(drawing, elbow, "(O)", ROLE_BODY);
}

static void label_side(struct drawing *drawing, vec2 from, vec2 to, vec2 opposite, const char *name)
{
    vec2 middle = vec2_scale(vec2_add(from, to), 0.5);
    drawing_label(drawing, middle, vec2_sub(middle, opposite), name, ROLE_GUIDE);
}

static void draw_triangle(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    struct solution goal = solve(diagram->now, false);
    vec2 corners[] = {shoulder, goal.elbow, goal.tip};
    drawing_outline(drawing, corners, 3, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    label_side(drawing, shoulder, goal.tip, goal.elbow, "d");
    label_side(drawing, shoulder, goal.elbow, goal.tip, "l1");
    label_side(drawing, goal.elbow, goal.tip, shoulder, "l2");
}

static void draw_other(struct drawing *drawing, const struct run_view *run)
{
    struct solution other = solve(run, true);
    struct ink ink = {STROKE_SOLID, ROLE_GOOD};
    drawing_line(drawing, shoulder, other.elbow, ink);
    drawing_line(drawing, other.elbow, other.tip, ink);
    drawing_mark(drawing, other.elbow, "o", ROLE_GOOD);
    drawing_label(drawing, other.elbow, vec2_sub(other.elbow, vec2_scale(other.tip, 0.5)),
                  run->params[ARM_ELBOW] == ARM_ELBOW_UP ? "elbow down" : "elbow up", ROLE_GOOD);
}

static void draw_reach(struct drawing *drawing, const struct run_view *run)
{
    double l1 = run->params[ARM_L1], l2 = run->params[ARM_L2];
    struct ink ink = {STROKE_SOLID, ROLE_GUIDE};
    drawing_arc(drawing, (struct arc){shoulder, l1 + l2, 0, 2 * M_PI}, ink);
    drawing_label(drawing, vec2_polar(l1 + l2, 2.7), (vec2){-1, 0}, "reach", ROLE_GUIDE);
    if (fabs(l1 - l2) * drawing->camera.scale < 2)
        return;
    drawing_arc(drawing, (struct arc){shoulder, fabs(l1 - l2), 0, 2 * M_PI}, ink);
    drawing_label(drawing, vec2_polar(fabs(l1 - l2), -2.6), (vec2){-1, -1}, "too near", ROLE_GUIDE);
}

// Each angle is measured from a guide: the x axis, or the line of the upper arm.
static void draw_angles(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 elbow = elbow_at(now->frames, now->frame);
    double radius = 0.85 * diagram_arrow_length(diagram);
    double upper = law_wrap_angle(now->signals[ARM_SHOULDER_ANGLE]);
    double bend = law_wrap_angle(now->signals[ARM_ELBOW_ANGLE]);
    diagram_line(diagram, shoulder, (vec2){1.5 * radius, 0}, NULL, ROLE_GUIDE);
    diagram_line(diagram, elbow, vec2_add(elbow, vec2_polar(1.3 * radius, upper)), NULL,
                 ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){shoulder, radius, 0, upper}, "shoulder", ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){elbow, radius, upper, bend}, "elbow", ROLE_GUIDE);
}

// The shoulder's target in two parts: the direction of the target, then the triangle's corner.
static void draw_aim(struct diagram *diagram)
{
    struct solution goal = solve(diagram->now, false);
    double reach = fmin(vec2_length(goal.tip), diagram->now->params[ARM_L1]);
    double alpha = atan2(goal.tip.y, goal.tip.x);
    double beta = law_wrap_angle(atan2(goal.elbow.y, goal.elbow.x) - alpha);
    diagram_line(diagram, shoulder, (vec2){1.2 * reach, 0}, NULL, ROLE_GUIDE);
    diagram_line(diagram, shoulder, goal.tip, NULL, ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){shoulder, reach, 0, alpha}, "alpha", ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){shoulder, 0.6 * reach, alpha, beta}, "beta", ROLE_GUIDE);
}

static void draw_forces(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    double length = diagram_arrow_length(diagram), radius = 0.55 * length;
    if (diagram_shows(diagram, TORQUE)) {
        double upper = run_view_pose(now, ARM_BODY_UPPER).angle,
               bend = now->signals[ARM_ELBOW_ANGLE];
        double outside =
            upper + law_wrap_angle(bend) / 2 - copysign(M_PI / 2, law_wrap_angle(bend));
        diagram_turn(diagram,
                     (struct arc){shoulder, radius, upper + M_PI / 2,
                                  2.2 * diagram_share(diagram, ARM_SHOULDER_TORQUE)},
                     "torque", ROLE_FORCE);
        diagram_turn(diagram,
                     (struct arc){elbow_at(now->frames, now->frame), radius, outside,
                                  2.2 * diagram_share(diagram, ARM_ELBOW_TORQUE)},
                     "torque", ROLE_FORCE);
    }
    if (diagram_shows(diagram, WEIGHT) && now->params[ARM_GRAVITY] != 0) {
        double full = copysign(0.8 * length, now->params[ARM_GRAVITY]) /
                      fmax(now->params[ARM_L1], now->params[ARM_L2]);
        diagram_arrow(diagram, run_view_pose(now, ARM_BODY_UPPER).position,
                      (vec2){0, -full * now->params[ARM_L1]}, NULL, ROLE_FORCE);
        diagram_arrow(diagram, run_view_pose(now, ARM_BODY_FOREARM).position,
                      (vec2){0, -full * now->params[ARM_L2]}, "weight", ROLE_FORCE);
    }
}

static void name_parts(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    vec2 tip = tip_at(now->frames, now->frame);
    drawing_label(drawing, target_of(now), (vec2){1, 0}, "target", ROLE_TARGET);
    if (vec2_length(vec2_sub(tip, target_of(now))) * drawing->camera.scale > 3)
        drawing_label(drawing, tip, (vec2){1, 1}, "tip", ROLE_PLAIN);
    if (diagram_shows(diagram, ANGLES))
        return; // which name the joints already
    drawing_label(drawing, shoulder, (vec2){1, 0}, "shoulder", ROLE_PLAIN);
    drawing_label(drawing, elbow_at(now->frames, now->frame), (vec2){-1, 0.5}, "elbow", ROLE_PLAIN);
}

static void draw(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    frame_action(diagram);
    diagram_handle(diagram, target_of(now), ARM_TARGET_X, ARM_TARGET_Y);
    for (int i = 0; i < diagram->run_count; i++)
        diagram_short_trail(diagram, &diagram->runs[i], tip_at, ROLE_FRAME);
    drawing_sprite(drawing, drawing->camera.height < 14 ? "pedestal" : "pedestal-large", shoulder,
                   false, ROLE_FRAME);
    if (diagram->runs[0].ghost)
        draw_arm(drawing, &diagram->runs[0]);
    arm_props_draw(diagram, diagram_shows(diagram, LABELS));
    if (diagram_shows(diagram, REACH))
        draw_reach(drawing, now);
    if (diagram_shows(diagram, TRIANGLE))
        draw_triangle(diagram);
    if (diagram_shows(diagram, OTHER))
        draw_other(drawing, now);
    if (diagram_shows(diagram, ANGLES))
        draw_angles(diagram);
    if (diagram_shows(diagram, AIM))
        draw_aim(diagram);
    draw_forces(diagram);
    drawing_mark(drawing, target_of(now), "(+)", ROLE_TARGET);
    draw_arm(drawing, now);
    drawing_mark(drawing, shoulder, "(O)", ROLE_BODY);
    drawing_mark(drawing, target_of(now), "+", ROLE_TARGET);
    if (diagram_shows(diagram, LABELS))
        name_parts(diagram);
}

const struct scene_picture arm_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/arm/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_ORANGE, BASIC_CYAN},
                 [ROLE_SECOND] = {HUE_TEAL, BASIC_TEXT},
                 [ROLE_LENGTH] = {HUE_BLUE, BASIC_TEXT}}},
};
