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

static const struct size *size_for(struct grid grid)
{
    const struct size *size = sizes;
    while (size->least_rows > 0 &&
           (grid.height < size->least_rows || grid.width < 2.5 * size->length))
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
    int stage = (int)frames_signals(frames, frame)[FISH_STAGE];
    vec2 drop = drop_at(frames, frame);
    bool struck = stage == FISH_FALLING || stage == FISH_CAUGHT;
    return struck || fabs(drop.x) <= hypot(p[FISH_TARGET_X], p[FISH_TARGET_Y]) ? drop : mouth;
}

// The drop until it is due at the insect: where it goes next is not worth shrinking the rays for.
static vec2 rising_drop_at(const struct frames *frames, int frame)
{
    return frames_time(frames, frame) <= frames->setup.params[FISH_FLIGHT_TIME]
               ? drop_at(frames, frame)
               : mouth;
}

static vec2 perch_of(const struct take *take)
{
    return (vec2){take->params[FISH_TARGET_X], take->params[FISH_TARGET_Y]};
}

static bool faces_left(const struct take *take)
{
    return take->params[FISH_TARGET_X] < 0;
}

static bool shows_optics(const struct stage *stage)
{
    return stage_shows(stage, RAY) || stage_shows(stage, WINDOW);
}

static void frame_action(struct stage *stage, bool by_eye)
{
    const struct take *now = stage->now;
    const struct size *size = size_for(stage->canvas.grid);
    struct box box = {mouth, mouth};
    if (!stage_shows(stage, PULSE))
        stage_cover(stage, shows_optics(stage) ? rising_drop_at : near_drop_at, 0, &box);
    for (int i = 0; i < stage->take_count; i++)
        box_add(&box, perch_of(&stage->takes[i]), 0);
    if (stage_shows(stage, IMAGE))
        box_add(&box, pair(now->signals, FISH_IMAGE_X), 0);
    struct margins margins = {size->length + 0.5, size->length / 3, 1.3, size->depth + 0.5};
    if (by_eye) {
        double depth = now->params[FISH_EYE_DEPTH];
        box_add(&box, (vec2){0, -depth}, 0);
        if (stage_shows(stage, WINDOW))
            box_add(&box, mouth, depth);
        margins.left = 7;
        margins.bottom = 0.5;
    }
    if (faces_left(now))
        margins = (struct margins){margins.right, margins.left, margins.top, margins.bottom};
    canvas_frame(&stage->canvas, box, margins);
}

// Frames the eye at its true depth if the bend can then be seen, and says whether it did.
// Otherwise the side of the pane is given to a close-up.
static bool frame_optics(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    struct grid all = canvas->grid;
    double depth = stage->now->params[FISH_EYE_DEPTH];
    frame_action(stage, true);
    if (depth * canvas->scale / CELL_ASPECT >= LEAST_EYE_ROWS)
        return true;
    if (depth > 0 && all.width >= LEAST_SPLIT_COLUMNS) {
        int width = all.width * 2 / 5, rest = all.width - width - 1;
        bool braille = canvas->braille;
        canvas_finish(canvas);
        canvas_start(canvas, grid_view(all, 0, 0, rest, all.height), braille);
        grid_fill(grid_view(all, rest, 0, 1, all.height), '|', ROLE_FRAME);
        optics_draw_close_up(
            stage, grid_view(all, rest + 1, 0, width, all.height),
            (struct optics){stage_shows(stage, RAY), stage_shows(stage, WINDOW), true});
    }
    frame_action(stage, false);
    return false;
}

// A leaf on a twig that reaches in from the side away from the fish.
static void draw_perch(struct canvas *canvas, const struct take *take, const struct size *size)
{
    canvas_sprite(canvas, size == sizes ? "leaf-large" : "leaf", perch_of(take), faces_left(take),
                  ROLE_GOOD);
}

static void draw_shot(struct canvas *canvas, const struct take *take, const struct size *size)
{
    int stage = (int)take->signals[FISH_STAGE];
    vec2 drop = pair(take->signals, FISH_DROP_X), insect = pair(take->signals, FISH_INSECT_X);
    if (stage == FISH_CAUGHT || stage == FISH_MISSED)
        canvas_sprite(canvas, stage == FISH_CAUGHT ? "splash-large" : "splash", drop, false,
                      take_role(take, ROLE_BODY));
    bool perched = stage == FISH_FLYING || stage == FISH_MISSED;
    canvas_sprite(canvas, perched ? size->insect : "insect-falling", insect, faces_left(take),
                  take_role(take, ROLE_TARGET));
    if (stage == FISH_FLYING)
        canvas_mark(canvas, drop, take->ghost ? ":" : "@", take_role(take, ROLE_BODY));
}

static void draw_guides(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    vec2 aim = pair(now->signals, FISH_AIM_X), image = pair(now->signals, FISH_IMAGE_X);
    if (stage_shows(stage, OFFSET)) {
        canvas_arrow(canvas, mouth, (vec2){aim.x, 0}, ROLE_GUIDE);
        canvas_label(canvas, (vec2){aim.x / 2, 0}, (vec2){0, -1}, "dx", ROLE_GUIDE);
        stage_guide(stage, aim, (vec2){aim.x, canvas_columns(canvas, 1)}, "dy");
    }
    if (stage_shows(stage, AIM)) {
        vec2 launch = pair(frames_signals(now->frames, 0), FISH_DROP_VX);
        vec2 end = vec2_scale(launch, now->params[FISH_FLIGHT_TIME]);
        stage_guide(stage, mouth, end, NULL);
        double share = fmin(0.7, 0.8 * canvas_view(canvas).high.y / fabs(end.y));
        canvas_label(canvas, vec2_scale(end, share), (vec2){-end.x, 0}, "aim", ROLE_GUIDE);
    }
    if (stage_shows(stage, IMAGE)) {
        canvas_line(canvas, (vec2){now->signals[FISH_ENTRY_X], 0}, image,
                    (struct ink){STROKE_DOTTED, ROLE_GUIDE});
        canvas_sprite(canvas, "insect-image", image, false, ROLE_GUIDE);
        vec2 beside = {copysign(canvas_columns(canvas, 3), -image.x), 0};
        canvas_label(canvas, vec2_add(image, beside), beside, "image", ROLE_GUIDE);
    }
}

static void draw_arrows(struct stage *stage)
{
    const struct take *now = stage->now;
    vec2 launch = pair(frames_signals(now->frames, 0), FISH_DROP_VX);
    double unit = 1.5 * stage_arrow_length(stage) / vec2_length(launch);
    if (stage_shows(stage, VELOCITY)) {
        vec2 arrow = vec2_scale(launch, unit);
        stage_arrow(stage, mouth, (vec2){arrow.x, 0}, "vx", ROLE_FORCE);
        stage_arrow(stage, mouth, (vec2){0, arrow.y}, "vy", ROLE_FORCE);
        stage_arrow(stage, mouth, arrow, "v", ROLE_FORCE);
    }
    int phase = (int)now->signals[FISH_STAGE];
    if (stage_shows(stage, MOMENTUM) && (phase == FISH_FLYING || phase == FISH_FALLING)) {
        // In units of the drop's mass, so that the arrow is the same just before and after the hit.
        double mass = phase == FISH_FALLING
                          ? 1 + now->params[FISH_INSECT_MASS] / now->params[FISH_DROP_MASS]
                          : 1;
        vec2 arrow = vec2_scale(pair(now->signals, FISH_DROP_VX), mass * unit);
        // The fall soon outgrows the pane.
        double share = fmin(1, stage_arrow_length(stage) / vec2_length(arrow));
        stage_arrow(stage, pair(now->signals, FISH_DROP_X), vec2_scale(arrow, share), "momentum",
                    ROLE_FORCE);
    }
}

static void name_parts(struct canvas *canvas, const struct take *now)
{
    struct box view = canvas_view(canvas);
    double ahead = faces_left(now) ? -1 : 1, row = canvas_columns(canvas, CELL_ASPECT);
    canvas_label(canvas, pair(now->signals, FISH_INSECT_X), (vec2){-ahead, 1}, "insect",
                 ROLE_TARGET);
    canvas_label(canvas, (vec2){0, -row}, (vec2){ahead, 0}, "fish", ROLE_BODY);
    if (now->signals[FISH_STAGE] == FISH_FLYING)
        canvas_label(canvas, pair(now->signals, FISH_DROP_X), (vec2){-ahead, 0}, "drop", ROLE_BODY);
    canvas_label(canvas, (vec2){faces_left(now) ? view.low.x : view.high.x, -2 * row},
                 (vec2){-ahead, 0}, "water", ROLE_WATER);
}

static void draw(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    const struct take *now = stage->now;
    bool by_eye = false;
    if (shows_optics(stage))
        by_eye = frame_optics(stage);
    else
        frame_action(stage, false);
    const struct size *size = size_for(canvas->grid);
    optics_draw_water(canvas);
    bool shoots = !stage_shows(stage, PULSE); // a pulse of light is shown in place of the shot
    for (int i = 0; shoots && i < stage->take_count; i++)
        stage_trail(stage, &stage->takes[i], drop_at, ROLE_PLAIN);
    if (shoots && stage->takes[0].ghost)
        draw_shot(canvas, &stage->takes[0], size);
    draw_guides(stage);
    optics_draw(stage, (struct optics){stage_shows(stage, RAY),
                                       by_eye && stage_shows(stage, WINDOW), by_eye});
    draw_perch(canvas, now, size);
    canvas_sprite(canvas, by_eye ? "fish-by-eye" : size->fish,
                  (vec2){0, by_eye ? -now->params[FISH_EYE_DEPTH] : 0}, faces_left(now), ROLE_BODY);
    draw_arrows(stage);
    if (shoots) {
        draw_shot(canvas, now, size);
    } else {
        canvas_sprite(canvas, size->insect, perch_of(now), faces_left(now), ROLE_TARGET);
        optics_draw_pulse(stage);
    }
    if (stage_shows(stage, LABELS))
        name_parts(canvas, now);
}

const struct scene_picture archerfish_picture = {overlays, draw};
