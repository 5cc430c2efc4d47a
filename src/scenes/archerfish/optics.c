#include "scenes/archerfish/optics.h"

#include "laws/laws.h"
#include "scenes/archerfish/model.h"

static const double PULSE_PERIOD = 0.3; // s

static vec2 eye_of(const struct run_view *run)
{
    return (vec2){0, -run->params[FISH_EYE_DEPTH]};
}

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
    vec2 eye = eye_of(diagram->now);
    double half = -eye.y * tan(law_snell(M_PI / 2, diagram->now->params[FISH_N_WATER]));
    for (int side = -1; side <= 1; side += 2)
        drawing_line(drawing, eye, (vec2){side * half, 0}, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    drawing_hatch(drawing, (struct box){{-half, 0}, {half, 0}}, "=", 0, ROLE_GUIDE);
    double side = diagram->now->params[FISH_TARGET_X] < 0 ? 1 : -1;
    if (named)
        drawing_label(drawing, (vec2){side * fmin(half, -eye.y) / 2, drawing_metres(drawing, 1)},
                      (vec2){0, 1}, "window", ROLE_GUIDE);
}

static void draw_light(struct drawing *drawing, const struct run_view *run)
{
    vec2 entry = {run->signals[FISH_ENTRY_X], 0};
    vec2 insect = {run->params[FISH_TARGET_X], run->params[FISH_TARGET_Y]};
    drawing_line(drawing, entry, insect, run_view_ink(run, ROLE_TARGET));
    drawing_line(drawing, eye_of(run), entry, run_view_ink(run, ROLE_TARGET));
}

static void draw_ray(struct diagram *diagram, bool named)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    vec2 entry = {now->signals[FISH_ENTRY_X], 0};
    vec2 insect = {now->params[FISH_TARGET_X], now->params[FISH_TARGET_Y]};
    if (named) {
        vec2 up = {0, 0.8 * diagram_arrow_length(diagram)};
        drawing_line(drawing, vec2_sub(entry, up), vec2_add(entry, up),
                     (struct ink){STROKE_SOLID, ROLE_FRAME});
        drawing_label(drawing, vec2_add(entry, up), (vec2){-insect.x, 0}, "normal", ROLE_FRAME);
        vec2 way = vec2_sub(insect, entry);
        double reach = fmin(diagram_arrow_length(diagram) / vec2_length(way), 0.5);
        drawing_label(drawing, vec2_add(entry, vec2_scale(way, reach)),
                      (vec2){insect.x, -fabs(insect.x)}, "ray", ROLE_TARGET);
    }
    if (named && diagram->runs[0].ghost)
        draw_light(drawing, &diagram->runs[0]);
    draw_light(drawing, now);
}

void optics_draw(struct diagram *diagram, struct optics optics)
{
    if (optics.window)
        draw_window(diagram, optics.named);
    if (optics.ray)
        draw_ray(diagram, optics.named);
}

void optics_draw_pulse(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 insect = {now->params[FISH_TARGET_X], now->params[FISH_TARGET_Y]};
    vec2 entry = {now->signals[FISH_ENTRY_X], 0};
    vec2 above = vec2_sub(entry, insect), below = vec2_sub(eye_of(now), entry);
    double in_air = vec2_length(above), in_water = now->params[FISH_N_WATER] * vec2_length(below);
    double gone =
        fmod(frames_time(now->frames, now->frame) / PULSE_PERIOD, 1) * (in_air + in_water);
    vec2 at = gone <= in_air ? vec2_add(insect, vec2_scale(above, gone / in_air))
                             : vec2_add(entry, vec2_scale(below, (gone - in_air) / in_water));
    drawing_mark(&diagram->drawing, at, "*", ROLE_BODY);
}

void optics_draw_close_up(struct diagram *diagram, struct optics optics)
{
    struct diagram close = {.now = diagram->now, .drawing = diagram->drawing};
    struct drawing *drawing = &close.drawing;
    vec2 eye = eye_of(diagram->now);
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
