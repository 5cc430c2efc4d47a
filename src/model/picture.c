// A model's `draw` lines. Thin shapes share a panel with their ghost, and bulky ones do not.
#include "base/mem.h"
#include "base/text.h"
#include "model/framing.h"
#include "model/units.h"

enum {
    ROOMY = 13,           // rows, with which a lower panel's heading gets one to itself
    TRAIL_SAMPLES = 6,    // frames that a trail looks at, for each column of the panel
    WHOLE_SAMPLES = 1000, // for a whole one, of which the panel may show a small part
};

static const struct model *model_of(const struct run_view *run)
{
    return run->frames->setup.scene->context;
}

static void draw_trail(struct diagram *diagram, const struct run_view *run,
                       const struct model_shape *trail, const double *now)
{
    struct drawing *drawing = &diagram->drawing;
    double since = frames_time(run->frames, run->frame) - sketch_trail_length(&trail->sketch, now);
    int stride = run->frames->count / (TRAIL_SAMPLES * drawing->camera.width + 1) + 1;
    bool whole = trail->sketch.whole;
    int end = whole ? run->frames->count : run->frame;
    stride = whole ? run->frames->count / WHOLE_SAMPLES + 1 : stride;
    drawing_start_path(drawing, (struct ink){run->ghost ? STROKE_DOTTED
                                             : whole    ? STROKE_SOLID
                                                        : STROKE_FAINT,
                                             run_view_role(run, trail->role)});
    for (int frame = frames_index_at(run->frames, since) / stride * stride; frame < end;
         frame += stride) {
        double values[MODEL_MAX_DEFINITIONS];
        model_values(run->frames, frame, values);
        bool shown = model_shape_shows(diagram, trail, values);
        drawing_path_to(drawing, shown ? sketch_point(&trail->sketch, values) : (vec2){NAN, NAN});
    }
    if (!whole)
        drawing_path_to(drawing, sketch_point(&trail->sketch, now));
}

static bool is_backdrop(const struct model_shape *shape)
{
    return shape->sketch.kind == SKETCH_TRAIL || shape->sketch.kind == SKETCH_GROUND;
}

// A ghost that shares the panel is only its bodies and their trails.
static bool is_left_out(const struct model_shape *shape)
{
    enum sketch_kind kind = shape->sketch.kind;
    if (kind == SKETCH_LINE)
        return shape->sketch.dashed || shape->overlay >= 0;
    return kind == SKETCH_ARROW || kind == SKETCH_TURN || kind == SKETCH_ARC ||
           kind == SKETCH_LABEL;
}

static void draw_shapes(struct diagram *diagram, const struct run_view *run, bool backdrop,
                        bool shared)
{
    const struct model *model = model_of(run);
    double values[MODEL_MAX_DEFINITIONS];
    model_values(run->frames, run->frame, values);
    for (int i = 0; i < model->shape_count; i++) {
        struct model_shape shape = model->shapes[i];
        if (is_backdrop(&shape) != backdrop || !model_shape_shows(diagram, &shape, values) ||
            (shared && run->ghost && is_left_out(&shape)))
            continue;
        if (shared && run->ghost)
            shape.sketch.label = NULL;
        if (shape.sketch.kind == SKETCH_TRAIL)
            draw_trail(diagram, run, &shape, values);
        else
            sketch_draw(&shape.sketch, values, run_view_role(run, shape.role), diagram);
    }
}

static void draw_together(struct diagram *diagram, const struct model_framing *framing)
{
    model_frame(diagram, framing, diagram->now, &diagram->drawing.camera);
    for (int backdrop = 1; backdrop >= 0; backdrop--)
        for (int i = 0; i < diagram->run_count; i++)
            draw_shapes(diagram, &diagram->runs[i], backdrop, true);
}

// In that row of the pane, with the setting that differs if there is room for that. Where it shares
// the row with its run, it keeps to the right.
static void draw_heading(struct diagram *diagram, const struct run_view *run, struct camera panel,
                         int row)
{
    struct drawing *drawing = &diagram->drawing;
    int clear = drawing->width - (row == 0 ? CLOCK_COLUMNS : 0) - panel.x;
    bool shared = row == panel.y;
    struct buf name = {0};
    diagram_add_run_name(&name, diagram, run);
    bool fits =
        !shared && text_width(buf_text(&name)) <= (clear < panel.width ? clear : panel.width);
    drawing_panel(drawing, panel.x, row, panel.width, 1);
    drawing_caption(drawing, shared ? -1 : 0, 0,
                    fits ? buf_text(&name) : diagram_run_name(diagram, run),
                    run_view_role(run, ROLE_BODY));
    buf_free(&name);
}

// Whichever way shows them larger. The ghost's panel is right of, or under, the other.
static void draw_apart(struct diagram *diagram, const struct model_framing *framing)
{
    struct camera whole = diagram->drawing.camera, beside = whole, above = whole;
    beside.width = whole.width > 2 ? (whole.width - 2) / 2 : 0;
    int gap = whole.height >= ROOMY;
    above.height = (whole.height - gap) / 2;
    model_frame(diagram, framing, diagram->now, &beside);
    model_frame(diagram, framing, diagram->now, &above);
    bool stacked = above.scale > beside.scale;
    diagram->scale_bar = false;
    diagram->ghost_key = NULL;
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct camera panel = stacked ? above : beside;
        panel.y += run->ghost && stacked ? above.height + gap : 0;
        panel.x += run->ghost && !stacked ? whole.width - beside.width : 0;
        draw_heading(diagram, run, panel, panel.y - (run->ghost && stacked ? gap : 1));
        model_frame(diagram, framing, run, &panel);
        diagram->drawing.camera = panel;
        draw_shapes(diagram, run, true, false);
        draw_shapes(diagram, run, false, false);
    }
}

static void draw(struct diagram *diagram)
{
    const struct model *model = model_of(diagram->now);
    struct model_framing framing = model_framing(diagram);
    diagram->scale_bar = model->to_scale;
    if (diagram->run_count == 1 || !model_ghost_is_apart(model))
        draw_together(diagram, &framing);
    else
        draw_apart(diagram, &framing);
}

void model_add_picture(struct model *model)
{
    model->picture = (struct scene_picture){
        .overlays = model->overlays, .draw = draw, .blank = model->shape_count == 0};
    model->to_scale = model_is_to_scale(model);
    model->scene.picture = &model->picture;
}
