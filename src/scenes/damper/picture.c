// Gives each run a panel, on one scale, so that the ghost never lies over the present run.
#include "base/text.h"
#include "scenes/damper/annotate.h"
#include "scenes/damper/gauges.h"
#include "scenes/damper/overlays.h"
#include "scenes/damper/parts.h"

static const char *const overlays[] = {
    [SHOW_TORQUE] = "torque", [SHOW_SPIN] = "spin",     [SHOW_ANGLE] = "angle",
    [SHOW_WEIGHT] = "weight", [SHOW_LABELS] = "labels", [SHOW_SWING] = "swing",
    [SHOW_OFFSET] = "offset", [SHOW_FINAL] = "final",   [SHOW_NEXT] = "next",
    [SHOW_STEPS] = "steps",   [SHOW_LIMIT] = "limit",   NULL,
};

enum {
    STATE_COLUMNS = 7, // under it, for "paused": kept clear if that costs little
    CLOCK_ROWS = 2,
    LEAST_BAR_ROWS = 4, // that gauges must leave
    FRAMED_STEPS = 4,   // of a run that is shown step by step
};

// Step by step, only the start of a blow-up is framed: the rest would shrink it.
static int framed_count(const struct diagram *diagram, const struct run_view *run)
{
    int count = run->frames->count;
    bool grows = fabs(frames_signals(run->frames, count - 1)[DAMPER_SPIN]) >
                 2 * fabs(frames_signals(run->frames, 0)[DAMPER_SPIN]);
    bool cut = diagram_shows(diagram, SHOW_STEPS) && grows && run->params[DAMPER_GRAVITY] == 0;
    return cut && count > FRAMED_STEPS ? FRAMED_STEPS : count;
}

// All that either run reaches.
static struct box action(const struct diagram *diagram)
{
    enum { SAMPLES = 24 };
    double half = DAMPER_BASE_LENGTH / 2;
    struct box box = {{-half, 0}, {half, 0}};
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct arc arc = damper_swept(run, framed_count(diagram, run));
        for (int j = 0; j <= SAMPLES; j++)
            box_add(&box, arc_point(arc, (double)j / SAMPLES), 0);
        box_add(&box, DAMPER_PIN, damper_base_is_free(run) ? half : 0);
    }
    return box;
}

static bool has_ceiling(struct box box, struct camera panel)
{
    return box.high.y < DAMPER_WIDTH && panel.height >= 7;
}

static void frame(const struct diagram *diagram, struct camera *panel, struct box box)
{
    double top = has_ceiling(box, *panel) ? 1.5 + diagram_shows(diagram, SHOW_LABELS) : 0.2;
    struct camera clear = *panel;
    camera_frame(panel, box, (struct margins){1, 1, top, 0.2});
    camera_frame(&clear, box, (struct margins){1, STATE_COLUMNS, top, 0.2});
    if (diagram->run_count > 1 && panel->y == 1 && clear.scale >= 0.95 * panel->scale)
        *panel = clear;
}

static bool has_gauges(const struct diagram *diagram)
{
    return diagram_shows(diagram, SHOW_STEPS) || diagram_shows(diagram, SHOW_LIMIT);
}

// Gauges take rows from the bottom of a panel, while it can spare them.
static struct camera take_gauge(const struct diagram *diagram, struct camera *panel, int overlay,
                                int rows)
{
    struct camera gauge = *panel;
    bool fits = diagram_shows(diagram, overlay) && panel->height - rows >= LEAST_BAR_ROWS;
    gauge.height = fits ? rows : 0;
    panel->height -= gauge.height;
    gauge.y += panel->height;
    return gauge;
}

static void draw_run(struct diagram *diagram, const struct run_view *run, struct camera panel,
                     struct box box)
{
    struct drawing *drawing = &diagram->drawing;
    drawing->camera = take_gauge(diagram, &panel, SHOW_STEPS, DAMPER_STEPS_ROWS);
    if (drawing->camera.height > 0)
        damper_draw_steps(diagram, run);
    drawing->camera = take_gauge(diagram, &panel, SHOW_LIMIT, DAMPER_LIMIT_ROWS);
    if (drawing->camera.height > 0)
        damper_draw_limit(diagram, run);
    frame(diagram, &panel, box);
    drawing->camera = panel;
    damper_draw_guides(diagram, run);
    damper_draw_base(drawing, run, has_ceiling(box, panel));
    damper_draw_length(drawing, vec2_polar(DAMPER_REACH, run->signals[DAMPER_ANGLE]),
                       run_view_role(run, ROLE_BODY));
    damper_draw_hinge(drawing, run);
    damper_annotate(diagram, run);
}

// In the row above its panel, with the setting that differs if there is room for that.
static void draw_heading(struct diagram *diagram, const struct run_view *run, struct camera panel)
{
    struct drawing *drawing = &diagram->drawing;
    int clear = drawing->width - (panel.y == 1 ? CLOCK_COLUMNS : 0) - panel.x;
    int room = clear < panel.width ? clear : panel.width;
    struct buf name = {0};
    diagram_add_run_name(&name, diagram, run);
    const char *brief = diagram_run_name(diagram, run);
    int over = text_width(brief) - clear; // a long name moves left, out of the clock's way
    int x = over > 0 && over <= panel.x ? panel.x - over : panel.x;
    drawing_panel(drawing, x, panel.y - 1, panel.width, 1);
    drawing_caption(drawing, 0, 0, text_width(buf_text(&name)) <= room ? buf_text(&name) : brief,
                    run_view_role(run, ROLE_BODY));
    buf_free(&name);
}

// Side by side, unless one above the other is clearly larger. The ghost's is right of, or under,
// the other.
static void split(const struct diagram *diagram, struct box box, struct camera panels[2])
{
    struct camera whole = diagram->drawing.camera, beside = whole, above = whole;
    beside.width = (whole.width - 2) / 2;
    above.height = (whole.height - 1) / 2;
    frame(diagram, &beside, box);
    frame(diagram, &above, box);
    bool stacked = above.height > 2 * LEAST_BAR_ROWS && above.scale > 1.15 * beside.scale;
    // With rows to spare the headings go under the clock, where they have room to be whole.
    struct camera lower = beside;
    lower.y += CLOCK_ROWS;
    lower.height -= CLOCK_ROWS;
    frame(diagram, &lower, box);
    if (!has_gauges(diagram) && lower.scale >= 0.95 * beside.scale)
        beside = lower;
    panels[0] = panels[1] = stacked ? above : beside;
    if (stacked)
        panels[0].y += above.height + 1;
    else
        panels[0].x += whole.width - beside.width;
}

static void draw(struct diagram *diagram)
{
    struct box box = action(diagram);
    struct camera panels[2] = {diagram->drawing.camera};
    diagram->scale_bar = false;
    diagram->ghost_key = NULL;
    if (diagram->run_count > 1)
        split(diagram, box, panels);
    for (int i = 0; i < diagram->run_count; i++) {
        draw_heading(diagram, &diagram->runs[i], panels[i]);
        draw_run(diagram, &diagram->runs[i], panels[i], box);
    }
}

const struct scene_picture damper_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/damper/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_GOLD, BASIC_CYAN},
                 [ROLE_SECOND] = {HUE_BLUE, BASIC_TEXT},
                 [ROLE_LENGTH] = {HUE_TEAL, BASIC_GREEN}}},
};
