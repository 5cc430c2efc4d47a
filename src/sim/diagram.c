#include "sim/diagram.h"

// Framing looks at about this many frames of a frames, and a trail at about so many a column.
enum { FRAMING_SAMPLES = 100, TRAIL_SAMPLES = 6 };

// In a blow-up the speed grows by a steady factor a frame, which no steady force keeps up.
#define RUNAWAY_GROWTH 1.05

#define LEAST_ARROW 1.5 // columns

static double speed_at(const struct frames *frames, int frame)
{
    return vec2_length(frames_pose(frames, frame, 0).velocity);
}

static int count_calm(const struct frames *frames)
{
    int count = frames->count;
    while (count > 1 &&
           !(speed_at(frames, count - 1) <= RUNAWAY_GROWTH * speed_at(frames, count - 2)))
        count--;
    return count;
}

struct run_view run_view_at(const struct frames *frames, double time, bool ghost)
{
    int frame = frames_index_at(frames, time);
    return (struct run_view){.frames = frames,
                             .frame = frame,
                             .params = frames->setup.params,
                             .constants = frames->constants,
                             .signals = frames_signals(frames, frame),
                             .calm = count_calm(frames),
                             .ghost = ghost};
}

struct pose run_view_pose(const struct run_view *run, int body)
{
    return frames_pose(run->frames, run->frame, body);
}

double run_view_spin(const struct run_view *run, int body)
{
    if (run->frame == 0)
        return 0;
    double turned =
        run_view_pose(run, body).angle - frames_pose(run->frames, run->frame - 1, body).angle;
    return turned /
           (frames_time(run->frames, run->frame) - frames_time(run->frames, run->frame - 1));
}

enum role run_view_role(const struct run_view *run, enum role role)
{
    return run->ghost ? ROLE_GHOST : role;
}

struct ink run_view_ink(const struct run_view *run, enum role role)
{
    return (struct ink){run->ghost ? STROKE_DOTTED : STROKE_SOLID, run_view_role(run, role)};
}

int run_view_stride(const struct run_view *run)
{
    return run->calm / FRAMING_SAMPLES + 1;
}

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

static void trail_from(struct diagram *diagram, const struct run_view *run, locate_fn *locate,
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
    trail_from(diagram, run, locate, 0, role);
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
    trail_from(diagram, run, locate, older, role);
}

bool diagram_shows(const struct diagram *diagram, int overlay)
{
    return diagram->overlays >> overlay & 1;
}

double diagram_compress(double value, double peak)
{
    return peak > 0 ? copysign(cbrt(fmin(fabs(value) / peak, 1)), value) : 0;
}

double diagram_share(const struct diagram *diagram, int signal)
{
    double peak = 0;
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        for (int frame = 0; frame < run->calm; frame += run_view_stride(run))
            peak = fmax(peak, fabs(frames_signals(run->frames, frame)[signal]));
    }
    double value = diagram->now->signals[signal];
    return diagram_compress(value, fmax(peak, fabs(value)));
}

double diagram_arrow_length(const struct diagram *diagram)
{
    struct camera panel = diagram->drawing.camera;
    return drawing_metres(&diagram->drawing, 4 + fmin(panel.width / 10.0, panel.height / 2.5));
}

void diagram_arrow(struct diagram *diagram, vec2 from, vec2 along, const char *name, enum role role)
{
    double columns = vec2_length(along) * diagram->drawing.camera.scale;
    if (!(columns >= LEAST_ARROW))
        return;
    drawing_arrow(&diagram->drawing, from, vec2_add(from, along), role);
    vec2 head = vec2_add(from, vec2_scale(along, 1 - 1 / columns)); // just short of the tip
    if (name)
        drawing_label(&diagram->drawing, head, along, name, role);
}

static void label_arc(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    vec2 middle = arc_point(arc, 0.5);
    drawing_label(&diagram->drawing, middle, vec2_sub(middle, arc.centre), name, role);
}

void diagram_turn(struct diagram *diagram, struct arc arc, const char *name, enum role role)
{
    if (!(fabs(arc.sweep) * arc.radius * diagram->drawing.camera.scale >= LEAST_ARROW))
        return;
    arc.from -= arc.sweep / 2;
    drawing_curved_arrow(&diagram->drawing, arc, role);
    if (name)
        label_arc(diagram, arc, name, role);
}

void diagram_angle(struct diagram *diagram, struct arc arc, const char *name)
{
    drawing_arc(&diagram->drawing, arc, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    label_arc(diagram, arc, name, ROLE_GUIDE);
}

void diagram_guide(struct diagram *diagram, vec2 from, vec2 to, const char *name)
{
    // Dashes would break up the shape of a slanting line.
    bool square = from.x == to.x || from.y == to.y;
    drawing_line(&diagram->drawing, from, to,
                 (struct ink){square ? STROKE_DASHED : STROKE_SOLID, ROLE_GUIDE});
    if (name)
        drawing_label(&diagram->drawing, vec2_scale(vec2_add(from, to), 0.5),
                      vec2_left(vec2_sub(to, from)), name, ROLE_GUIDE);
}
