#include "sim/sketch.h"

#include "render/parts.h"

#include <math.h>

#include <ctype.h>

struct placed {
    vec2 at, other; // `other` is the far end, or the size of a box
    struct arc arc; // of an arc, a circle or a disc
    double angle;   // of a box
    bool known;
};

static struct placed place(const struct sketch *sketch, const double *values)
{
    double n[SKETCH_NUMBERS] = {0};
    bool known = true;
    for (int i = 0; i < SKETCH_NUMBERS && sketch->numbers[i]; i++) {
        n[i] = expr_value(sketch->numbers[i], values);
        known &= !isnan(n[i]);
    }
    vec2 at = {n[0], n[1]}, other = {n[2], n[3]};
    double sweep = sketch->kind == SKETCH_CIRCLE ? 2 * M_PI : n[4] - n[3];
    return (struct placed){at, sketch->relative ? vec2_add(at, other) : other,
                           (struct arc){at, fabs(n[2]), n[3], sweep}, n[4], known};
}

bool sketch_has_value(const struct sketch *sketch, const double *values)
{
    return place(sketch, values).known;
}

vec2 sketch_point(const struct sketch *sketch, const double *values)
{
    return place(sketch, values).at;
}

double sketch_trail_length(const struct sketch *sketch, const double *values)
{
    return sketch->numbers[2] ? expr_value(sketch->numbers[2], values) : (double)INFINITY;
}

static void cover_box(struct placed placed, struct box *box)
{
    vec2 axis = vec2_polar(0.5, placed.angle), size = placed.other;
    for (int i = 0; i < 4; i++) {
        vec2 corner = {i % 2 ? size.x : -size.x, i / 2 ? size.y : -size.y};
        box_add(box, vec2_add(placed.at, vec2_turn(corner, axis)), 0);
    }
}

void sketch_cover(const struct sketch *sketch, const double *values, struct box *box)
{
    enum { ARC_PIECES = 16 };
    struct placed placed = place(sketch, values);
    if (!placed.known)
        return;
    switch (sketch->kind) {
    case SKETCH_GROUND:
        box->low.y = fmin(box->low.y, placed.at.x);
        box->high.y = fmax(box->high.y, placed.at.x);
        return;
    case SKETCH_DISC:
    case SKETCH_CIRCLE:
        box_add(box, placed.at, placed.arc.radius);
        break;
    case SKETCH_ARC:
    case SKETCH_TURN:
        for (int i = 0; i <= ARC_PIECES; i++)
            box_add(box, arc_point(placed.arc, (double)i / ARC_PIECES), 0);
        break;
    case SKETCH_BOX:
        cover_box(placed, box);
        break;
    case SKETCH_LABEL:
    case SKETCH_TRAIL:
        break;
    default:
        box_add(box, placed.other, 0);
    }
    box_add(box, placed.at, 0);
}

enum role sketch_role(const struct sketch *sketch, const struct symbol_roles *roles)
{
    static const enum role usual[SKETCH_VIEW + 1] = {
        [SKETCH_LINE] = ROLE_LENGTH,    [SKETCH_ARROW] = ROLE_FORCE,   [SKETCH_ARC] = ROLE_ANGLE,
        [SKETCH_DISC] = ROLE_BODY,      [SKETCH_BOX] = ROLE_BODY,      [SKETCH_LABEL] = ROLE_PLAIN,
        [SKETCH_ROD] = ROLE_SECOND,     [SKETCH_SPRING] = ROLE_SECOND, [SKETCH_CIRCLE] = ROLE_BODY,
        [SKETCH_GROUND] = ROLE_SCENERY, [SKETCH_WALL] = ROLE_SCENERY,  [SKETCH_TURN] = ROLE_FORCE,
        [SKETCH_TRAIL] = ROLE_BODY,     [SKETCH_DAMPER] = ROLE_SECOND};
    if (sketch->whole)
        return ROLE_SCENERY;
    if (!sketch->label && sketch->kind == SKETCH_LINE)
        return sketch->dashed ? ROLE_GUIDE : ROLE_PLAIN;
    struct symbol_roles named = {0};
    symbol_roles_add(&named, sketch->label ? sketch->label : "", ROLE_PLAIN);
    return symbol_roles_find(roles, named.count ? named.list[0].symbol : NULL, usual[sketch->kind]);
}

static void draw_body(const struct sketch *sketch, struct placed placed, enum role role,
                      struct drawing *drawing)
{
    struct ink ink = {sketch->dashed ? STROKE_DASHED : STROKE_SOLID, role};
    switch (sketch->kind) {
    case SKETCH_LINE:
        drawing_line(drawing, placed.at, placed.other, ink);
        break;
    case SKETCH_ARC:
    case SKETCH_CIRCLE:
        drawing_arc(drawing, placed.arc, ink);
        break;
    case SKETCH_DISC:
        parts_disc(drawing, placed.at, placed.arc.radius, role);
        break;
    case SKETCH_BOX:
        parts_block(drawing, placed.at, placed.other, placed.angle, role);
        break;
    case SKETCH_ROD:
        parts_rod(drawing, placed.at, placed.other, role);
        break;
    case SKETCH_SPRING:
        parts_spring(drawing, placed.at, placed.other, role);
        break;
    case SKETCH_DAMPER:
        parts_damper(drawing, placed.at, placed.other, role);
        break;
    case SKETCH_GROUND:
        parts_ground(drawing, placed.at.x, role);
        break;
    case SKETCH_WALL:
        parts_wall(drawing, placed.at, placed.other, role);
        break;
    default:
        break;
    }
}

static void draw_label(const struct sketch *sketch, struct placed placed, enum role role,
                       struct diagram *diagram)
{
    vec2 along = vec2_sub(placed.other, placed.at), at = placed.at, side = {0, 1};
    switch (sketch->kind) {
    case SKETCH_ARC:
        at = arc_point(placed.arc, 0.5);
        side = vec2_sub(at, placed.at);
        break;
    case SKETCH_DISC:
    case SKETCH_CIRCLE:
        at.y += placed.arc.radius;
        break;
    case SKETCH_BOX:
        at.y += fabs(placed.other.y) / 2;
        break;
    case SKETCH_GROUND:
        at = (vec2){camera_view(&diagram->drawing.camera).low.x, placed.at.x};
        break;
    default:
        at = vec2_add(at, vec2_scale(along, 0.5));
        side = vec2_left(along);
    }
    diagram_label(diagram, at, side, sketch->label, role);
}

void sketch_draw(const struct sketch *sketch, const double *values, enum role role,
                 struct diagram *diagram)
{
    struct placed placed = place(sketch, values);
    if (!placed.known)
        return;
    if (sketch->kind == SKETCH_ARROW) {
        diagram_arrow(diagram, placed.at, vec2_sub(placed.other, placed.at), sketch->label, role);
    } else if (sketch->kind == SKETCH_TURN) {
        placed.arc.from += placed.arc.sweep / 2;
        diagram_turn(diagram, placed.arc, sketch->label, role);
    } else if (sketch->kind == SKETCH_LABEL) {
        diagram_mark(diagram, placed.at, sketch->label, role);
        struct shape *text = &diagram->drawing.shapes[diagram->drawing.shape_count - 1];
        text->words = isalnum((unsigned char)*text->text);
    } else {
        draw_body(sketch, placed, role, &diagram->drawing);
        draw_label(sketch, placed, role, diagram);
    }
}
