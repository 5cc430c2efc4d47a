#include "model/framing.h"

enum { SAMPLES = 100 }; // of a run

// Over the second half of a run, a steady force makes the distance 4 times as great.
static const double RUNAWAY = 20;
static const double ARROW_REACH = 0.4; // of the size of a mechanism, beyond it
static const double LEFT_BEHIND = 2;   // times the spans of a mechanism and its scenery
static const double LEAST_SPAN = 10;   // columns, of a mechanism, before the camera follows it
static const double MOST_SHARE = 0.4;  // of the panel that it may then span, along the way it goes

static const struct model *model_of(const struct diagram *diagram)
{
    return diagram->now->frames->setup.scene->context;
}

bool model_shape_shows(const struct diagram *diagram, const struct model_shape *shape,
                       const double *values)
{
    return (shape->overlay < 0 || diagram_shows(diagram, shape->overlay)) &&
           (!shape->when || expr_is_true(expr_value(shape->when, values)));
}

static bool has(const struct model *model, enum sketch_kind kind)
{
    for (int i = 0; i < model->shape_count; i++)
        if (model->shapes[i].sketch.kind == kind)
            return true;
    return false;
}

static bool is_bulky(const struct model *model)
{
    return has(model, SKETCH_SPRING) || has(model, SKETCH_DAMPER) || has(model, SKETCH_BOX);
}

static bool has_mechanism(const struct model *model)
{
    return has(model, SKETCH_ROD) || is_bulky(model);
}

bool model_ghost_is_apart(const struct model *model)
{
    if (model->ghost != GHOST_AS_SUITS)
        return model->ghost == GHOST_APART;
    return is_bulky(model) || (has(model, SKETCH_CIRCLE) && !has(model, SKETCH_TRAIL));
}

bool model_shows_paths(const struct model *model)
{
    return has(model, SKETCH_TRAIL) && !has_mechanism(model);
}

static struct box join(struct box a, struct box b)
{
    return (struct box){{fmin(a.low.x, b.low.x), fmin(a.low.y, b.low.y)},
                        {fmax(a.high.x, b.high.x), fmax(a.high.y, b.high.y)}};
}

static vec2 size_of(struct box box)
{
    return (vec2){fmax(box.high.x - box.low.x, 0), fmax(box.high.y - box.low.y, 0)};
}

// An arrow can be any length, so beside a mechanism only so much of it is framed.
static struct box trim_arrows(struct box arrows, struct box bodies)
{
    double reach = ARROW_REACH * fmax(size_of(bodies).x, size_of(bodies).y);
    return (struct box){
        {fmax(arrows.low.x, bodies.low.x - reach), fmax(arrows.low.y, bodies.low.y - reach)},
        {fmin(arrows.high.x, bodies.high.x + reach), fmin(arrows.high.y, bodies.high.y + reach)}};
}

// The ground is left out, since it goes wherever the camera does.
static bool is_scenery(const struct model *model, const struct sketch *sketch)
{
    for (int i = 0; i < SKETCH_NUMBERS && sketch->numbers[i]; i++)
        for (int k = 0; k < sketch->numbers[i]->count; k++) {
            const struct expr_node *node = &sketch->numbers[i]->nodes[k];
            if (node->op == EXPR_NAME && model->definitions[node->slot].kind > DEFINED_CONSTANT)
                return false;
        }
    return sketch->kind != SKETCH_GROUND;
}

static struct box box_at(const struct diagram *diagram, const struct frames *frames, int frame,
                         enum framed_shapes which)
{
    const struct model *model = model_of(diagram);
    double values[MODEL_MAX_DEFINITIONS];
    struct box bodies = BOX_EMPTY, arrows = BOX_EMPTY;
    model_values(frames, frame, values);
    for (int i = 0; i < model->shape_count; i++) {
        const struct sketch *sketch = &model->shapes[i].sketch;
        if ((which == FRAMED_ALL || is_scenery(model, sketch) == (which == FRAMED_SCENERY)) &&
            model_shape_shows(diagram, &model->shapes[i], values))
            sketch_cover(sketch, values, sketch->kind == SKETCH_ARROW ? &arrows : &bodies);
    }
    return join(bodies, has_mechanism(model) ? trim_arrows(arrows, bodies) : arrows);
}

static bool runs_away(struct box earlier, struct box later)
{
    double span = vec2_length(size_of(earlier));
    return span > 0 && vec2_length(size_of(later)) > RUNAWAY * span;
}

// Unevenly spaced, or they could all fall at one point of a swing.
static int sample(const struct frames *frames, int i, int last)
{
    const double golden = 0.618034;
    double early = i < last && last < frames->count - 1 ? fmod(i * golden, 1) : 0;
    return (int)((frames->count - 1) * (i - early) / last);
}

static void add_run(const struct diagram *diagram, const struct frames *frames,
                    struct model_framing *framing)
{
    struct box at[SAMPLES + 1], so_far[SAMPLES + 1];
    int last = frames->count > SAMPLES ? SAMPLES : frames->count - 1;
    at[0] = so_far[0] = box_at(diagram, frames, 0, framing->followed);
    for (int i = 1; i <= last; i++) {
        at[i] = box_at(diagram, frames, sample(frames, i, last), framing->followed);
        so_far[i] = join(so_far[i - 1], at[i]);
    }
    while (last > 0 && runs_away(so_far[last / 2], so_far[last]))
        last--;
    framing->whole = join(framing->whole, so_far[last]);
    for (int i = 0; i <= last; i++)
        framing->size = (vec2){fmax(framing->size.x, size_of(at[i]).x),
                               fmax(framing->size.y, size_of(at[i]).y)};
}

static struct model_framing framing_of(const struct diagram *diagram, enum framed_shapes followed)
{
    const struct model *model = model_of(diagram);
    struct model_framing framing = {
        .whole = BOX_EMPTY,
        .followed = followed,
        .follows = has_mechanism(model),
        .margins = {1.5, 1.5, 0.3, has(model, SKETCH_GROUND) ? 1 : 0.3}};
    for (int i = 0; i < diagram->run_count && !model->view.numbers[0]; i++)
        add_run(diagram, diagram->runs[i].frames, &framing);
    return framing;
}

// A car that leaves a bump far behind is followed without it.
struct model_framing model_framing(const struct diagram *diagram)
{
    struct model_framing all = framing_of(diagram, FRAMED_ALL);
    struct box scenery = box_at(diagram, diagram->now->frames, 0, FRAMED_SCENERY);
    if (!all.follows || !(scenery.low.x <= scenery.high.x))
        return all;
    struct model_framing moving = framing_of(diagram, FRAMED_MOVING);
    moving.whole = all.whole;
    double span = vec2_length(size_of(scenery)) + vec2_length(moving.size);
    return vec2_length(all.size) > LEFT_BEHIND * span ? moving : all;
}

// Along one axis. The camera moves half a panel at a time, so that the motion can still be seen.
static double centre_of_page(struct range whole, struct range now, double span)
{
    if (whole.high - whole.low <= span || !(now.low <= now.high))
        return (whole.low + whole.high) / 2;
    return round((now.low + now.high) / span) * span / 2;
}

static double scale_to_follow(const struct model_framing *framing, const struct camera *panel)
{
    vec2 size = framing->size, room = {panel->width, (panel->height - 1) * CELL_ASPECT};
    bool climbs = size_of(framing->whole).y > 2 * size.y;
    double wanted = fmax(LEAST_SPAN, room.x / 4) / fmax(size.x, size.y);
    double down = climbs ? MOST_SHARE * room.y / size.y : room.y / size_of(framing->whole).y;
    return fmin(wanted, fmin(MOST_SHARE * room.x / size.x, down));
}

static void aim(const struct diagram *diagram, const struct model_framing *framing,
                const struct run_view *run, struct camera *panel)
{
    const struct model *model = model_of(diagram);
    struct box whole = framing->whole;
    if (model->view.numbers[0]) {
        double values[MODEL_MAX_DEFINITIONS];
        model_values(run->frames, run->frame, values);
        sketch_cover(&model->view, values, &whole);
        camera_frame(panel, whole, (struct margins){0.5, 0.5, 0.5, 0.5});
        return;
    }
    camera_frame(panel, whole, framing->margins);
    double scale = scale_to_follow(framing, panel);
    if (!framing->follows || panel->scale >= scale)
        return;
    struct box now = box_at(diagram, run->frames, run->frame, framing->followed);
    vec2 centre = {centre_of_page((struct range){whole.low.x, whole.high.x},
                                  (struct range){now.low.x, now.high.x}, panel->width / scale),
                   centre_of_page((struct range){whole.low.y, whole.high.y},
                                  (struct range){now.low.y, now.high.y},
                                  panel->height * CELL_ASPECT / scale)};
    camera_centre(panel, centre, scale, framing->margins);
}

// The ground is put between two rows, or a low box that stands on it would share its row.
void model_frame(const struct diagram *diagram, const struct model_framing *framing,
                 const struct run_view *run, struct camera *panel)
{
    const struct model *model = model_of(diagram);
    aim(diagram, framing, run, panel);
    for (int i = 0; i < model->shape_count; i++) {
        const struct sketch *sketch = &model->shapes[i].sketch;
        if (sketch->kind != SKETCH_GROUND)
            continue;
        double values[MODEL_MAX_DEFINITIONS];
        model_values(run->frames, 0, values);
        double row = camera_cell(panel, (vec2){0, expr_value(sketch->numbers[0], values)}).y;
        if (isfinite(row))
            panel->origin.y += fmin(round(row), fmax(panel->height - 1, floor(row))) - row;
        return;
    }
}
