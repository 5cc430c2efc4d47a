#include "laws/laws.h"
#include "render/raster.h"
#include "scenes/missile/model.h"
#include "sim/picture_stage.h"

#include <stdio.h>
#include <stdlib.h>

enum { BEARING, HEADING, ERROR, TORQUE, THRUST, VELOCITY, FINS, LABELS };
static const char *const overlays[] = {"bearing",  "heading", "error",  "torque", "thrust",
                                       "velocity", "fins",    "labels", NULL};

#define LEAST_BRAILLE 8.0 // columns: dots are fine enough to shape a small one
#define SPRITE_LENGTH 6.0 // columns
#define LEAST_SHAPED 13.0 // a rocket this long is drawn as a shape and not as a sprite

// The rocket is drawn larger than life: `length` is its size in the picture, in metres.
struct rocket {
    struct pose pose;
    vec2 nose; // a unit vector
    double length;
};

static vec2 missile_at(const struct frames *frames, int frame)
{
    return frames_pose(frames, frame, 0).position;
}

static vec2 target_at(const struct frames *frames, int frame)
{
    const double *signals = frames_signals(frames, frame);
    return (vec2){signals[MISSILE_GOAL_X], signals[MISSILE_GOAL_Y]};
}

static bool stays_put(const struct stage *stage)
{
    return stage->now->params[MISSILE_THRUST] == 0 && stage->takes[0].params[MISSILE_THRUST] == 0;
}

// Returns the rocket's length in columns.
static double frame_action(struct stage *stage)
{
    struct grid grid = stage->canvas.grid;
    double room = fmin(grid.width / 2.0, grid.height * CELL_ASPECT);
    double length = stays_put(stage) ? 0.75 * room : 0.3 * room;
    if (stage->canvas.braille)
        length = fmax(length, LEAST_BRAILLE);
    else if (length < LEAST_SHAPED)
        length = SPRITE_LENGTH;
    struct box box = BOX_EMPTY;
    stage_cover(stage, missile_at, 0, &box);
    stage_cover(stage, target_at, 0, &box);
    double side = length / 2 + 2.5, end = 0.4 * length / CELL_ASPECT;
    struct margins margins = {side, side, end, end};
    canvas_frame(&stage->canvas, box, margins);
    if (!stays_put(stage))
        return length;
    // The rocket needs room to turn, and the target hardly any.
    for (int i = 0; i < 4; i++) {
        struct box all = box;
        box_add(&all, (vec2){0, 0}, canvas_columns(&stage->canvas, 0.55 * length));
        canvas_frame(&stage->canvas, all, (struct margins){3, 3, 0.7, 0.7});
    }
    return length;
}

static struct rocket rocket_of(const struct take *take, double length)
{
    struct pose pose = take_pose(take, 0);
    return (struct rocket){pose, vec2_polar(1, pose.angle), length};
}

// A point given in rocket lengths, forward and to the left of its centre.
static vec2 on_rocket(struct rocket rocket, double forward, double left)
{
    vec2 offset = vec2_scale((vec2){forward, left}, rocket.length);
    return vec2_add(rocket.pose.position, vec2_turn(offset, rocket.nose));
}

struct part {
    int count;
    vec2 corners[CANVAS_MAX_CORNERS];
};

static const struct part hull[] = {
    {7, {{-.42, .09}, {.18, .1}, {.36, .06}, {.56, 0}, {.36, -.06}, {.18, -.1}, {-.42, -.09}}},
    {4, {{-.14, .08}, {-.4, .27}, {-.54, .29}, {-.4, .08}}},
    {4, {{-.14, -.08}, {-.4, -.27}, {-.54, -.29}, {-.4, -.08}}},
};
static const struct part flame = {4, {{-.44, 0}, {-.55, .07}, {-.85, 0}, {-.55, -.07}}};

static void add_part(struct canvas *canvas, struct rocket rocket, const struct part *part)
{
    vec2 corners[CANVAS_MAX_CORNERS] = {{0, 0}};
    for (int i = 0; i < part->count; i++)
        corners[i] = on_rocket(rocket, part->corners[i].x, part->corners[i].y);
    canvas_add_polygon(canvas, corners, part->count);
}

static void draw_sprite(struct canvas *canvas, struct rocket rocket, const char *kind,
                        enum role role)
{
    int sixteenths = raster_floor(atan2(rocket.nose.y, fabs(rocket.nose.x)) * 8 / M_PI + 0.5);
    if (abs(sixteenths) > 4)
        return;
    char name[24];
    snprintf(name, sizeof name, "%s%+d", kind, sixteenths);
    canvas_sprite(canvas, name, rocket.pose.position, rocket.nose.x < 0, role);
}

static void draw_rocket(struct canvas *canvas, const struct take *take, struct rocket rocket)
{
    bool burning = !take->ghost && take->params[MISSILE_THRUST] > 0;
    if (rocket.length * canvas->scale < SPRITE_LENGTH + 1) {
        if (burning)
            draw_sprite(canvas, rocket, "flame", ROLE_FORCE);
        draw_sprite(canvas, rocket, "rocket", take_role(take, ROLE_BODY));
        return;
    }
    if (burning) {
        add_part(canvas, rocket, &flame);
        canvas_paint_with(canvas, '*', ROLE_FORCE);
    }
    for (size_t i = 0; i < sizeof hull / sizeof *hull; i++)
        add_part(canvas, rocket, &hull[i]);
    canvas_paint(canvas, take_role(take, ROLE_BODY));
    if (!take->ghost && !canvas->braille)
        canvas_mark(canvas, on_rocket(rocket, 0.12, 0), "O", ROLE_BODY);
}

static void draw_guides(struct stage *stage, struct rocket rocket, vec2 target)
{
    vec2 at = rocket.pose.position, corner = {target.x, at.y};
    double radius = rocket.length / 2 + canvas_columns(&stage->canvas, 4);
    bool error = stage_shows(stage, ERROR);
    if (stage_shows(stage, BEARING) && !error) {
        stage_guide(stage, at, corner, "dx");
        stage_guide(stage, corner, target, "dy");
    }
    if (stage_shows(stage, BEARING) || error)
        stage_guide(stage, at, target, stage_shows(stage, BEARING) ? "bearing" : NULL);
    if (stage_shows(stage, HEADING) || error) {
        vec2 along = vec2_scale(rocket.nose, radius + stage_arrow_length(stage) / 2);
        stage_arrow(stage, at, along, stage_shows(stage, HEADING) ? "heading" : NULL, ROLE_GUIDE);
    }
    if (error)
        stage_angle(stage,
                    (struct arc){at, radius, rocket.pose.angle, stage->now->signals[MISSILE_ERROR]},
                    "error");
}

static double peak_speed(const struct take *take)
{
    double peak = 0;
    for (int frame = 0; frame < take->calm; frame += take_stride(take))
        peak = fmax(peak, vec2_length(frames_pose(take->frames, frame, 0).velocity));
    return peak;
}

// From the centre, so that it shows a direction truly, but only the part clear of the rocket.
static void draw_from_centre(struct stage *stage, struct rocket rocket, vec2 way, double share,
                             const char *name, enum role role)
{
    way = vec2_scale(way, 1 / vec2_length(way));
    double clear = rocket.length * (0.2 + 0.4 * fabs(vec2_dot(way, rocket.nose)));
    stage_arrow(stage, vec2_add(rocket.pose.position, vec2_scale(way, clear)),
                vec2_scale(way, share * stage_arrow_length(stage)), name, role);
}

static void draw_arrows(struct stage *stage, struct rocket rocket)
{
    const struct take *now = stage->now;
    vec2 velocity = rocket.pose.velocity;
    if (stage_shows(stage, TORQUE)) {
        double radius = 0.6 * rocket.length + canvas_columns(&stage->canvas, 1);
        stage_turn(stage,
                   (struct arc){rocket.pose.position, radius, rocket.pose.angle + M_PI / 2,
                                1.8 * stage_share(stage, MISSILE_TORQUE)},
                   "torque", ROLE_FORCE);
    }
    if (stage_shows(stage, THRUST) && now->params[MISSILE_THRUST] != 0)
        draw_from_centre(stage, rocket, law_thrust(now->params[MISSILE_THRUST], rocket.pose.angle),
                         0.7, "thrust", ROLE_FORCE);
    if (stage_shows(stage, VELOCITY))
        draw_from_centre(stage, rocket, velocity,
                         stage_compress(vec2_length(velocity), peak_speed(now)), "velocity",
                         ROLE_GOOD);
    if (stage_shows(stage, FINS)) {
        vec2 slip = law_lateral_drag(1, 1, velocity, rocket.nose);
        if (now->params[MISSILE_LATERAL_DRAG] > 0)
            draw_from_centre(stage, rocket, slip,
                             stage_compress(vec2_length(slip), peak_speed(now) / 5), "fins",
                             ROLE_FORCE);
    }
}

static void draw_target(struct stage *stage, vec2 target)
{
    struct canvas *canvas = &stage->canvas;
    double radius = stage->now->params[MISSILE_HIT_RADIUS];
    if (radius * canvas->scale >= 3)
        canvas_arc(canvas, (struct arc){target, radius, 0, 2 * M_PI},
                   (struct ink){STROKE_SOLID, ROLE_TARGET});
    canvas_mark(canvas, target, "(+)", ROLE_TARGET);
}

static void draw(struct stage *stage)
{
    struct canvas *canvas = &stage->canvas;
    double columns = frame_action(stage), length = canvas_columns(canvas, columns);
    const struct take *now = stage->now;
    struct rocket rocket = rocket_of(now, length);
    vec2 target = target_at(now->frames, now->frame);
    bool hit = now->signals[MISSILE_STRUCK] != 0;
    for (int i = 0; i < stage->take_count; i++) {
        const struct take *take = &stage->takes[i];
        if (take->params[MISSILE_TARGET_SPEED] != 0)
            stage_trail(stage, take, target_at, ROLE_FRAME);
        stage_trail(stage, take, missile_at, ROLE_PLAIN);
        if (take->ghost)
            draw_rocket(canvas, take, rocket_of(take, length));
    }
    if (hit) {
        canvas_sprite(canvas, columns >= LEAST_SHAPED ? "burst-large" : "burst", target, false,
                      ROLE_FORCE);
        canvas_label(canvas, target, (vec2){0, 1}, "hit", ROLE_GOOD);
        return;
    }
    draw_guides(stage, rocket, target);
    draw_arrows(stage, rocket);
    draw_target(stage, target);
    draw_rocket(canvas, now, rocket);
    if (stage_shows(stage, LABELS)) {
        canvas_label(canvas, target, (vec2){0, -1}, "target", ROLE_TARGET);
        canvas_label(canvas, rocket.pose.position, (vec2){0, 1}, "missile", ROLE_BODY);
    }
}

const struct scene_picture missile_picture = {overlays, draw};
