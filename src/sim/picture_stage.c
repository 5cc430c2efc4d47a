#include "sim/picture_stage.h"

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

struct take take_at(const struct frames *frames, double time, bool ghost)
{
    int frame = frames_index_at(frames, time);
    return (struct take){.frames = frames,
                         .frame = frame,
                         .params = frames->setup.params,
                         .constants = frames->constants,
                         .signals = frames_signals(frames, frame),
                         .calm = count_calm(frames),
                         .ghost = ghost};
}

struct pose take_pose(const struct take *take, int body)
{
    return frames_pose(take->frames, take->frame, body);
}

double take_spin(const struct take *take, int body)
{
    if (take->frame == 0)
        return 0;
    double turned =
        take_pose(take, body).angle - frames_pose(take->frames, take->frame - 1, body).angle;
    return turned /
           (frames_time(take->frames, take->frame) - frames_time(take->frames, take->frame - 1));
}

enum role take_role(const struct take *take, enum role role)
{
    return take->ghost ? ROLE_GHOST : role;
}

struct ink take_ink(const struct take *take, enum role role)
{
    return (struct ink){take->ghost ? STROKE_DOTTED : STROKE_SOLID, take_role(take, role)};
}

int take_stride(const struct take *take)
{
    return take->calm / FRAMING_SAMPLES + 1;
}

void stage_cover(const struct stage *stage, locate_fn *locate, double radius, struct box *box)
{
    for (int i = 0; i < stage->take_count; i++) {
        const struct take *take = &stage->takes[i];
        for (int frame = 0; frame < take->calm; frame += take_stride(take))
            box_add(box, locate(take->frames, frame), radius);
        box_add(box, locate(take->frames, take->calm - 1), radius);
    }
}

static int trail_stride(const struct stage *stage, const struct take *take)
{
    return take->frames->count / (TRAIL_SAMPLES * stage->canvas.grid.width + 1) + 1;
}

static void trail_from(struct stage *stage, const struct take *take, locate_fn *locate, int first,
                       enum role role)
{
    struct canvas *canvas = &stage->canvas;
    struct pen pen = canvas_pen(canvas, take_ink(take, role));
    for (int frame = first; frame < take->frame; frame += trail_stride(stage, take))
        pen_to(&pen, canvas_cell(canvas, locate(take->frames, frame)));
    pen_to(&pen, canvas_cell(canvas, locate(take->frames, take->frame)));
}

void stage_trail(struct stage *stage, const struct take *take, locate_fn *locate, enum role role)
{
    trail_from(stage, take, locate, 0, role);
}

// The old end goes a whole piece at a time, so that the rest stays in place between frames.
void stage_short_trail(struct stage *stage, const struct take *take, locate_fn *locate,
                       enum role role)
{
    const double piece = 0.15; // s
    double since = (floor(frames_time(take->frames, take->frame) / piece) - 1) * piece;
    int older = take->frame;
    while (older > 0 && frames_time(take->frames, older) > since)
        older--;
    trail_from(stage, take, locate, older, role);
}

bool stage_shows(const struct stage *stage, int overlay)
{
    return stage->overlays >> overlay & 1;
}

double stage_compress(double value, double peak)
{
    return peak > 0 ? copysign(cbrt(fmin(fabs(value) / peak, 1)), value) : 0;
}

double stage_share(const struct stage *stage, int signal)
{
    double peak = 0;
    for (int i = 0; i < stage->take_count; i++) {
        const struct take *take = &stage->takes[i];
        for (int frame = 0; frame < take->calm; frame += take_stride(take))
            peak = fmax(peak, fabs(frames_signals(take->frames, frame)[signal]));
    }
    double value = stage->now->signals[signal];
    return stage_compress(value, fmax(peak, fabs(value)));
}

double stage_arrow_length(const struct stage *stage)
{
    struct grid grid = stage->canvas.grid;
    return canvas_columns(&stage->canvas, 4 + fmin(grid.width / 10.0, grid.height / 2.5));
}

void stage_arrow(struct stage *stage, vec2 from, vec2 along, const char *name, enum role role)
{
    double columns = vec2_length(along) * stage->canvas.scale;
    if (!(columns >= LEAST_ARROW))
        return;
    canvas_arrow(&stage->canvas, from, vec2_add(from, along), role);
    vec2 head = vec2_add(from, vec2_scale(along, 1 - 1 / columns)); // just short of the tip
    if (name)
        canvas_label(&stage->canvas, head, along, name, role);
}

static void label_arc(struct stage *stage, struct arc arc, const char *name, enum role role)
{
    vec2 middle = arc_point(arc, 0.5);
    canvas_label(&stage->canvas, middle, vec2_sub(middle, arc.centre), name, role);
}

void stage_turn(struct stage *stage, struct arc arc, const char *name, enum role role)
{
    if (!(fabs(arc.sweep) * arc.radius * stage->canvas.scale >= LEAST_ARROW))
        return;
    arc.from -= arc.sweep / 2;
    canvas_curved_arrow(&stage->canvas, arc, role);
    if (name)
        label_arc(stage, arc, name, role);
}

void stage_angle(struct stage *stage, struct arc arc, const char *name)
{
    canvas_arc(&stage->canvas, arc, (struct ink){STROKE_SOLID, ROLE_GUIDE});
    label_arc(stage, arc, name, ROLE_GUIDE);
}

void stage_guide(struct stage *stage, vec2 from, vec2 to, const char *name)
{
    // Dashes would break up the shape of a slanting line.
    bool square = from.x == to.x || from.y == to.y;
    canvas_line(&stage->canvas, from, to,
                (struct ink){square ? STROKE_DASHED : STROKE_SOLID, ROLE_GUIDE});
    if (name)
        canvas_label(&stage->canvas, vec2_scale(vec2_add(from, to), 0.5),
                     vec2_left(vec2_sub(to, from)), name, ROLE_GUIDE);
}
