#include "scenes/damper/model.h"
#include "sim/diagram.h"

enum { TORQUE, SPIN, ANGLE, WEIGHT, LABELS };
static const char *const overlays[] = {"torque", "spin", "angle", "weight", "labels", NULL};

#define REACH (DAMPER_OFFSET + DAMPER_BAR_LENGTH / 2) // m, from the axle to the tip
#define HALF_BASE (DAMPER_BASE_LENGTH / 2)
#define LEAST_WIDTH 2.0 // columns: one row

static const vec2 axle = {0, 0};

static bool is_free(const struct run_view *run)
{
    return run->params[DAMPER_BASE] != 0;
}

static double bar_angle(const struct run_view *run)
{
    return run->signals[DAMPER_ANGLE];
}

// The angles that the bar has been through in its first `count` frames.
static struct arc swept(const struct run_view *run, int count)
{
    double low = INFINITY, high = -INFINITY;
    for (int frame = 0; frame < count; frame++) {
        double angle = frames_signals(run->frames, frame)[DAMPER_ANGLE];
        low = angle < low ? angle : low;
        high = angle > high ? angle : high;
    }
    if (high - low >= 2 * M_PI)
        return (struct arc){axle, REACH, 0, 2 * M_PI};
    return (struct arc){axle, REACH, low, high - low};
}

// Whether the bar's tip ever climbs clear of the base.
static bool rises(const struct run_view *run)
{
    for (int frame = 0; frame < run->frames->count; frame++)
        if (REACH * sin(frames_signals(run->frames, frame)[DAMPER_ANGLE]) > DAMPER_WIDTH)
            return true;
    return false;
}

static void frame_action(struct diagram *diagram)
{
    enum { SAMPLES = 24 };
    struct box box = {{-HALF_BASE, 0}, {HALF_BASE, 0}};
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct arc arc = swept(run, run->frames->count);
        for (int j = 0; j <= SAMPLES; j++)
            box_add(&box, arc_point(arc, (double)j / SAMPLES), 0);
        box_add(&box, axle, is_free(run) ? HALF_BASE : DAMPER_BAR_LENGTH - REACH);
    }
    camera_frame(&diagram->drawing.camera, box, (struct margins){2, 2, 0.3, 0.2});
}

// A bolted beam, under a hatched ceiling unless the bar would sweep through that.
static void draw_fixed_base(struct drawing *drawing, bool ceiling)
{
    double row = drawing_metres(drawing, 2), half = row * floor(DAMPER_WIDTH / 2 / row + 0.25);
    struct box beam = {{-HALF_BASE, -half}, {HALF_BASE, half}};
    if (ceiling)
        drawing_hatch(drawing, (struct box){{-HALF_BASE, half + row}, {HALF_BASE, half + row}}, "/",
                      0, ROLE_FRAME);
    drawing_hatch(drawing, beam, "=", 0, ROLE_FRAME);
    for (int side = -1; side <= 1; side += 2)
        drawing_mark(drawing, (vec2){side * (HALF_BASE - row / 2), 0}, "[x]", ROLE_FRAME);
}

// The same beam, with no bolts and no ceiling.
static void draw_free_base(struct drawing *drawing, const struct run_view *run)
{
    vec2 end = vec2_polar(HALF_BASE, run_view_pose(run, DAMPER_BODY_BASE).angle);
    if (run->ghost) {
        drawing_line(drawing, vec2_scale(end, -1), end, run_view_ink(run, ROLE_PLAIN));
        return;
    }
    drawing_add_bar(drawing, vec2_scale(end, -1), end,
                    fmax(DAMPER_WIDTH, drawing_metres(drawing, LEAST_WIDTH)));
    drawing_fill_with(drawing, '=', ROLE_PLAIN);
}

static void draw_bar(struct drawing *drawing, const struct run_view *run)
{
    drawing_add_bar(drawing, vec2_polar(REACH - DAMPER_BAR_LENGTH, bar_angle(run)),
                    vec2_polar(REACH, bar_angle(run)),
                    fmax(DAMPER_WIDTH, drawing_metres(drawing, LEAST_WIDTH)));
    drawing_fill(drawing, run_view_role(run, ROLE_BODY));
}

static void draw_angle(struct diagram *diagram)
{
    diagram_line(diagram, (vec2){HALF_BASE, 0}, (vec2){REACH + 0.1, 0}, NULL, ROLE_GUIDE);
    diagram_angle(diagram, (struct arc){axle, 0.5, 0, fmod(bar_angle(diagram->now), 2 * M_PI)},
                  "angle", ROLE_GUIDE);
}

// Arrows start at the bar's edge and lead away from it.
static void draw_turn(struct diagram *diagram, double radius, double angle, double share,
                      const char *name, enum role role)
{
    double gap = fmax(DAMPER_WIDTH / 2, drawing_metres(&diagram->drawing, 1)) / radius;
    double sweep = share * fmin(1.3 * diagram_arrow_length(diagram) / radius, 1.6);
    diagram_turn(diagram,
                 (struct arc){axle, radius, angle + copysign(gap, share) + sweep / 2, sweep}, name,
                 role);
}

static void draw_arrows(struct diagram *diagram)
{
    const struct run_view *now = diagram->now;
    if (diagram_shows(diagram, TORQUE)) {
        double share = diagram_share(diagram, DAMPER_TORQUE);
        draw_turn(diagram, 0.75, bar_angle(now), share, "torque", ROLE_FORCE);
        if (is_free(now))
            draw_turn(diagram, 0.75, run_view_pose(now, DAMPER_BODY_BASE).angle + M_PI, -share,
                      "reaction", ROLE_FORCE);
    }
    if (diagram_shows(diagram, SPIN))
        draw_turn(diagram, 1.15, bar_angle(now), diagram_share(diagram, DAMPER_SPIN), "spin",
                  ROLE_GOOD);
    if (diagram_shows(diagram, WEIGHT) && now->params[DAMPER_GRAVITY] != 0) {
        double length = copysign(0.8 * diagram_arrow_length(diagram), now->params[DAMPER_GRAVITY]);
        diagram_arrow(diagram, run_view_pose(now, DAMPER_BODY_BAR).position, (vec2){0, -length},
                      "weight", ROLE_FORCE);
    }
}

static void name_parts(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    vec2 end = vec2_polar(-HALF_BASE, run_view_pose(diagram->now, DAMPER_BODY_BASE).angle);
    vec2 tip = vec2_polar(REACH, bar_angle(diagram->now));
    drawing_label(drawing, axle, (vec2){0, 1}, "damper", ROLE_STRONG);
    drawing_label(drawing, end, end, "base", ROLE_PLAIN);
    drawing_label(drawing, tip, tip, "bar", ROLE_BODY);
}

static void draw(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    frame_action(diagram);
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        struct ink trail = run_view_ink(run, ROLE_FRAME);
        drawing_arc(drawing, swept(run, run->frame + 1), trail);
        if (is_free(run))
            draw_free_base(drawing, run);
        else if (!run->ghost)
            draw_fixed_base(drawing, !rises(run));
    }
    if (diagram_shows(diagram, LABELS))
        name_parts(diagram);
    if (diagram_shows(diagram, ANGLE))
        draw_angle(diagram);
    for (int i = 0; i < diagram->run_count; i++)
        draw_bar(drawing, &diagram->runs[i]);
    draw_arrows(diagram);
    drawing_mark(drawing, axle, "(O)", ROLE_STRONG);
}

const struct scene_picture damper_picture = {
    .overlays = overlays,
    .draw = draw,
    .palette = {{[ROLE_BODY] = {HUE_GOLD, BASIC_CYAN},
                 [ROLE_SECOND] = {HUE_BLUE, BASIC_TEXT},
                 [ROLE_LENGTH] = {HUE_BLUE, BASIC_TEXT}}},
};
