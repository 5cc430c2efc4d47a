#include "sim/motor_view.h"

#include "base/number.h"
#include "base/text.h"
#include "sim/motor.h"

enum { LEAST_HALF = 2, LONGEST_HALF = 12, READING_WIDTH = 16 }; // columns

static double limit_of(const struct run_view *run, struct motor_view motor)
{
    return run->params[motor.settings + MOTOR_TORQUE_LIMIT];
}

bool motor_view_is_at_limit(const struct run_view *run, struct motor_view motor)
{
    double limit = limit_of(run, motor);
    return limit > 0 && fabs(run->signals[motor.signals + MOTOR_ASKED_TORQUE]) > limit;
}

bool motor_view_needs_gauge(const struct diagram *diagram, struct motor_view motor)
{
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        if (limit_of(run, motor) > 0 || run->params[motor.settings + MOTOR_NOISE] > 0)
            return true;
    }
    return false;
}

// `share` is from -1 to 1, and each side has `half` cells.
static void add_bar(struct buf *out, double share, int half)
{
    double filled = round(share * half);
    buf_add(out, "[");
    for (int i = -half; i <= half; i++)
        buf_add(out, i == 0 ? "|" : filled / i >= 1 ? "#" : ".");
    buf_add(out, "]");
}

void motor_view_draw_gauge(struct diagram *diagram, struct motor_view motor, int row)
{
    const struct run_view *now = diagram->now;
    double torque = now->signals[motor.torque], limit = limit_of(now, motor);
    double full = limit > 0 ? limit : diagram_peak(diagram, motor.torque);
    int room = diagram->drawing.camera.width - text_width(motor.name) - READING_WIDTH;
    int half = (room - text_width(" [|] ")) / 2;
    if (half < LEAST_HALF)
        return;
    bool at_limit = motor_view_is_at_limit(now, motor);
    struct buf text = {0};
    buf_addf(&text, "%s ", motor.name);
    add_bar(&text, full > 0 ? torque / full : 0, half < LONGEST_HALF ? half : LONGEST_HALF);
    if (at_limit)
        buf_add(&text, " AT LIMIT $\\tau_{max}$");
    else
        buf_addf(&text, " %s N m", number_rounded(fabs(torque) > full / 100 ? torque : 0, 2).text);
    diagram_caption(diagram, 0, row, buf_text(&text), at_limit ? ROLE_BAD : ROLE_PLAIN);
    buf_free(&text);
}
