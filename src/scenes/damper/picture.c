#include "scenes/damper/model.h"
#include "sim/picture_stage.h"

enum { TORQUE, SPIN, ANGLE, WEIGHT, LABELS };
static const char *const overlays[] = {"torque", "spin", "angle", "weight", "labels", NULL};

#define REACH (DAMPER_OFFSET + DAMPER_BAR_LENGTH / 2) // m, from the axle to the tip
#define HALF_BASE (DAMPER_BASE_LENGTH / 2)
#define LEAST_WIDTH 2.0 // columns: one row

static const vec2 axle = {0, 0};

static bool is_free(const struct take *take)
{
    return take->params[DAMPER_BASE] != 0;
}

static double bar_angle(const struct take *take)
{
    return take->signals[DAMPER_ANGLE];
}

// The angles that the bar has been through in its first `count` frames.
static struct arc swept(const struct take *take, int count)
{
    double low = INFINITY, high = -INFINITY;
    for (int frame = 0; frame < count; frame++) {
        double angle = frames_signals(take->frames, frame)[DAMPER_ANGLE];
        low = angle < low ? angle : low;
        high = angle > high ? angle : high;
    }
    if (high - low >= 2 * M_PI)
        return (struct arc){axle, REACH, 0, 2 * M_PI};
    return (struct arc){axle, REACH, low, high - low};
}

// Whether the bar's tip ever climbs clear of the base.
static bool rises(const struct take *take)
{
    for (int frame = 0; frame < take->frames->count; frame++)
        if (REACH * sin(frames_signals(take->frames, frame)[DAMPER_ANGLE]) > DAMPER_WIDTH)
            return true;
    return false;
}

static void frame_action(struct stage *stage)
{
    enum { SAMPLES = 24 };
    struct box box = {{-HALF_BASE, 0}, {HALF_BASE, 0}};
    for (int i = 0; i < stage->take_count; i++) {
        const struct take *take = &stage->takes[i];
        struct arc arc = swept(take, take->frames->count);
        for (int j = 0; j <= SAMPLES; j++)
            box_add(&box, arc_point(arc, (double)j / SAMPLES), 0);
        box_add(&box, axle, is_free(take) ? HALF_BASE : DAMPER_BAR_LENGTH - REACH);
    }
    canvas_frame(&stage->canvas, box, (struct margins){2, 2, 0.3, 0.2});
}

// A bolted beam, under a hatched ceiling unless the bar would sweep through that.
static void draw_fixed_base(struct canvas *canvas, bool ceiling)
{
    double row = canvas_columns(canvas, 2), half = row * floor(DAMPER_WIDTH / 2 / row + 0.25);
    struct box beam = {{-HALF_BASE, -half}, {HALF_BASE, half}};
    if (ceiling)
        canvas_tile(canvas, (struct box){{-HALF_BASE, half + row}, {HALF_BASE, half + row}}, "/", 0,
                    ROLE_FRAME);
    canvas_tile(canvas, beam, "=", 0, ROLE_FRAME);
    for (int side = -1; side <= 1; side += 2)
        canvas_mark(canvas, (vec2){side * (HALF_BASE - row / 2), 0}, "[x]", ROLE_FRAME);
}

// The same beam, with no bolts and no ceiling.
static void draw_free_base(struct canvas *canvas, const struct take *take)
{
    vec2 end = vec2_polar(HALF_BASE, take_pose(take, DAMPER_BODY_BASE).angle);
    if (take->ghost) {
        canvas_line(canvas, vec2_scale(end, -1), end, take_ink(take, ROLE_PLAIN));
        return;
    }
    canvas_add_bar(canvas, vec2_scale(end, -1), end,
                   fmax(DAMPER_WIDTH, canvas_columns(canvas, LEAST_WIDTH)));
    canvas_paint_with(canvas, '=', ROLE_PLAIN);
}

static void draw_bar(struct canvas *canvas, const struct take *take)
{
    canvas_add_bar(canvas, vec2_polar(REACH - DAMPER_BAR_LENGTH, bar_angle(take)),
                   vec2_polar(REACH, bar_angle(take)),
                   fmax(DAMPER_WIDTH, canvas_columns(canvas, LEAST_WIDTH)));
    canvas_paint(canvas, take_role(take, ROLE_BODY));
}

static void draw_angle(struct stage *stage)
{
    stage_guide(stage, (vec2){HALF_BASE, 0}, (vec2){REACH + 0.1, 0}, NULL);
    stage_angle(stage, (struct arc){axle, 0.5, 0, fmod(bar_angle(stage->now), 2 * M_PI)}, "angle");
}

// Arrows start at the bar's edge and lead away from it.
static void draw_turn(struct stage *stage, double radius, double angle, double share,
                      const char *name, enum role role)
{
    double gap = fmax(DAMPER_WIDTH / 2, canvas_columns(&stage->canvas, 1)) / radius;
    double sweep = share * fmin(1.3 * stage_arrow_length(stage) / radius, 1.6);
    stage_turn(stage, (struct arc){axle, radius, angle + copysign(gap, share) + sweep / 2, sweep},
               name, role);
}

static void draw_arrows(struct stage *stage)
{
    const struct take *now = stage->now;
    if (stage_shows(stage, TORQUE)) {
        double share = stage_share(stage, DAMPER_TORQUE);
        draw_turn(stage, 0.75, bar_angle(now), share, "torque", ROLE_FORCE);
        if (is_free(now))
            draw_turn(stage, 0.75, take_pose(now, DAMPER_BODY_BASE).angle + M_PI, -share,
                      "reaction", ROLE_FORCE);
    }
    if (stage_shows(stage, SPIN))
        draw_turn(stage, 1.15, bar_angle(now), stage_share(stage, DAMPER_SPIN), "spin", ROLE_GOOD);
    if (stage_shows(stage, WEIGHT) && now->params[DAMPER_GRAVITY] != 0) {
        double length = copysign(0.8 * stage_arrow_length(stage), now->params[DAMPER_GRAVITY]);
        stage_arrow(stage, take_pose(now, DAMPER_BODY_BAR).position, (vec2){0, -length}, "weight",
                    ROLE_FORCE);
    }
}

static void name_parts(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    vec2 end = vec2_polar(-HALF_BASE, take_pose(stage->now, DAMPER_BODY_BASE).angle);
    vec2 tip = vec2_polar(REACH, bar_angle(stage->now));
    canvas_label(canvas, axle, (vec2){0, 1}, "damper", ROLE_STRONG);
    canvas_label(canvas, end, end, "base", ROLE_PLAIN);
    canvas_label(canvas, tip, tip, "bar", ROLE_BODY);
}

static void draw(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    frame_action(stage);
    for (int i = 0; i < stage->take_count; i++) {
        const struct take *take = &stage->takes[i];
        struct ink trail = take_ink(take, ROLE_FRAME);
        canvas_arc(canvas, swept(take, take->frame + 1), trail);
        if (is_free(take))
            draw_free_base(canvas, take);
        else if (!take->ghost)
            draw_fixed_base(canvas, !rises(take));
    }
    if (stage_shows(stage, LABELS))
        name_parts(stage);
    if (stage_shows(stage, ANGLE))
        draw_angle(stage);
    for (int i = 0; i < stage->take_count; i++)
        draw_bar(canvas, &stage->takes[i]);
    draw_arrows(stage);
    canvas_mark(canvas, axle, "(O)", ROLE_STRONG);
}

const struct scene_picture damper_picture = {overlays, draw};
