#include "scenes/archerfish/optics.h"
#include "scenes/archerfish/view.h"

static const char *const overlays[] = {
    [SHOW_VELOCITY] = "velocity",
    [SHOW_OFFSET] = "offset",
    [SHOW_AIM] = "aim",
    [SHOW_RAY] = "ray",
    [SHOW_IMAGE] = "image",
    [SHOW_WINDOW] = "window",
    [SHOW_PULSE] = "pulse",
    [SHOW_MOMENTUM] = "momentum",
    [SHOW_LABELS] = "labels",
    [SHOW_RISE] = "rise",
    [SHOW_FALL] = "fall",
    [SHOW_CORRECTION] = "correction",
    [SHOW_SHORTFALL] = "shortfall",
    NULL,
};

#define LEAST_EYE_ROWS 2.5 // with the eye any shallower, the bend needs a close-up
enum { LEAST_SPLIT_COLUMNS = 30, MOST_POINTS = 16 };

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

// A drop that has missed may fly far, and is not worth shrinking the rest for.
static vec2 near_drop_at(const struct frames *frames, int frame)
{
    const double *p = frames->setup.params;
    int phase = (int)frames_signals(frames, frame)[FISH_STAGE];
    vec2 drop = fish_drop_at(frames, frame);
    bool struck = phase == FISH_FALLING || phase == FISH_CAUGHT;
    return struck || fabs(drop.x) <= hypot(p[FISH_TARGET_X], p[FISH_TARGET_Y]) ? drop : mouth;
}

// The drop until it is due at the insect: where it goes next is not worth shrinking the rays for.
static vec2 rising_drop_at(const struct frames *frames, int frame)
{
    return frames_time(frames, frame) <= frames->setup.params[FISH_FLIGHT_TIME]
               ? fish_drop_at(frames, frame)
               : mouth;
}

static bool faces_left(const struct run_view *run)
{
    return run->params[FISH_TARGET_X] < 0;
}

static bool shows_optics(const struct diagram *diagram)
{
    return diagram_shows(diagram, SHOW_RAY) || diagram_shows(diagram, SHOW_WINDOW);
}

static void frame_action(struct diagram *diagram, bool by_eye)
{
    const struct run_view *now = diagram->now;
    const struct size *size = size_for(diagram->drawing.camera);
    struct box box = {mouth, mouth};
    if (!diagram_shows(diagram, SHOW_PULSE))
        diagram_cover(diagram, shows_optics(diagram) ? rising_drop_at : near_drop_at, 0, &box);
    for (int i = 0; i < diagram->run_count; i++)
        box_add(&box, fish_perch(&diagram->runs[i]), 0);
    fish_cover_guides(diagram, &box);
    struct margins margins = {size->length + 0.5, size->length / 3, 1.3, size->depth + 0.5};
    if (by_eye) {
        double depth = now->params[FISH_EYE_DEPTH];
        box_add(&box, (vec2){0, -depth}, 0);
        if (diagram_shows(diagram, SHOW_WINDOW))
            box_add(&box, mouth, depth);
        margins.left = 7;
        margins.bottom = 0.5;
    }
    if (diagram->drawing.camera.height >= RESULTS_BELOW)
        margins.bottom += 2;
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
        optics_draw_close_up(diagram, (struct optics){diagram_shows(diagram, SHOW_RAY),
                                                      diagram_shows(diagram, SHOW_WINDOW), true});
        drawing_panel(drawing, 0, all.y, rest, all.height);
    }
    frame_action(diagram, false);
    return false;
}

// A leaf on a twig that reaches in from the side away from the fish.
static void draw_perch(struct drawing *drawing, const struct run_view *run, const struct size *size)
{
    drawing_sprite(drawing, size == sizes ? "leaf-large" : "leaf", fish_perch(run), faces_left(run),
                   ROLE_GOOD);
}

// Each step is a point, if there are few enough to count.
static void draw_path(struct diagram *diagram, const struct run_view *run)
{
    struct run_view drawn = run->ghost ? run_view_at_frame(run, run->frames->count - 1) : *run;
    diagram_trail(diagram, &drawn, fish_drop_at, ROLE_BODY);
    if (run->params[FISH_FLIGHT_TIME] * run->params[STEP_RATE] > MOST_POINTS)
        return;
    for (int frame = 1; frame <= drawn.frame; frame++)
        drawing_mark(&diagram->drawing, fish_drop_at(run->frames, frame), run->ghost ? "o" : "O",
                     run_view_role(run, ROLE_BODY));
}

static void draw_ghost(struct diagram *diagram, const struct run_view *ghost)
{
    if (vec2_length(vec2_sub(fish_perch(ghost), fish_perch(diagram->now))) > 0)
        drawing_mark(&diagram->drawing, fish_perch(ghost), "(o)", ROLE_GHOST);
    drawing_mark(&diagram->drawing, fish_pair(ghost->signals, FISH_DROP_X), "o", ROLE_GHOST);
}

static void draw_shot(struct drawing *drawing, const struct run_view *run, const struct size *size)
{
    int phase = (int)run->signals[FISH_STAGE];
    vec2 drop = fish_pair(run->signals, FISH_DROP_X);
    if (phase == FISH_CAUGHT || phase == FISH_MISSED)
        drawing_sprite(drawing, phase == FISH_CAUGHT ? "splash-large" : "splash", drop, false,
                       ROLE_SCENERY);
    bool perched = phase == FISH_FLYING || phase == FISH_MISSED;
    drawing_sprite(drawing, perched ? size->insect : "insect-falling",
                   fish_pair(run->signals, FISH_INSECT_X), faces_left(run), ROLE_TARGET);
    if (phase == FISH_FLYING)
        drawing_mark(drawing, drop, "@", ROLE_BODY);
}

static void name_parts(struct drawing *drawing, const struct run_view *now)
{
    struct box view = camera_view(&drawing->camera);
    double ahead = faces_left(now) ? -1 : 1, row = drawing_metres(drawing, CELL_ASPECT);
    drawing_label(drawing, fish_pair(now->signals, FISH_INSECT_X), (vec2){-ahead, 1}, "insect",
                  ROLE_TARGET);
    drawing_label(drawing, (vec2){0, -row}, (vec2){ahead, 0}, "fish", ROLE_BODY);
    if (now->signals[FISH_STAGE] == FISH_FLYING)
        drawing_label(drawing, fish_pair(now->signals, FISH_DROP_X), (vec2){-ahead, 0}, "drop",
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
    diagram_handle(diagram, fish_perch(now), FISH_TARGET_X, FISH_TARGET_Y);
    optics_draw_water(drawing);
    fish_draw_guides(diagram);
    bool shoots =
        !diagram_shows(diagram, SHOW_PULSE); // a pulse of light is shown in place of the shot
    for (int i = 0; shoots && i < diagram->run_count; i++)
        draw_path(diagram, &diagram->runs[i]);
    if (shoots && diagram->runs[0].ghost)
        draw_ghost(diagram, &diagram->runs[0]);
    optics_draw(diagram, (struct optics){diagram_shows(diagram, SHOW_RAY),
                                         by_eye && diagram_shows(diagram, SHOW_WINDOW), by_eye});
    draw_perch(drawing, now, size);
    drawing_sprite(drawing, by_eye ? "fish-by-eye" : size->fish,
                   (vec2){0, by_eye ? -now->params[FISH_EYE_DEPTH] : 0}, faces_left(now),
                   ROLE_BODY);
    fish_draw_marks(diagram);
    if (shoots) {
        draw_shot(drawing, now, size);
    } else {
        drawing_sprite(drawing, size->insect, fish_perch(now), faces_left(now), ROLE_TARGET);
        optics_draw_pulse(diagram);
    }
    if (diagram_shows(diagram, SHOW_LABELS))
        name_parts(drawing, now);
    fish_draw_results(diagram);
}

const struct scene_picture archerfish_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/archerfish/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_ORANGE, BASIC_RED},
                 [ROLE_SECOND] = {HUE_GOLD, BASIC_TEXT},
                 [ROLE_TARGET] = {HUE_RED, BASIC_GREEN},
                 [ROLE_FORCE] = {HUE_BROWN, BASIC_RED},
                 [ROLE_SCENERY] = {HUE_BLUE, BASIC_CYAN}}},
};
