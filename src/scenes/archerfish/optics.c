#include "scenes/archerfish/optics.h"

#include "laws/laws.h"
#include "scenes/archerfish/view.h"

static const double PULSE_PERIOD = 0.3; // s

void optics_draw_water(struct drawing *drawing)
{
    struct box view = camera_view(&drawing->camera);
    drawing_hatch(drawing, (struct box){{view.low.x, 0}, {view.high.x, 0}}, "~", 0, ROLE_SCENERY);
    double depth = drawing_metres(drawing, 4);
    drawing_hatch(drawing, (struct box){view.low, {view.high.x, -depth}},
                  "~                                             ", 17, ROLE_SCENERY);
}

// The whole sky reaches the eye through this cone.
static void draw_window(struct diagram *diagram, bool named)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 eye = fish_eye(diagram->now);
    double half = -eye.y * tan(law_snell(M_PI / 2, diagram->now->params[FISH_N_WATER]));
    for (int side = -1; side <= 1; side += 2)
        drawing_line(drawing, eye, (vec2){side * half, 0}, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    drawing_hatch(drawing, (struct box){{-half, 0}, {half, 0}}, "=", 0, ROLE_GUIDE);
    double side = diagram->now->params[FISH_TARGET_X] < 0 ? 1 : -1;
    if (!named)
        return;
    diagram_angle(diagram, (struct arc){eye, -0.6 * eye.y, M_PI / 2, side * atan2(half, -eye.y)},
                  "$\\theta_c$", ROLE_ANGLE);
    drawing_label(drawing, (vec2){side * fmin(half, -eye.y) / 2, drawing_metres(drawing, 1)},
                  (vec2){0, 1}, "window", ROLE_GUIDE);
    diagram_line(diagram, eye, (vec2){0, 0}, NULL, ROLE_GUIDE);
}

static void draw_light(struct drawing *drawing, const struct run_view *run)
{
    vec2 entry = {run->signals[FISH_ENTRY_X], 0};
    vec2 insect = fish_perch(run);
    drawing_line(drawing, entry, insect, run_view_ink(run, ROLE_SECOND));
    drawing_line(drawing, fish_eye(run), entry, run_view_ink(run, ROLE_SECOND));
}

// Both angles are from the normal: the one in the air from above, the other from below.
static void name_angles(struct diagram *diagram, vec2 entry, bool window)
{
    vec2 above = vec2_sub(fish_perch(diagram->now), entry),
         below = vec2_sub(entry, fish_eye(diagram->now));
    double radius = 0.7 * diagram_arrow_length(diagram);
    vec2 up = {0, 1.4 * radius};
    if (window) // whose own angle is the point, and needs the room
        return;
    drawing_line(&diagram->drawing, vec2_sub(entry, up), vec2_add(entry, up),
                 (struct ink){STROKE_SOLID, ROLE_GUIDE});
    diagram_angle(diagram, (struct arc){entry, radius, M_PI / 2, -atan2(above.x, above.y)},
                  "$\\theta_a$", ROLE_ANGLE);
    diagram_angle(diagram, (struct arc){entry, radius, -M_PI / 2, -atan2(below.x, below.y)},
                  "$\\theta_w$", ROLE_VELOCITY);
    diagram_label(diagram, vec2_add(entry, up), (vec2){-above.x, 0}, "normal", ROLE_GUIDE);
}

static void draw_ray(struct diagram *diagram, struct optics optics)
{
    vec2 entry = {diagram->now->signals[FISH_ENTRY_X], 0};
    vec2 way = vec2_sub(fish_perch(diagram->now), entry);
    if (optics.named) {
        name_angles(diagram, entry, optics.window);
        diagram_label(diagram, vec2_add(entry, vec2_scale(way, 0.6)), (vec2){way.x, -fabs(way.x)},
                      "light", ROLE_SECOND);
        if (diagram->runs[0].ghost)
            draw_light(&diagram->drawing, &diagram->runs[0]);
    }
    draw_light(&diagram->drawing, diagram->now);
}

void optics_draw(struct diagram *diagram, struct optics optics)
{
    if (optics.window)
        draw_window(diagram, optics.named);
    if (optics.ray)
        draw_ray(diagram, optics);
}

void optics_draw_pulse(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 insect = fish_perch(now);
    vec2 entry = {now->signals[FISH_ENTRY_X], 0};
    vec2 above = vec2_sub(entry, insect), below = vec2_sub(fish_eye(now), entry);
    double in_air = vec2_length(above), in_water = now->params[FISH_N_WATER] * vec2_length(below);
    double gone =
        fmod(frames_time(now->frames, now->frame) / PULSE_PERIOD, 1) * (in_air + in_water);
    vec2 at = gone <= in_air ? vec2_add(insect, vec2_scale(above, gone / in_air))
                             : vec2_add(entry, vec2_scale(below, (gone - in_air) / in_water));
    drawing_mark(&diagram->drawing, at, "*", ROLE_SECOND);
}

void optics_draw_close_up(struct diagram *diagram, struct optics optics)
{
    struct diagram close = *diagram;
    close.runs[0].ghost = false; // which would crowd it
    struct drawing *drawing = &close.drawing;
    vec2 eye = fish_eye(diagram->now);
    bool left = diagram->now->params[FISH_TARGET_X] < 0;
    double ahead = -1.35 * eye.y, behind = -eye.y * (optics.window ? 1.15 : 0.3);
    camera_frame(&drawing->camera,
                 (struct box){{left ? -ahead : -behind, eye.y}, {left ? behind : ahead, -eye.y}},
                 (struct margins){left ? 1 : 4, left ? 4 : 1, 1, 0.5});
    optics_draw_water(drawing);
    if (optics.ray) // where the eye takes the light to have come from
        drawing_line(
            drawing, (vec2){diagram->now->signals[FISH_ENTRY_X], 0},
            (vec2){diagram->now->signals[FISH_IMAGE_X], diagram->now->signals[FISH_IMAGE_Y]},
            (struct ink){STROKE_DOTTED, ROLE_GUIDE});
    optics_draw(&close, optics);
    drawing_sprite(drawing, "fish-by-eye", eye, left, ROLE_BODY);
    drawing_label(drawing, camera_point(&drawing->camera, (vec2){0, drawing->camera.height - 0.5}),
                  (vec2){1, 0}, "close-up", ROLE_FRAME);
    diagram->drawing = close.drawing;
}
