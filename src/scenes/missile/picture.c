#include "laws/laws.h"
#include "render/raster.h"
#include "scenes/missile/model.h"
#include "sim/diagram.h"

#include <stdio.h>
#include <stdlib.h>

enum { BEARING, HEADING, ERROR, TORQUE, THRUST, VELOCITY, FINS, LABELS };
static const char *const overlays[] = {"bearing",  "heading", "error",  "torque", "thrust",
                                       "velocity", "fins",    "labels", NULL};

enum { MAX_CORNERS = 8 };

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

static bool stays_put(const struct diagram *diagram)
{
    return diagram->now->params[MISSILE_THRUST] == 0 &&
           diagram->runs[0].params[MISSILE_THRUST] == 0;
}

// Returns the rocket's length in columns.
static double frame_action(struct diagram *diagram)
{
    struct camera panel = diagram->drawing.camera;
    double room = fmin(panel.width / 2.0, panel.height * CELL_ASPECT);
    double length = stays_put(diagram) ? 0.75 * room : 0.3 * room;
    if (length < LEAST_SHAPED)
        length = SPRITE_LENGTH;
    struct box box = BOX_EMPTY;
    diagram_cover(diagram, missile_at, 0, &box);
    diagram_cover(diagram, target_at, 0, &box);
    double side = length / 2 + 2.5, end = 0.4 * length / CELL_ASPECT;
    struct margins margins = {side, side, end, end};
    camera_frame(&diagram->drawing.camera, box, margins);
    if (!stays_put(diagram))
        return length;
    // The rocket needs room to turn, and the target hardly any.
    for (int i = 0; i < 4; i++) {
        struct box all = box;
        box_add(&all, (vec2){0, 0}, drawing_metres(&diagram->drawing, 0.55 * length));
        camera_frame(&diagram->drawing.camera, all, (struct margins){3, 3, 0.7, 0.7});
    }
    return length;
}

static struct rocket rocket_of(const struct run_view *run, double length)
{
    struct pose pose = run_view_pose(run, 0);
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
    vec2 corners[MAX_CORNERS];
};

static const struct part hull[] = {
    {7, {{-.42, .09}, {.18, .1}, {.36, .06}, {.56, 0}, {.36, -.06}, {.18, -.1}, {-.42, -.09}}},
    {4, {{-.14, .08}, {-.4, .27}, {-.54, .29}, {-.4, .08}}},
    {4, {{-.14, -.08}, {-.4, -.27}, {-.54, -.29}, {-.4, -.08}}},
};
static const struct part flame = {4, {{-.44, 0}, {-.55, .07}, {-.85, 0}, {-.55, -.07}}};

static void add_part(struct drawing *drawing, struct rocket rocket, const struct part *part)
{
    vec2 corners[MAX_CORNERS] = {{0, 0}};
    for (int i = 0; i < part->count; i++)
        corners[i] = on_rocket(rocket, part->corners[i].x, part->corners[i].y);
    drawing_add_polygon(drawing, corners, part->count);
}

static void draw_sprite(struct drawing *drawing, struct rocket rocket, const char *kind,
                        enum role role)
{
    int sixteenths = raster_floor(atan2(rocket.nose.y, fabs(rocket.nose.x)) * 8 / M_PI + 0.5);
    if (abs(sixteenths) > 4)
        return;
    char name[24];
    snprintf(name, sizeof name, "%s%+d", kind, sixteenths);
    drawing_sprite(drawing, name, rocket.pose.position, rocket.nose.x < 0, role);
}

static void draw_rocket(struct drawing *drawing, const struct run_view *run, struct rocket rocket)
{
    bool burning = !run->ghost && run->params[MISSILE_THRUST] > 0;
    if (rocket.length * drawing->camera.scale < SPRITE_LENGTH + 1) {
        if (burning)
            draw_sprite(drawing, rocket, "flame", ROLE_FORCE);
        draw_sprite(drawing, rocket, "rocket", run_view_role(run, ROLE_BODY));
        return;
    }
    if (burning) {
        add_part(drawing, rocket, &flame);
        drawing_fill_with(drawing, '*', ROLE_FORCE);
    }
    for (size_t i = 0; i < sizeof hull / sizeof *hull; i++)
        add_part(drawing, rocket, &hull[i]);
    drawing_fill(drawing, run_view_role(run, ROLE_BODY));
    if (!run->ghost)
        drawing_mark(drawing, on_rocket(rocket, 0.12, 0), "O", ROLE_BODY);
}

static void draw_guides(struct diagram *diagram, struct rocket rocket, vec2 target)
{
    vec2 at = rocket.pose.position, corner = {target.x, at.y};
    double radius = rocket.length / 2 + drawing_metres(&diagram->drawing, 4);
    bool error = diagram_shows(diagram, ERROR);
    if (diagram_shows(diagram, BEARING) && !error) {
        diagram_line(diagram, at, corner, "dx", ROLE_GUIDE);
        diagram_line(diagram, corner, target, "dy", ROLE_GUIDE);
    }
    if (diagram_shows(diagram, BEARING) || error)
        diagram_line(diagram, at, target, diagram_shows(diagram, BEARING) ? "bearing" : NULL,
                     ROLE_GUIDE);
    if (diagram_shows(diagram, HEADING) || error) {
        vec2 along = vec2_scale(rocket.nose, radius + diagram_arrow_length(diagram) / 2);
        diagram_arrow(diagram, at, along, diagram_shows(diagram, HEADING) ? "heading" : NULL,
                      ROLE_GUIDE);
    }
    if (error)
        diagram_angle(
            diagram,
            (struct arc){at, radius, rocket.pose.angle, diagram->now->signals[MISSILE_ERROR]},
            "error", ROLE_GUIDE);
}

static double peak_speed(const struct run_view *run)
{
    double peak = 0;
    for (int frame = 0; frame < run->calm; frame += run_view_stride(run))
        peak = fmax(peak, vec2_length(frames_pose(run->frames, frame, 0).velocity));
    return peak;
}

// From the centre, so that it shows a direction truly, but only the part clear of the rocket.
static void draw_from_centre(struct diagram *diagram, struct rocket rocket, vec2 way, double share,
                             const char *name, enum role role)
{
    way = vec2_scale(way, 1 / vec2_length(way));
    double clear = rocket.length * (0.2 + 0.4 * fabs(vec2_dot(way, rocket.nose)));
    diagram_arrow(diagram, vec2_add(rocket.pose.position, vec2_scale(way, clear)),
                  vec2_scale(way, share * diagram_arrow_length(diagram)), name, role);
}

static void draw_arrows(struct diagram *diagram, struct rocket rocket)
{
    const struct run_view *now = diagram->now;
    vec2 velocity = rocket.pose.velocity;
    if (diagram_shows(diagram, TORQUE)) {
        double radius = 0.6 * rocket.length + drawing_metres(&diagram->drawing, 1);
        diagram_turn(diagram,
                     (struct arc){rocket.pose.position, radius, rocket.pose.angle + M_PI / 2,
                                  1.8 * diagram_share(diagram, MISSILE_TORQUE)},
                     "torque", ROLE_FORCE);
    }
    if (diagram_shows(diagram, THRUST) && now->params[MISSILE_THRUST] != 0)
        draw_from_centre(diagram, rocket,
                         law_thrust(now->params[MISSILE_THRUST], rocket.pose.angle), 0.7, "thrust",
                         ROLE_FORCE);
    if (diagram_shows(diagram, VELOCITY))
        draw_from_centre(diagram, rocket, velocity,
                         diagram_compress(vec2_length(velocity), peak_speed(now)), "velocity",
                         ROLE_GOOD);
    if (diagram_shows(diagram, FINS)) {
        vec2 slip = law_lateral_drag(1, 1, velocity, rocket.nose);
        if (now->params[MISSILE_LATERAL_DRAG] > 0)
            draw_from_centre(diagram, rocket, slip,
                             diagram_compress(vec2_length(slip), peak_speed(now) / 5), "fins",
                             ROLE_FORCE);
    }
}

static void draw_target(struct diagram *diagram, vec2 target)
{
    struct drawing *drawing = &diagram->drawing;
    double radius = diagram->now->params[MISSILE_HIT_RADIUS];
    if (radius * drawing->camera.scale >= 3)
        drawing_arc(drawing, (struct arc){target, radius, 0, 2 * M_PI},
                    (struct ink){STROKE_SOLID, ROLE_TARGET});
    drawing_mark(drawing, target, "(+)", ROLE_TARGET);
}

static void draw(struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    const struct run_view *now = diagram->now;
    double columns = frame_action(diagram);
    diagram_handle(diagram, target_at(now->frames, now->frame), MISSILE_TARGET_X, MISSILE_TARGET_Y);
    double length = drawing_metres(drawing, columns);
    struct rocket rocket = rocket_of(now, length);
    vec2 target = target_at(now->frames, now->frame);
    bool hit = now->signals[MISSILE_STRUCK] != 0;
    for (int i = 0; i < diagram->run_count; i++) {
        const struct run_view *run = &diagram->runs[i];
        if (run->params[MISSILE_TARGET_SPEED] != 0)
            diagram_trail(diagram, run, target_at, ROLE_FRAME);
        diagram_trail(diagram, run, missile_at, ROLE_PLAIN);
        if (run->ghost)
            draw_rocket(drawing, run, rocket_of(run, length));
    }
    if (hit) {
        drawing_sprite(drawing, columns >= LEAST_SHAPED ? "burst-large" : "burst", target, false,
                       ROLE_FORCE);
        drawing_label(drawing, target, (vec2){0, 1}, "hit", ROLE_GOOD);
        return;
    }
    draw_guides(diagram, rocket, target);
    draw_arrows(diagram, rocket);
    draw_target(diagram, target);
    draw_rocket(drawing, now, rocket);
    if (diagram_shows(diagram, LABELS)) {
        drawing_label(drawing, target, (vec2){0, -1}, "target", ROLE_TARGET);
        drawing_label(drawing, rocket.pose.position, (vec2){0, 1}, "missile", ROLE_BODY);
    }
}

const struct scene_picture missile_picture = {
    .overlays = overlays,
    .draw = draw,
    .sprites = "src/scenes/missile/sprites.txt",
    .palette = {{[ROLE_BODY] = {HUE_BLUE, BASIC_CYAN}, [ROLE_SECOND] = {HUE_ORANGE, BASIC_RED}}},
};
