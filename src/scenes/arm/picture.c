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

static vec2 target_of(const struct take *take)
{
    return target_at(take->frames, take->frame);
}

// Where inverse kinematics puts the elbow and the tip: the chosen solution, or the other one.
struct solution {
    vec2 elbow, tip;
};

static struct solution solve(const struct take *take, bool other)
{
    double l1 = take->params[ARM_L1], l2 = take->params[ARM_L2];
    bool up = (take->params[ARM_ELBOW] == ARM_ELBOW_UP) != other;
    struct joints angle = law_inverse_kinematics(l1, l2, target_of(take), up);
    return (struct solution){vec2_polar(l1, angle.shoulder), law_forward_kinematics(l1, l2, angle)};
}

static void frame_action(struct stage *stage)
{
    const struct take *now = stage->now;
    struct box box = BOX_EMPTY;
    box_add(&box, shoulder,
            stage_shows(stage, REACH) ? now->params[ARM_L1] + now->params[ARM_L2] : 0);
    // In a small pane the margins are room enough for the links' width and the gripper.
    double girth = stage->canvas.grid.width > 50 ? ARM_WIDTH : 0;
    box_add(&box, shoulder, girth);
    stage_cover(stage, elbow_at, girth / 2, &box);
    stage_cover(stage, tip_at, girth, &box);
    stage_cover(stage, target_at, 0, &box);
    if (stage_shows(stage, OTHER))
        box_add(&box, solve(now, true).elbow, 0);
    arm_props_cover(stage, &box);
    struct margins margins = {4, 4, 0.5, 0.5};
    canvas_frame(&stage->canvas, box, margins);
    // Room for the pedestal, whose size is in cells.
    box_add(&box,
            (vec2){0, -canvas_columns(&stage->canvas, stage->canvas.grid.height < 14 ? 2 : 5)}, 0);
    canvas_frame(&stage->canvas, box, margins);
}

// Two fingers that close round the tip, `size` across each way.
static void add_gripper(struct canvas *canvas, vec2 tip, vec2 forward, double size)
{
    static const vec2 finger[] = {{-1.2, 0}, {-1, 0.8}, {-0.3, 1}, {0.3, 0.8}};
    for (int side = -1; side <= 1; side += 2)
        for (int i = 1; i < COUNT(finger); i++) {
            vec2 from = {size * finger[i - 1].x, size * side * finger[i - 1].y};
            vec2 to = {size * finger[i].x, size * side * finger[i].y};
            canvas_add_capsule(canvas, vec2_add(tip, vec2_turn(from, forward)),
                               vec2_add(tip, vec2_turn(to, forward)), 0.35 * size);
        }
}

static const char *gripper_sprite(vec2 forward)
{
    if (fabs(forward.x) > 0.6)
        return "gripper";
    return forward.y > 0 ? "gripper-up" : "gripper-down";
}

static void draw_arm(struct canvas *canvas, const struct take *take)
{
    vec2 elbow = elbow_at(take->frames, take->frame), tip = tip_at(take->frames, take->frame);
    vec2 forward = vec2_polar(1, take_pose(take, ARM_BODY_FOREARM).angle);
    bool shaped = canvas->braille || ARM_WIDTH * canvas->scale >= LARGE_WIDTH;
    double width = fmax(ARM_WIDTH, canvas_columns(canvas, canvas->braille ? 1 : LEAST_WIDTH));
    double hand =
        fmin(fmax(0.85 * ARM_WIDTH, canvas_columns(canvas, 1.8)), take->params[ARM_L2] / 2);
    canvas_add_capsule(canvas, shoulder, elbow, width);
    canvas_add_bar(canvas, elbow, vec2_sub(tip, vec2_scale(forward, hand)), width);
    if (shaped)
        add_gripper(canvas, tip, forward, hand);
    canvas_paint(canvas, take_role(take, ROLE_BODY));
    if (!shaped)
        canvas_sprite(canvas, gripper_sprite(forward), tip, forward.x < 0,
                      take_role(take, ROLE_BODY));
    if (!take->ghost)
        canvas_mark(canvas, elbow, "(O)", ROLE_BODY);
}

static void label_side(struct canvas *canvas, vec2 from, vec2 to, vec2 opposite, const char *name)
{
    vec2 middle = vec2_scale(vec2_add(from, to), 0.5);
    canvas_label(canvas, middle, vec2_sub(middle, opposite), name, ROLE_GUIDE);
}

static void draw_triangle(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    struct solution goal = solve(stage->now, false);
    vec2 corners[] = {shoulder, goal.elbow, goal.tip};
    canvas_outline(canvas, corners, 3, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    label_side(canvas, shoulder, goal.tip, goal.elbow, "d");
    label_side(canvas, shoulder, goal.elbow, goal.tip, "l1");
    label_side(canvas, goal.elbow, goal.tip, shoulder, "l2");
}

static void draw_other(struct canvas *canvas, const struct take *take)
{
    struct solution other = solve(take, true);
    struct ink ink = {STROKE_SOLID, ROLE_GOOD};
    canvas_line(canvas, shoulder, other.elbow, ink);
    canvas_line(canvas, other.elbow, other.tip, ink);
    canvas_mark(canvas, other.elbow, "o", ROLE_GOOD);
    canvas_label(canvas, other.elbow, vec2_sub(other.elbow, vec2_scale(other.tip, 0.5)),
                 take->params[ARM_ELBOW] == ARM_ELBOW_UP ? "elbow down" : "elbow up", ROLE_GOOD);
}

static void draw_reach(struct canvas *canvas, const struct take *take)
{
    double l1 = take->params[ARM_L1], l2 = take->params[ARM_L2];
    struct ink ink = {STROKE_SOLID, ROLE_GUIDE};
    canvas_arc(canvas, (struct arc){shoulder, l1 + l2, 0, 2 * M_PI}, ink);
    canvas_label(canvas, vec2_polar(l1 + l2, 2.7), (vec2){-1, 0}, "reach", ROLE_GUIDE);
    if (fabs(l1 - l2) * canvas->scale < 2)
        return;
    canvas_arc(canvas, (struct arc){shoulder, fabs(l1 - l2), 0, 2 * M_PI}, ink);
    canvas_label(canvas, vec2_polar(fabs(l1 - l2), -2.6), (vec2){-1, -1}, "too near", ROLE_GUIDE);
}

// Each angle is measured from a guide: the x axis, or the line of the upper arm.
static void draw_angles(struct stage *stage)
{
    const struct take *now = stage->now;
    vec2 elbow = elbow_at(now->frames, now->frame);
    double radius = 0.85 * stage_arrow_length(stage);
    double upper = law_wrap_angle(now->signals[ARM_SHOULDER_ANGLE]);
    double bend = law_wrap_angle(now->signals[ARM_ELBOW_ANGLE]);
    stage_guide(stage, shoulder, (vec2){1.5 * radius, 0}, NULL);
    stage_guide(stage, elbow, vec2_add(elbow, vec2_polar(1.3 * radius, upper)), NULL);
    stage_angle(stage, (struct arc){shoulder, radius, 0, upper}, "shoulder");
    stage_angle(stage, (struct arc){elbow, radius, upper, bend}, "elbow");
}

// The shoulder's target in two parts: the direction of the target, then the triangle's corner.
static void draw_aim(struct stage *stage)
{
    struct solution goal = solve(stage->now, false);
    double reach = fmin(vec2_length(goal.tip), stage->now->params[ARM_L1]);
    double alpha = atan2(goal.tip.y, goal.tip.x);
    double beta = law_wrap_angle(atan2(goal.elbow.y, goal.elbow.x) - alpha);
    stage_guide(stage, shoulder, (vec2){1.2 * reach, 0}, NULL);
    stage_guide(stage, shoulder, goal.tip, NULL);
    stage_angle(stage, (struct arc){shoulder, reach, 0, alpha}, "alpha");
    stage_angle(stage, (struct arc){shoulder, 0.6 * reach, alpha, beta}, "beta");
}

static void draw_forces(struct stage *stage)
{
    const struct take *now = stage->now;
    double length = stage_arrow_length(stage), radius = 0.55 * length;
    if (stage_shows(stage, TORQUE)) {
        double upper = take_pose(now, ARM_BODY_UPPER).angle, bend = now->signals[ARM_ELBOW_ANGLE];
        double outside =
            upper + law_wrap_angle(bend) / 2 - copysign(M_PI / 2, law_wrap_angle(bend));
        stage_turn(stage,
                   (struct arc){shoulder, radius, upper + M_PI / 2,
                                2.2 * stage_share(stage, ARM_SHOULDER_TORQUE)},
                   "torque", ROLE_FORCE);
        stage_turn(stage,
                   (struct arc){elbow_at(now->frames, now->frame), radius, outside,
                                2.2 * stage_share(stage, ARM_ELBOW_TORQUE)},
                   "torque", ROLE_FORCE);
    }
    if (stage_shows(stage, WEIGHT) && now->params[ARM_GRAVITY] != 0) {
        double full = copysign(0.8 * length, now->params[ARM_GRAVITY]) /
                      fmax(now->params[ARM_L1], now->params[ARM_L2]);
        stage_arrow(stage, take_pose(now, ARM_BODY_UPPER).position,
                    (vec2){0, -full * now->params[ARM_L1]}, NULL, ROLE_FORCE);
        stage_arrow(stage, take_pose(now, ARM_BODY_FOREARM).position,
                    (vec2){0, -full * now->params[ARM_L2]}, "weight", ROLE_FORCE);
    }
}

static void name_parts(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    vec2 tip = tip_at(now->frames, now->frame);
    canvas_label(canvas, target_of(now), (vec2){1, 0}, "target", ROLE_TARGET);
    if (vec2_length(vec2_sub(tip, target_of(now))) * canvas->scale > 3)
        canvas_label(canvas, tip, (vec2){1, 1}, "tip", ROLE_PLAIN);
    if (stage_shows(stage, ANGLES))
        return; // which name the joints already
    canvas_label(canvas, shoulder, (vec2){1, 0}, "shoulder", ROLE_PLAIN);
    canvas_label(canvas, elbow_at(now->frames, now->frame), (vec2){-1, 0.5}, "elbow", ROLE_PLAIN);
}

static void draw(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    frame_action(stage);
    for (int i = 0; i < stage->take_count; i++)
        stage_short_trail(stage, &stage->takes[i], tip_at, ROLE_FRAME);
    canvas_sprite(canvas, canvas->grid.height < 14 ? "pedestal" : "pedestal-large", shoulder, false,
                  ROLE_FRAME);
    if (stage->takes[0].ghost)
        draw_arm(canvas, &stage->takes[0]);
    arm_props_draw(stage, stage_shows(stage, LABELS));
    if (stage_shows(stage, REACH))
        draw_reach(canvas, now);
    if (stage_shows(stage, TRIANGLE))
        draw_triangle(stage);
    if (stage_shows(stage, OTHER))
        draw_other(canvas, now);
    if (stage_shows(stage, ANGLES))
        draw_angles(stage);
    if (stage_shows(stage, AIM))
        draw_aim(stage);
    draw_forces(stage);
    canvas_mark(canvas, target_of(now), "(+)", ROLE_TARGET);
    draw_arm(canvas, now);
    canvas_mark(canvas, shoulder, "(O)", ROLE_BODY);
    canvas_mark(canvas, target_of(now), "+", ROLE_TARGET);
    if (stage_shows(stage, LABELS))
        name_parts(stage);
}

const struct scene_picture arm_picture = {overlays, draw};
