#include "scenes/arm/annotations.h"

#include "base/number.h"
#include "laws/laws.h"
#include "scenes/arm/angle.h"
#include "scenes/arm/model.h"
#include "scenes/arm/overlays.h"
#include "scenes/arm/points.h"
#include "scenes/arm/skeleton.h"
#include "scenes/arm/status.h"

#define LEAST_GAP 1.5     // times the tolerance
#define SHOVE_SHOWN 0.7   // s
#define NEARLY_A_TURN 5.8 // rad: a longer arc closes into a ring

enum { ROOM_FOR_JOINTS = 12 }; // rows: in fewer, their names would hide the arm
enum { ROOM_FOR_TURNS = 16 };  // rows: in fewer, a curved arrow falls to pieces

static void label_value(struct diagram *diagram, vec2 at, vec2 side, const char *name, double value,
                        const char *unit, enum role role)
{
    struct buf text = {0};
    buf_addf(&text, "%s %s %s", name, number_short(value).text, unit);
    diagram_label(diagram, at, side, buf_text(&text), role);
    buf_free(&text);
}

static double beside_gripper(const struct diagram *diagram)
{
    return fmax(drawing_metres(&diagram->drawing, 4), 1.8 * diagram->now->params[ARM_LINK_WIDTH]);
}

static bool has_room_for_turns(const struct diagram *diagram)
{
    return diagram_shows(diagram, ARM_SHOW_TORQUE) &&
           diagram->drawing.camera.height >= ROOM_FOR_TURNS;
}

static void draw_reach(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    double l1 = diagram->now->params[ARM_L1], l2 = diagram->now->params[ARM_L2];
    double hole = fabs(l1 - l2);
    drawing_arc(drawing, (struct arc){ARM_SHOULDER, l1 + l2, 0, 2 * M_PI},
                (struct ink){STROKE_SOLID, ROLE_LENGTH});
    diagram_label(diagram, vec2_polar(l1 + l2, 0.45), (vec2){-1, 0}, "reach $d_{max}$",
                  ROLE_LENGTH);
    if (hole * drawing->camera.scale < 3)
        return;
    drawing_add_disc(drawing, ARM_SHOULDER, hole);
    drawing_fill_with(drawing, ':', ROLE_SCENERY);
    drawing_label(drawing, (vec2){0, -0.6 * hole}, (vec2){0, -1}, " too near ", ROLE_PLAIN);
}

static void draw_target_place(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 target = arm_target(diagram->now), foot = {target.x, 0};
    drawing_line(drawing, foot, target, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    drawing_line(drawing, ARM_SHOULDER, foot, (struct ink){STROKE_DASHED, ROLE_GUIDE});
    drawing_line(drawing, ARM_SHOULDER, target, (struct ink){STROKE_SOLID, ROLE_LENGTH});
    arm_name_side(diagram, ARM_SHOULDER, target, foot, "$d$", ROLE_LENGTH);
    arm_name_side(diagram, ARM_SHOULDER, foot, target, "$x_T$", ROLE_GUIDE);
    arm_name_side(diagram, foot, target, ARM_SHOULDER, "$y_T$", ROLE_GUIDE);
}

// The shoulder's error, between the upper arm and a line at its target angle.
static void draw_error(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    double angle = now->signals[ARM_SHOULDER_ANGLE], length = now->params[ARM_L1];
    double goal = now->signals[ARM_SHOULDER_GOAL], error = now->signals[ARM_SHOULDER_ERROR];
    vec2 elbow = arm_points_wanted(now).elbow;
    if (fabs(error) * length < drawing_metres(&diagram->drawing, 1))
        return; // the arm would hide it
    arm_draw_angle(diagram, (struct arc){ARM_SHOULDER, 0.8 * length, angle, error}, "$e_1$",
                   ROLE_ANGLE);
    if (diagram_shows(diagram, ARM_SHOW_WRAP) && fabs(goal - angle) < NEARLY_A_TURN)
        arm_draw_angle(diagram, (struct arc){ARM_SHOULDER, 0.5 * length, angle, goal - angle},
                       "$u$", ROLE_SECOND);
    drawing_line(&diagram->drawing, ARM_SHOULDER, elbow, (struct ink){STROKE_SOLID, ROLE_TARGET});
    diagram_label(diagram, elbow, (vec2){-1, 0.5}, "$q_1$", ROLE_TARGET);
}

// The elbow's error, between the forearm and a line at its target angle.
static void draw_droop(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 elbow = arm_points_now(now).elbow;
    double length = now->params[ARM_L2], error = now->signals[ARM_ELBOW_ERROR];
    double angle = run_view_pose(now, ARM_BODY_FOREARM).angle;
    arm_draw_angle(diagram, (struct arc){elbow, 0.5 * length, angle, error}, "$\\delta$",
                   ROLE_ANGLE);
    drawing_line(&diagram->drawing, elbow, vec2_add(elbow, vec2_polar(length, angle + error)),
                 (struct ink){STROKE_SOLID, ROLE_GUIDE});
}

// The target's level and the tip's, with an arrow from the one to the other.
static void draw_gap(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 target = arm_target(diagram->now), tip = arm_points_now(diagram->now).tip;
    double x = fmax(target.x, tip.x) + beside_gripper(diagram), drop = target.y - tip.y;
    if (!(fabs(drop) >= LEAST_GAP * diagram->now->params[ARM_TOLERANCE]))
        return;
    drawing_line(drawing, target, (vec2){x, target.y}, (struct ink){STROKE_SOLID, ROLE_TARGET});
    drawing_arrow(drawing, (vec2){x, target.y}, (vec2){x, tip.y}, ROLE_LENGTH);
    struct buf text = {0};
    buf_add(&text, drop > 0 ? "sag " : "up ");
    arm_add_distance(&text, diagram->now, fabs(drop));
    diagram_label(diagram, (vec2){x, target.y - drop / 2}, (vec2){1, 0}, buf_text(&text),
                  ROLE_LENGTH);
    buf_free(&text);
}

// The payload's lever arm about the shoulder.
static void draw_lever(struct diagram *diagram)
{
    vec2 foot = {arm_points_now(diagram->now).tip.x, 0};
    drawing_line(&diagram->drawing, ARM_SHOULDER, foot, (struct ink){STROKE_DASHED, ROLE_GUIDE});
    diagram_mark(diagram, vec2_scale(foot, 0.5), " $x$ ", ROLE_LENGTH);
}

void arm_draw_guides(struct diagram *diagram)
{
    if (diagram_shows(diagram, ARM_SHOW_REACH))
        draw_reach(diagram);
    if (diagram_shows(diagram, ARM_SHOW_TARGET))
        draw_target_place(diagram);
    if (diagram_shows(diagram, ARM_SHOW_ERROR) || diagram_shows(diagram, ARM_SHOW_WRAP))
        draw_error(diagram);
    if (diagram_shows(diagram, ARM_SHOW_DROOP) && !arm_is_whirling(diagram->now))
        draw_droop(diagram);
    if (diagram_shows(diagram, ARM_SHOW_GAP))
        draw_gap(diagram);
    if (diagram_shows(diagram, ARM_SHOW_LEVER))
        draw_lever(diagram);
}

// To whole N m, or to hundredths for a small arm. Adding 0 turns -0 into 0.
static double rounded_torque(const struct diagram *diagram, int signal)
{
    double parts = arm_is_desk_sized(diagram->now) ? 100 : 1;
    return round(parts * diagram->now->signals[signal]) / parts + 0;
}

// A joint's torque, written on the side that `outward` points to, with its arrow if there is room.
static void draw_torque(struct diagram *diagram, vec2 joint, double outward, int signal,
                        const char *name)
{
    double torque = rounded_torque(diagram, signal);
    vec2 side = vec2_polar(1, outward), at = joint;
    if (has_room_for_turns(diagram) && torque != 0) {
        double radius = 0.6 * diagram_arrow_length(diagram), share = diagram_share(diagram, signal);
        diagram_turn(diagram, (struct arc){joint, radius, outward, copysign(1.2, share) + share},
                     NULL, ROLE_FORCE);
        at = vec2_add(joint, vec2_scale(side, radius));
    }
    label_value(diagram, at, side, name, torque, "N m", ROLE_FORCE);
}

// The shoulder's signal is followed by the elbow's.
static void draw_torques(struct diagram *diagram, int signal, const char *first, const char *second)
{
    const struct run_view *now = diagram->now;
    double upper = run_view_pose(now, ARM_BODY_UPPER).angle;
    double bend = law_wrap_angle(now->signals[ARM_ELBOW_ANGLE]);
    // An arrow goes behind the arm, where it is clear of the pedestal; a bare label fits beneath.
    draw_torque(diagram, ARM_SHOULDER, upper + (has_room_for_turns(diagram) ? 1.5 : -1), signal,
                first);
    draw_torque(diagram, arm_points_now(now).elbow, upper + bend / 2 - copysign(M_PI / 2, bend),
                signal + 1, second);
}

static void draw_weights(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    if (now->params[ARM_GRAVITY] == 0)
        return;
    double full = copysign(0.45 * diagram_arrow_length(diagram) + now->params[ARM_LINK_WIDTH],
                           now->params[ARM_GRAVITY]) /
                  fmax(now->params[ARM_L1], now->params[ARM_L2]);
    diagram_arrow(diagram, run_view_pose(now, ARM_BODY_UPPER).position,
                  (vec2){0, -full * now->params[ARM_L1]}, NULL, ROLE_FORCE);
    diagram_arrow(diagram, run_view_pose(now, ARM_BODY_FOREARM).position,
                  (vec2){0, -full * now->params[ARM_L2]}, "weight", ROLE_FORCE);
}

// The sign of a shove that has just been given: positive is downward. 0 if there is none.
static double recent_shove(const struct run_view *run)
{
    const struct setup *setup = &run->frames->setup;
    double time = frames_time(run->frames, run->frame);
    for (int i = 0; i < setup->push_count; i++) {
        double since = time - setup->pushes[i].time;
        if (setup->pushes[i].push == PUSH_SHOVE && since >= 0 && since < SHOVE_SHOWN)
            return 1;
    }
    double since = time - ARM_SHOVE_TIME;
    return since >= 0 && since < SHOVE_SHOWN ? run->params[ARM_SHOVE] : 0;
}

static void draw_shove(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    double shove = recent_shove(diagram->now);
    if (shove == 0)
        return;
    vec2 head = vec2_add(arm_points_now(diagram->now).tip, (vec2){beside_gripper(diagram), 0});
    vec2 tail = {head.x, head.y + copysign(drawing_metres(drawing, 7), shove)};
    drawing_arrow(drawing, tail, head, ROLE_FORCE);
    drawing_label(drawing, vec2_scale(vec2_add(head, tail), 0.5), (vec2){1, 0}, "SHOVE",
                  ROLE_FORCE);
}

void arm_draw_forces(struct diagram *diagram)
{
    draw_shove(diagram);
    if (diagram_shows(diagram, ARM_SHOW_TORQUE))
        draw_torques(diagram, ARM_SHOULDER_TORQUE, "$\\tau_1$", "$\\tau_2$");
    else if (diagram_shows(diagram, ARM_SHOW_WEIGHT))
        draw_torques(diagram, ARM_SHOULDER_LOAD, "$G_1$", "$G_2$");
    if (diagram_shows(diagram, ARM_SHOW_WEIGHT))
        draw_weights(diagram);
}

void arm_name_parts(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    struct arm_points at = arm_points_now(now);
    if (diagram_shows(diagram, ARM_SHOW_LENGTHS)) {
        arm_name_side(diagram, ARM_SHOULDER, at.elbow, at.tip, "$l_1$", ROLE_BODY);
        arm_name_side(diagram, at.elbow, at.tip, ARM_SHOULDER, "$l_2$", ROLE_BODY);
    }
    if (!diagram_shows(diagram, ARM_SHOW_LABELS))
        return;
    if (arm_seeks_target(now) && !(diagram->overlays & ARM_SKELETON_OVERLAYS))
        drawing_label(drawing, arm_target(now), (vec2){1, 0.5}, "target", ROLE_TARGET);
    if (drawing->camera.height < ROOM_FOR_JOINTS)
        return;
    drawing_label(drawing, at.elbow, (vec2){-1, 0.5}, "elbow", ROLE_PLAIN);
    drawing_label(drawing, ARM_SHOULDER, (vec2){-1, 0}, "shoulder", ROLE_PLAIN);
}
