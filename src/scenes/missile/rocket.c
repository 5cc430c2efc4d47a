#include "scenes/missile/rocket.h"

#include "base/mem.h"
#include "scenes/missile/model.h"

#include <stdio.h>

#define LEAST_OUTLINED 19.0 // columns: the outline of a shorter one would run together
#define LEAST_SOLID 8.0     // columns: the fins of a shorter one would not show

struct rocket rocket_of(const struct run_view *run, double length)
{
    struct pose pose = run_view_pose(run, 0);
    bool burning = run->signals[MISSILE_THRUST_X] != 0 || run->signals[MISSILE_THRUST_Y] != 0;
    return (struct rocket){pose.position, vec2_polar(1, pose.angle), length,
                           burning && !run->ghost};
}

double rocket_reach(struct rocket rocket, vec2 way)
{
    double along = fabs(vec2_dot(way, rocket.nose)), across = fabs(vec2_cross(way, rocket.nose));
    return fmin((rocket.length / 2 + 1) / along, (2 + rocket.length / 12) / across);
}

// In letters, it is a double line between a drawn nose and tail. The art faces right.
static const struct rocket_slope {
    double below;     // degrees above level
    const char *name; // of its sprites
    bool steep;       // drawn a row at a time, and not a column
} slopes[] = {
    {-72, "down", true},   {-38, "diving", true},  {-20, "falling", false}, {20, "level", false},
    {38, "rising", false}, {72, "climbing", true}, {INFINITY, "up", true},
};

// Places art by whole cells from the rocket's centre, so that it keeps its shape as it moves.
struct rocket_art {
    struct drawing *drawing;
    const struct rocket_slope *slope;
    vec2 centre; // cells
    bool mirrored;
    enum role role;
};

// `offset` is in columns forward and rows up.
static vec2 art_point(const struct rocket_art *art, vec2 offset)
{
    vec2 cell = {art->centre.x + round(offset.x) * (art->mirrored ? -1 : 1),
                 art->centre.y - round(offset.y)};
    return camera_point(&art->drawing->camera, cell);
}

static void put_sprite(const struct rocket_art *art, const char *part, vec2 offset, enum role role)
{
    char name[24];
    snprintf(name, sizeof name, "%s-%s", part, art->slope->name);
    drawing_sprite(art->drawing, name, art_point(art, offset), art->mirrored,
                   art->role == ROLE_GHOST ? ROLE_GHOST : role);
}

static void put_glyph(const struct rocket_art *art, vec2 offset, const char *glyph)
{
    drawing_mark(art->drawing, art_point(art, offset), art->role == ROLE_GHOST ? ":" : glyph,
                 art->role);
}

static void put_body(const struct rocket_art *art, vec2 offset)
{
    if (art->slope->steep) {
        put_sprite(art, "body", offset, art->role);
        return;
    }
    // Where it crosses from one row to the next it has ink in both, and so stays in one piece.
    if (fabs(offset.y - round(offset.y)) < 0.4) {
        put_glyph(art, offset, "=");
    } else {
        put_glyph(art, (vec2){offset.x, ceil(offset.y)}, "_");
        put_glyph(art, (vec2){offset.x, floor(offset.y)}, "\"");
    }
}

static void draw_art(struct drawing *drawing, struct rocket rocket, enum role role)
{
    vec2 way = {fabs(rocket.nose.x), rocket.nose.y / CELL_ASPECT};
    vec2 cell = camera_cell(&drawing->camera, rocket.centre);
    struct rocket_art art = {
        drawing, slopes, {floor(cell.x) + 0.5, floor(cell.y) + 0.5}, rocket.nose.x < 0, role};
    while (atan2(rocket.nose.y, way.x) * 180 / M_PI >= art.slope->below)
        art.slope++;
    double pace = art.slope->steep ? fabs(way.y) : way.x; // cells for each column of length
    int steps = (int)lround(rocket.length * pace), back = steps / 2;
    vec2 tail = vec2_scale(way, -back / pace), span = vec2_scale(way, steps / pace);
    tail = (vec2){round(tail.x), round(tail.y)};
    span = (vec2){round(span.x), round(span.y)};
    if (rocket.burning)
        put_sprite(&art, "flame", tail, ROLE_SECOND);
    for (int i = 1; i < steps; i++)
        put_body(&art, vec2_add(tail, vec2_scale(span, (double)i / steps)));
    put_sprite(&art, "tail", tail, role);
    put_sprite(&art, "nose", vec2_add(tail, span), role);
}

// Convex, and in rocket lengths forward and to the left of the centre.
enum { MAX_CORNERS = 7 };
struct rocket_part {
    int count;
    vec2 corners[MAX_CORNERS];
};

static const struct rocket_part fins[] = {
    {3, {{-.2, .08}, {-.54, .25}, {-.44, .08}}},
    {3, {{-.2, -.08}, {-.54, -.25}, {-.44, -.08}}},
};
static const struct rocket_part hull = {
    5, {{-.44, .08}, {.28, .08}, {.54, 0}, {.28, -.08}, {-.44, -.08}}};
static const struct rocket_part flame = {4, {{-.46, 0}, {-.56, .06}, {-.8, 0}, {-.56, -.06}}};

static struct rocket_part placed(const struct drawing *drawing, struct rocket rocket,
                                 struct rocket_part part)
{
    vec2 axis = vec2_scale(rocket.nose, drawing_metres(drawing, rocket.length));
    for (int i = 0; i < part.count; i++)
        part.corners[i] = vec2_add(rocket.centre, vec2_turn(part.corners[i], axis));
    return part;
}

static void add_part(struct drawing *drawing, struct rocket rocket, struct rocket_part part)
{
    drawing_add_polygon(drawing, placed(drawing, rocket, part).corners, part.count);
}

static void outline_part(struct drawing *drawing, struct rocket rocket, struct rocket_part part,
                         enum role role)
{
    drawing_outline(drawing, placed(drawing, rocket, part).corners, part.count,
                    (struct ink){role == ROLE_GHOST ? STROKE_DOTTED : STROKE_SOLID, role});
}

static void draw_outline(struct drawing *drawing, struct rocket rocket, enum role role)
{
    if (rocket.burning) {
        add_part(drawing, rocket, flame);
        drawing_fill_with(drawing, '*', ROLE_SECOND);
    }
    for (int i = 0; i < COUNT(fins); i++)
        outline_part(drawing, rocket, fins[i], role);
    if (role != ROLE_GHOST) {
        add_part(drawing, rocket, hull);
        drawing_fill_with(drawing, '#', role);
    }
    outline_part(drawing, rocket, hull, role);
}

static void draw_solid(struct drawing *drawing, struct rocket rocket, enum role role)
{
    rocket.length = fmax(rocket.length, LEAST_SOLID);
    if (rocket.burning) {
        add_part(drawing, rocket, flame);
        drawing_fill(drawing, ROLE_SECOND);
    }
    for (int i = 0; i < COUNT(fins); i++)
        add_part(drawing, rocket, fins[i]);
    add_part(drawing, rocket, hull);
    drawing_fill(drawing, role);
}

void rocket_draw(struct drawing *drawing, struct rocket rocket, enum role role)
{
    if (!isfinite(rocket.nose.x))
        return;
    drawing->detail = DETAIL_COARSE;
    if (rocket.length < LEAST_OUTLINED)
        draw_art(drawing, rocket, role);
    else
        draw_outline(drawing, rocket, role);
    drawing->detail = DETAIL_FINE;
    draw_solid(drawing, rocket, role);
    drawing->detail = DETAIL_ANY;
}
