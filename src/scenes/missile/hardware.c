#include "scenes/missile/hardware.h"

#include "base/number.h"
#include "scenes/missile/model.h"
#include "scenes/missile/overlays.h"
#include "sim/motor_view.h"

enum { ROOM_FOR_GAUGE = 4 }; // rows

static const double VISIBLE_ERROR = 0.1; // rad

static const struct motor_view steering = {"motor", MISSILE_MOTOR, MISSILE_STEERING,
                                           MISSILE_TORQUE};

void missile_draw_gauge(struct diagram *diagram)
{
    struct camera pane = diagram->drawing.camera;
    if (pane.height < ROOM_FOR_GAUGE || !motor_view_needs_gauge(diagram, steering))
        return;
    motor_view_draw_gauge(diagram, steering, -1);
    drawing_panel(&diagram->drawing, pane.x, pane.y, pane.width, pane.height - 1);
}

void missile_draw_sensed_heading(struct diagram *diagram, struct rocket rocket, double radius)
{
    struct drawing *drawing = &diagram->drawing;
    double sensed = diagram->now->signals[MISSILE_STEERING + MOTOR_SENSED_ANGLE];
    bool hidden = fabs(sensed - diagram->now->signals[MISSILE_HEADING]) < VISIBLE_ERROR;
    // The symbol keeps its colour in the text while the body hides the line.
    if (!motor_sensor_errs(diagram->now->params + MISSILE_MOTOR) || (hidden && !diagram->symbols))
        return;
    vec2 way = vec2_polar(1, sensed);
    vec2 end = vec2_add(rocket.centre, vec2_scale(way, drawing_metres(drawing, radius)));
    drawing_line(drawing, rocket.centre, end, (struct ink){STROKE_BEADS, ROLE_SECOND});
    diagram_label(diagram, end, way, "sensed $\\theta_m$", ROLE_SECOND);
}

void missile_name_noise(struct diagram *diagram, struct rocket rocket)
{
    double noise = diagram->now->params[MISSILE_MOTOR + MOTOR_NOISE];
    if (noise == 0)
        return;
    struct buf text = {0};
    buf_addf(&text, "noise $\\sigma$ %s rad", number_short(noise).text);
    diagram_label(diagram, rocket.centre, (vec2){0.5, 1}, buf_text(&text), ROLE_SECOND);
    buf_free(&text);
}

bool missile_shows_load(const struct diagram *diagram)
{
    return diagram->now->params[MISSILE_DISTURBANCE] != 0 && !diagram_shows(diagram, SHOW_TORQUE);
}

void missile_draw_load(struct diagram *diagram, struct rocket rocket)
{
    if (!missile_shows_load(diagram))
        return;
    const struct run_view *now = diagram->now;
    double radius = rocket.length / 2 + 3.5;
    struct arc arc = {rocket.centre, drawing_metres(&diagram->drawing, radius),
                      now->signals[MISSILE_BEARING] + M_PI,
                      copysign(7 / radius, now->params[MISSILE_DISTURBANCE])};
    diagram_turn(diagram, arc, "load $\\tau_L$", ROLE_FORCE);
}
