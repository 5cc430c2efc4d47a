#include "render/raster.h"
#include "scenes/archerfish/model.h"
#include "scenes/archerfish/optics.h"

enum { VELOCITY, OFFSET, AIM, RAY, IMAGE, WINDOW, PULSE, MOMENTUM, LABELS };
static const char *const overlays[] = {"velocity", "offset", "aim",      "ray",    "image",
                                       "window",   "pulse",  "momentum", "labels", NULL};

#define LEAST_EYE_ROWS 2.5 // with the eye any shallower, the bend needs a close-up
enum { LEAST_SPLIT_COLUMNS = 30 };

static const vec2 mouth = {0, 0};

// The fish to draw in a pane of at least so many rows, and the room that it takes.
static const struct size {
    int least_rows;
    const char *fish, *insect;
    double length, depth; // columns and rows
} sizes[] = {{24, "fish-large", "insect-large", 23, 6},
             {13, "fish", "insect", 13, 3},
             {0, "fish-small", "insect-small", 7, 1}};

static const struct size *size_for(struct camera panel)
{
    const struct size *size = sizes;
    while (size->least_rows > 0 &&
           (panel.height < size->least_rows || panel.width < 2.5 * size->length))
        size++;
    return size;
}

// The x signal is always followed by the y signal.
static vec2 pair(const double *signals, int x)
{
    return (vec2){signals[x], signals[x + 1]};
}

static vec2 drop_at(const struct frames *frames, int frame)
{
    return pair(frames_signals(frames, frame), FISH_DROP_X);
}

// A drop that has missed may fly far, and is not worth shrinking the rest for.
static vec2 near_drop_at(const struct frames *frames, int frame)
{
    const double *p = frames->setup.params;
    int phase = (int)frames_signals(frames, frame)[FISH_STAGE];
    vec2 drop = drop_at(frames, frame);
    bool struck = phase == FISH_FALLING || phase == FISH_CAUGHT;
    return struck || fabs(drop.x) <= hypot(p[FISH_TARGET_X], p[FISH_TARGET_Y]) ? drop : mouth;
}

// The drop until it is due at the insect: where it goes next is not worth shrinking the rays for.
static vec2 rising_drop_at(const struct frames *frames, int frame)
{
    return frames_time(frames, frame) <= frames->setup.params[FISH_FLIGHT_TIME]
               ? drop_at(frames, frame)
               : mouth;
}

static vec2 perch_of(const struct run_view *run)
{
    return (vec2){run->params[FISH_TARGET_X], run->params[FISH_TARGET_Y]};
}

static bool faces_left(const struct run_view *run)
{
    return run->params[FISH_TARGET_X] < 0;
}

static bool shows_optics(const struct diagram *diagram)
{
    return diagram_shows(diagram, RAY) || diagram_shows(diagram, WINDOW);
}

static void frame_action(struct diagram *diagram, bool by_eye)
{
    const struct run_view *now = diagram->now;
    const struct size *size = size_for(diagram->drawing.camera);
    struct box box = {mouth, mouth};
    if (!diagram_shows(diagram, PULSE))
        diagram_cover(diagram, shows_optics(diagram) ? rising_drop_at : near_drop_at, 0, &box);
    for (int i = 0; i < diagram->run_count; i++)
        box_add(&box, perch_of(&diagram->runs[i]), 0);
    if (diagram_shows(diagram, IMAGE))
        box_add(&box, pair(now->signals, FISH_IMAGE_X), 0);
    struct margins margins = {size->length + 0.5, size->length / 3, 1.3, size->depth + 0.5};
    if (by_eye) {
        double depth = now->params[FISH_EYE_DEPTH];
        box_add(&box, (vec2){0, -depth}, 0);
        if (diagram_shows(diagram, WINDOW))
            box_add(&box, mouth, depth);
        margins.left = 7;
        margins.bottom = 0.5;
    }
    if (faces_left(now))
        margins = (struct margins){margins.right, margins.left, margins.top, margins.bottom};
    camera_frame(&diagram->drawing.camera, box, margins);
}

// Frames the eye at its true depth if the bend can then be seen, and says whether it did.
// Otherwise the side of the pane is given to a close-up.
static bool frame_optics(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    struct camera all = drawing->camera;
    double depth = diagram->now->params[FISH_EYE_DEPTH];
    frame_action(diagram, true);
    if (depth * drawing->camera.scale / CELL_ASPECT >= LEAST_EYE_ROWS)
        return true;
    if (depth > 0 && all.width >= LEAST_SPLIT_COLUMNS) {
        int width = all.width * 2 / 5, rest = all.width - width - 1;
        for (int row = 0; row < all.height; row++)
            drawing_caption(drawing, rest, row, "|", ROLE_FRAME);
        drawing_panel(drawing, rest + 1, all.y, width, all.height);
        optics_draw_close_up(diagram, (struct optics){diagram_shows(diagram, RAY),
                                                      diagram_shows(diagram, WINDOW), true});
        drawing_panel(drawing, 0, all.y, rest, all.height);
    }
    frame_action(diagram, false);
    return false;
}

// A leaf on a twig that reaches in from the side away from the fish.
static void draw_perch(struct drawing *drawing, const struct run_view *run, const struct size *size)
{
    drawing_sprite(drawing, size == sizes ? "leaf-large" : "leaf", perch_of(run), faces_left(run),
                   ROLE_GOOD);
}

static void draw_shot(struct drawing *drawing, const struct run_view *run, const struct size *size)
{
    int phase = (int)run->signals[FISH_STAGE];
    vec2 drop = pair(run->signals, FISH_DROP_X), insect = pair(run->signals, FISH_INSECT_X);
    if (phase == FISH_CAUGHT || phase == FISH_MISSED)
        drawing_sprite(drawing, phase == FISH_CAUGHT ? "splash-large" : "splash", drop, false,
                       run_view_role(run, ROLE_BODY));
    bool perched = phase == FISH_FLYING || phase == FISH_MISSED;
    drawing_sprite(drawing, perched ? size->insect : "insect-falling", insect, faces_left(run),
                   run_view_role(run, ROLE_TARGET));
    if (phase == FISH_FLYING)
        drawing_mark(drawing, drop, run->ghost ? ":" : "@", run_view_role(run, ROLE_BODY));
}

static void draw_guides(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    vec2 aim = pair(now->signals, FISH_AIM_X), image = pair(now->signals, FISH_IMAGE_X);
    if (diagram_shows(diagram, OFFSET)) {
        drawing_arrow(drawing, mouth, (vec2){aim.x, 0}, ROLE_GUIDE);
        drawing_label(drawing, (vec2){aim.x / 2, 0}, (vec2){0, -1}, "dx", ROLE_GUIDE);
        diagram_line(diagram, aim, (vec2){aim.x, drawing_metres(drawing, 1)}, "dy", ROLE_GUIDE);
    }
    if (diagram_shows(diagram, AIM)) {
        vec2 launch = pair(frames_signals(now->frames, 0), FISH_DROP_VX);
        vec2 end = vec2_scale(launch, now->params[FISH_FLIGHT_TIME]);
        diagram_line(diagram, mouth, end, NULL, ROLE_GUIDE);
        double share = fmin(0.7, 0.8 * camera_view(&drawing->camera).high.y / fabs(end.y));
        drawing_label(drawing, vec2_scale(end, share), (vec2){-end.x, 0}, "aim", ROLE_GUIDE);
    }
    if (diagram_shows(diagram, IMAGE)) {
        drawing_line(drawing, (vec2){now->signals[FISH_ENTRY_X], 0}, image,
                     (struct ink){STROKE_DOTTED, ROLE_GUIDE});
        drawing_sprite(drawing, "insect-image", image, false, ROLE_GUIDE);
        vec2 beside = {copysign(drawing_metres(drawing, 3), -image.x), 0};
        drawing_label(drawing, vec2_add(image, beside), beside, "image", ROLE_GUIDE);
    }
}

static void draw_arrows(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    vec2 launch = pair(frames_signals(now->frames, 0), FISH_DROP_VX);
    double unit = 1.5 * diagram_arrow_length(diagram) / vec2_length(launch);
    if (diagram_shows(diagram, VELOCITY)) {
        vec2 arrow = vec2_scale(launch, unit);
        diagram_arrow(diagram, mouth, (vec2){arrow.x, 0}, "vx", ROLE_FORCE);
        diagram_arrow(diagram, mouth, (vec2){0, arrow.y}, "vy", ROLE_FORCE);
        diagram_arrow(diagram, mouth, arrow, "v", ROLE_FORCE);
    }
    int phase = (int)now->signals[FISH_STAGE];
    if (diagram_shows(diagram, MOMENTUM) && (phase == FISH_FLYING || phase == FISH_FALLING)) {
        // In units of the drop's mass, so that the arrow is the same just before and after the hit.
        double mass = phase == FISH_FALLING
                          ? 1 + now->params[FISH_INSECT_MASS] / now->params[FISH_DROP_MASS]
                          : 1;
        vec2 arrow = vec2_scale(pair(now->signals, FISH_DROP_VX), mass * unit);
        // The fall soon outgrows the pane.
        double share = fmin(1, diagram_arrow_length(diagram) / vec2_length(arrow));
        diagram_arrow(diagram, pair(now->signals, FISH_DROP_X), vec2_scale(arrow, share),
                      "momentum", ROLE_FORCE);
    }
}

static void name_parts(struct drawing *drawing, const struct run_view *now)
{
    struct box view = camera_view(&drawing->camera);
    double ahead = faces_left(now) ? -1 : 1, row = drawing_metres(drawing, CELL_ASPECT);
    drawing_label(drawing, pair(now->signals, FISH_INSECT_X), (vec2){-ahead, 1}, "insect",
                  ROLE_TARGET);
    drawing_label(drawing, (vec2){0, -row}, (vec2){ahead, 0}, "fish", ROLE_BODY);
    if (now->signals[FISH_STAGE] == FISH_FLYING)
        drawing_label(drawing, pair(now->signals, FISH_DROP_X), (vec2){-ahead, 0}, "drop",
                      ROLE_BODY);
    drawing_label(drawing, (vec2){faces_left(now) ? view.low.x : view.high.x, -2 * row},
                  (vec2){-ahead, 0}, "water", ROLE_SCENERY);
}

static void draw(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    bool by_eye = false;
    if (shows_optics(diagram))
        by_eye = frame_optics(diagram);
    else
        frame_action(diagram, false);
    const struct size *size = size_for(drawing->camera);
    diagram_handle(diagram, perch_of(now), FISH_TARGET_X, FISH_TARGET_Y);
    optics_draw_water(drawing);
    bool shoots = !diagram_shows(diagram, PULSE); // a pulse of light is shown in place of the shot
    for (int i = 0; shoots && i < diagram->run_count; i++)
        diagram_trail(diagram, &diagram->runs[i], drop_at, ROLE_PLAIN);
    if (shoots && diagram->runs[0].ghost)
        draw_shot(drawing, &diagram->runs[0], size);
    draw_guides(diagram);
    optics_draw(diagram, (struct optics){diagram_shows(diagram, RAY),
                                         by_eye && diagram_shows(diagram, WINDOW), by_eye});
    draw_perch(drawing, now, size);
    drawing_sprite(drawing, by_eye ? "fish-by-eye" : size->fish,
                   (vec2){0, by_eye ? -now->params[FISH_EYE_DEPTH] : 0}, faces_left(now),
                   ROLE_BODY);
    draw_arrows(diagram);
    if (shoots) {
        draw_shot(drawing, now, size);
    } else {
        drawing_sprite(drawing, size->insect, perch_of(now), faces_left(now), ROLE_TARGET);
        optics_draw_pulse(diagram);
    }
    if (diagram_shows(diagram, LABELS))
        name_parts(drawing, now);
}

const struct scene_picture archerfish_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/archerfish/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_ORANGE, BASIC_RED}, [ROLE_SCENERY] = {HUE_BLUE, BASIC_CYAN}}},
};
