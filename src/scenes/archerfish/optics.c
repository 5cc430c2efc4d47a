#include "scenes/archerfish/optics.h"

#include "laws/laws.h"
#include "scenes/archerfish/model.h"

static const double PULSE_PERIOD = 0.3; // s

static vec2 eye_of(const struct take *take)
{
    return (vec2){0, -take->params[FISH_EYE_DEPTH]};
}

void optics_draw_water(struct canvas *canvas)
{
    struct box view = canvas_view(canvas);
    canvas_tile(canvas, (struct box){{view.low.x, 0}, {view.high.x, 0}}, "~", 0, ROLE_WATER);
    double depth = canvas_columns(canvas, 4);
    canvas_tile(canvas, (struct box){view.low, {view.high.x, -depth}},
                "~                                             ", 17, ROLE_WATER);
}

// The whole sky reaches the eye through this cone.
static void draw_window(struct stage *stage, bool named)
{
    struct canvas *canvas = &stage->canvas;
    vec2 eye = eye_of(stage->now);
    double half = -eye.y * tan(law_snell(M_PI / 2, stage->now->params[FISH_N_WATER]));
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, eye, (vec2){side * half, 0}, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    canvas_tile(canvas, (struct box){{-half, 0}, {half, 0}}, "=", 0, ROLE_GUIDE);
    double side = stage->now->params[FISH_TARGET_X] < 0 ? 1 : -1;
    if (named)
        canvas_label(canvas, (vec2){side * fmin(half, -eye.y) / 2, canvas_columns(canvas, 1)},
                     (vec2){0, 1}, "window", ROLE_GUIDE);
}

static void draw_light(struct canvas *canvas, const struct take *take)
{
    vec2 entry = {take->signals[FISH_ENTRY_X], 0};
    vec2 insect = {take->params[FISH_TARGET_X], take->params[FISH_TARGET_Y]};
    canvas_line(canvas, entry, insect, take_ink(take, ROLE_TARGET));
    canvas_line(canvas, eye_of(take), entry, take_ink(take, ROLE_TARGET));
}

static void draw_ray(struct stage *stage, bool named)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    vec2 entry = {now->signals[FISH_ENTRY_X], 0};
    vec2 insect = {now->params[FISH_TARGET_X], now->params[FISH_TARGET_Y]};
    if (named) {
        vec2 up = {0, 0.8 * stage_arrow_length(stage)};
        canvas_line(canvas, vec2_sub(entry, up), vec2_add(entry, up),
                    (struct ink){STROKE_SOLID, ROLE_FRAME});
        canvas_label(canvas, vec2_add(entry, up), (vec2){-insect.x, 0}, "normal", ROLE_FRAME);
        vec2 way = vec2_sub(insect, entry);
        double reach = fmin(stage_arrow_length(stage) / vec2_length(way), 0.5);
        canvas_label(canvas, vec2_add(entry, vec2_scale(way, reach)),
                     (vec2){insect.x, -fabs(insect.x)}, "ray", ROLE_TARGET);
    }
    if (named && stage->takes[0].ghost)
        draw_light(canvas, &stage->takes[0]);
    draw_light(canvas, now);
}

void optics_draw(struct stage *stage, struct optics optics)
{
    if (optics.window)
        draw_window(stage, optics.named);
    if (optics.ray)
        draw_ray(stage, optics.named);
}

void optics_draw_pulse(struct stage *stage)
{
    const struct take *now = stage->now;
    vec2 insect = {now->params[FISH_TARGET_X], now->params[FISH_TARGET_Y]};
    vec2 entry = {now->signals[FISH_ENTRY_X], 0};
    vec2 above = vec2_sub(entry, insect), below = vec2_sub(eye_of(now), entry);
    double in_air = vec2_length(above), in_water = now->params[FISH_N_WATER] * vec2_length(below);
    double gone =
        fmod(frames_time(now->frames, now->frame) / PULSE_PERIOD, 1) * (in_air + in_water);
    vec2 at = gone <= in_air ? vec2_add(insect, vec2_scale(above, gone / in_air))
                             : vec2_add(entry, vec2_scale(below, (gone - in_air) / in_water));
    canvas_mark(&stage->canvas, at, "*", ROLE_BODY);
}

void optics_draw_close_up(const struct stage *stage, struct grid area, struct optics optics)
{
    struct stage close = {.now = stage->now};
    struct canvas *canvas = &close.canvas;
    vec2 eye = eye_of(stage->now);
    bool left = stage->now->params[FISH_TARGET_X] < 0;
    double ahead = -1.35 * eye.y, behind = -eye.y * (optics.window ? 1.15 : 0.3);
    canvas_start(canvas, area, stage->canvas.braille);
    canvas_frame(canvas,
                 (struct box){{left ? -ahead : -behind, eye.y}, {left ? behind : ahead, -eye.y}},
                 (struct margins){left ? 1 : 4, left ? 4 : 1, 1, 0.5});
    optics_draw_water(canvas);
    if (optics.ray) // where the eye takes the light to have come from
        canvas_line(canvas, (vec2){stage->now->signals[FISH_ENTRY_X], 0},
                    (vec2){stage->now->signals[FISH_IMAGE_X], stage->now->signals[FISH_IMAGE_Y]},
                    (struct ink){STROKE_DOTTED, ROLE_GUIDE});
    optics_draw(&close, optics);
    canvas_sprite(canvas, "fish-by-eye", eye, left, ROLE_BODY);
    canvas_label(canvas, canvas_world(canvas, (vec2){0, area.height - 0.5}), (vec2){1, 0},
                 "close-up", ROLE_FRAME);
    canvas_finish(canvas);
}
