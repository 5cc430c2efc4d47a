#include "scenes/arm/hardware.h"

#include "base/number.h"
#include "scenes/arm/model.h"
#include "scenes/arm/points.h"
#include "sim/motor_view.h"

enum { ROOM_FOR_GAUGE = 6, ROOM_FOR_TWO_GAUGES = 14 }; // rows

static const struct motor_view shoulder = {"shoulder", ARM_MOTOR, ARM_SHOULDER_MOTOR,
                                           ARM_SHOULDER_TORQUE};
static const struct motor_view elbow = {"elbow   ", ARM_MOTOR, ARM_ELBOW_MOTOR, ARM_ELBOW_TORQUE};

// From the tip down to the payload, which hangs clear of the gripper.
static double payload_drop(const struct drawing *drawing, const struct run_view *run)
{
    return fmax(drawing_metres(drawing, 2 * CELL_ASPECT), 2 * run->params[ARM_LINK_WIDTH]);
}

void arm_cover_payload(const struct diagram *diagram, struct box *box)
{
    if (diagram->now->params[ARM_PAYLOAD] == 0 && diagram->runs[0].params[ARM_PAYLOAD] == 0)
        return;
    struct box tips = BOX_EMPTY;
    diagram_cover(diagram, arm_tip_at, 0, &tips);
    box_add(box, (vec2){0, tips.low.y - payload_drop(&diagram->drawing, diagram->now)}, 0);
}

static vec2 payload_place(const struct drawing *drawing, const struct run_view *run)
{
    return vec2_sub(arm_points_now(run).tip, (vec2){0, payload_drop(drawing, run)});
}

void arm_draw_cord(struct drawing *drawing, const struct run_view *run)
{
    if (run->params[ARM_PAYLOAD] > 0)
        drawing_line(drawing, arm_points_now(run).tip, payload_place(drawing, run),
                     run_view_ink(run, ROLE_FORCE));
}

void arm_draw_payload(struct drawing *drawing, const struct run_view *run)
{
    double mass = run->params[ARM_PAYLOAD];
    if (mass == 0)
        return;
    bool grams = mass < 0.5;
    struct buf text = {0};
    buf_addf(&text, "[%s %s]", number_short(grams ? 1000 * mass : mass).text, grams ? "g" : "kg");
    drawing_mark(drawing, payload_place(drawing, run), buf_text(&text),
                 run_view_role(run, ROLE_FORCE));
    buf_free(&text);
}

bool arm_payload_covers(const struct drawing *drawing, const struct run_view *run, vec2 point)
{
    vec2 away = vec2_sub(point, payload_place(drawing, run));
    return run->params[ARM_PAYLOAD] > 0 && fabs(away.x) < drawing_metres(drawing, 6) &&
           fabs(away.y) < drawing_metres(drawing, CELL_ASPECT);
}

void arm_draw_sensed_pose(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    struct drawing *drawing = &diagram->drawing;
    if (!motor_sensor_errs(now->params + ARM_MOTOR))
        return;
    double upper = now->signals[shoulder.signals + MOTOR_SENSED_ANGLE];
    double forearm = upper + now->signals[elbow.signals + MOTOR_SENSED_ANGLE];
    vec2 joint = vec2_polar(now->params[ARM_L1], upper);
    vec2 tip = vec2_add(joint, vec2_polar(now->params[ARM_L2], forearm));
    vec2 error = vec2_sub(tip, arm_points_now(now).tip);
    if (vec2_length(error) < drawing_metres(drawing, 1.5))
        return; // the arm would hide it
    drawing_start_path(drawing, (struct ink){STROKE_SOLID, ROLE_SECOND});
    drawing_path_to(drawing, ARM_SHOULDER);
    drawing_path_to(drawing, joint);
    drawing_path_to(drawing, tip);
    drawing_label(drawing, tip, error, "sensed", ROLE_SECOND);
}

void arm_mark_motors_at_limit(struct drawing *drawing, const struct run_view *run)
{
    if (motor_view_is_at_limit(run, shoulder))
        drawing_mark(drawing, ARM_SHOULDER, "(!)", run_view_role(run, ROLE_BAD));
    if (motor_view_is_at_limit(run, elbow))
        drawing_mark(drawing, arm_points_now(run).elbow, "(!)", run_view_role(run, ROLE_BAD));
}

void arm_draw_gauges(struct diagram *diagram)
{
    struct camera pane = diagram->drawing.camera;
    if (pane.height < ROOM_FOR_GAUGE || !motor_view_needs_gauge(diagram, shoulder) ||
        diagram->now->params[ARM_DRIVE] != ARM_DRIVE_JOINT)
        return;
    int rows = pane.height < ROOM_FOR_TWO_GAUGES ? 1 : 2;
    motor_view_draw_gauge(diagram, shoulder, -rows);
    if (rows > 1)
        motor_view_draw_gauge(diagram, elbow, -1);
    drawing_panel(&diagram->drawing, pane.x, pane.y, pane.width, pane.height - rows);
}
