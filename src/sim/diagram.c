#include "sim/diagram.h"

#include "sim/param.h"
#include "typeset/prose.h"

#include <stdio.h>
#include <string.h>

enum { TRAIL_SAMPLES = 6 }; // frames that a trail looks at, for each column of the pane

#define LEAST_ARROW 1.5 // columns

void diagram_cover(const struct diagram *diagram, locate_fn *locate, double radius, struct box *box)
{
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        for (int frame = 0; frame < run->calm; frame += run_view_stride(run))
            box_add(box, locate(run->frames, frame), radius);
        box_add(box, locate(run->frames, run->calm - 1), radius);
    }
}

static int trail_stride(const struct diagram *diagram, const struct run_view *run)
{
    return run->frames->count / (TRAIL_SAMPLES * diagram->drawing.camera.width + 1) + 1;
}

void diagram_trail_from(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                        int first, enum role role)
{
    struct drawing *drawing = &diagram->drawing;
    drawing_start_path(drawing, run_view_ink(run, role));
    for (int frame = first; frame < run->frame; frame += trail_stride(diagram, run))
        drawing_path_to(drawing, locate(run->frames, frame));
    drawing_path_to(drawing, locate(run->frames, run->frame));
}

void diagram_trail(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                   enum role role)
{
    diagram_trail_from(diagram, run, locate, 0, role);
}

// The old end goes a whole piece at a time, so that the rest stays in place between frames.
void diagram_short_trail(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
                         enum role role)
{
    const double piece = 0.15; // s
    double since = (floor(frames_time(run->frames, run->frame) / piece) - 1) * piece;
    int older = run->frame;
    while (older > 0 && frames_time(run->frames, older) > since)
        older--;
    diagram_trail_from(diagram, run, locate, older, role);
}

bool diagram_shows(const struct diagram *diagram, int overlay)
{
    return diagram->overlays >> overlay & 1;
}

double diagram_compress(double value, double peak)
{
    return peak > 0 ? copysign(cbrt(fmin(fabs(value) / peak, 1)), value) : 0;
}

double diagram_peak(const struct diagram *diagram, int signal)
{
    double peak = 0;
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        for (int frame = 0; frame < run->calm; frame += run_view_stride(run))
            peak = fmax(peak, fabs(frames_signals(run->frames, frame)[signal]));
    }
    return fmax(peak, fabs(diagram->now->signals[signal]));
}

double diagram_share(const struct diagram *diagram, int signal)
{
    return diagram_compress(diagram->now->signals[signal], diagram_peak(diagram, signal));
}

const char *diagram_run_name(const struct diagram *diagram, const struct run_view *run)
{
    return run->ghost ? diagram->ghost_name : "now";
}

void diagram_add_run_name(struct buf *out, const struct diagram *diagram,
                          const struct run_view *run)
{
    if (diagram->run_count == 1)
        return;
    const struct scene *scene = run->frames->setup.scene;
    buf_add(out, diagram_run_name(diagram, run));
    int differing = 0, last = 0;
    for (int i = 0; i < scene->param_count; i++)
        if (diagram->runs[0].params[i] != diagram->runs[1].params[i]) {
            differing++;
            last = i;
        }
    // Any other ghost's settings may be a secret.
    if (differing == 1 && !diagram->to_match)
        buf_addf(out, ": %s %s", scene->params[last].is.name,
                 param_text(&scene->params[last], run->params[last]).text);
}

double diagram_arrow_length(const struct diagram *diagram)
{
    struct camera panel = diagram->drawing.camera;
    return drawing_metres(&diagram->drawing, 4 + fmin(panel.width / 10.0, panel.height / 2.5));
}

struct shape_text {
    char text[SHAPE_TEXT_SIZE];
};

static struct shape_text spell(struct diagram *diagram, const char *name, enum role role)
{
    struct buf text = {0};
    struct shape_text spelled;
    prose_add_linear(&text, (struct prose){.text = name}, diagram->unicode);
    snprintf(spelled.text, sizeof spelled.text, "%s", buf_text(&text));
    buf_free(&text);
    if (diagram->symbols && role != ROLE_GHOST)
        symbol_roles_add(diagram->symbols, name, role);
    return spelled;
}

void diagram_label(struct diagram *diagram, vec2 at, vec2 side, const char *name, enum role role)
{
    if (name)
        drawing_label(&diagram->drawing, at, side, spell(diagram, name, role).text, role);
}

void diagram_mark(struct diagram *diagram, vec2 at, const char *name, enum role role)
{
    drawing_mark(&diagram->drawing, at, spell(diagram, name, role).text, role);
}

void diagram_caption(struct diagram *diagram, int column, int row, const char *name, enum role role)
{
    drawing_caption(&diagram->drawing, column, row, spell(diagram, name, role).text, role);
}

// Its symbol keeps its colour in the text while it is too short to draw.
static bool is_too_short(struct diagram *diagram, double length, const char *name, enum role role)
{
    if (length * diagram->drawing.camera.scale >= LEAST_ARROW)
        return false;
    if (name && diagram->symbols)
        spell(diagram, name, role);
    return true;
}

void diagram_arrow(struct diagram *diagram, vec2 from, vec2 along, const char *name, enum role role)
{
    if (is_too_short(diagram, vec2_length(along), name, role))
        return;
    double columns = vec2_length(along) * diagram->drawing.camera.scale;
    drawing_arrow(&diagram->drawing, from, vec2_add(from, along), role);
    vec2 head = vec2_add(from, vec2_scale(along, 1 - 1 / columns)); // just short of the tip
    diagram_label(diagram, head, along, name, role);
}

static void label_arc(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    vec2 middle = arc_point(arc, 0.5);
    diagram_label(diagram, middle, vec2_sub(middle, arc.centre), name, role);
}

void diagram_turn(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    if (is_too_short(diagram, fabs(arc.sweep) * arc.radius, name, role))
        return;
    arc.from -= arc.sweep / 2;
    drawing_curved_arrow(&diagram->drawing, arc, role);
    label_arc(diagram, arc, name, role);
}

void diagram_angle(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    drawing_arc(&diagram->drawing, arc, (struct ink){STROKE_SOLID, role});
    label_arc(diagram, arc, name, role);
}

void diagram_line(struct diagram *diagram, vec2 from, vec2 to, const char *name, enum role role)
{
    // Dashes would break up the shape of a slanting line.
    bool square = from.x == to.x || from.y == to.y;
    drawing_line(&diagram->drawing, from, to,
                 (struct ink){square ? STROKE_DASHED : STROKE_SOLID, role});
    diagram_label(diagram, vec2_scale(vec2_add(from, to), 0.5), vec2_left(vec2_sub(to, from)), name,
                  role);
}

void diagram_handle(struct diagram *diagram, vec2 at, int x_param, int y_param)
{
    const struct picture_handle *held = diagram->held;
    struct camera *camera = &diagram->drawing.camera;
    if (held && held->camera.width == camera->width && held->camera.height == camera->height)
        *camera = held->camera;
    diagram->handle = (struct picture_handle){true, *camera, at, x_param, y_param};
}
