#include "lesson/sketch.h"

#include <math.h>

struct placed {
    vec2 at, other; // `other` is the far end, or the size of a box
    struct arc arc; // of an arc or a disc
};

static struct placed place(const struct sketch *sketch, struct trial now)
{
    double n[SKETCH_NUMBERS] = {0};
    for (int i = 0; i < SKETCH_NUMBERS && sketch->numbers[i]; i++)
        n[i] = formula_value(sketch->numbers[i], now, now);
    vec2 at = {n[0], n[1]}, other = {n[2], n[3]};
    return (struct placed){at, sketch->relative ? vec2_add(at, other) : other,
                           (struct arc){at, fabs(n[2]), n[3], n[4] - n[3]}};
}

bool sketch_has_value(const struct sketch *sketch, struct trial now)
{
    struct placed placed = place(sketch, now);
    return isfinite(placed.at.x + placed.at.y + placed.other.x + placed.other.y + placed.arc.sweep);
}

void sketch_cover(const struct sketch *sketch, struct trial now, struct box *box)
{
    enum { ARC_PIECES = 16 };
    struct placed placed = place(sketch, now);
    box_add(box, placed.at, sketch->kind == SKETCH_DISC ? placed.arc.radius : 0);
    if (sketch->kind == SKETCH_LINE || sketch->kind == SKETCH_ARROW)
        box_add(box, placed.other, 0);
    for (int i = 0; sketch->kind == SKETCH_ARC && i <= ARC_PIECES; i++)
        box_add(box, arc_point(placed.arc, (double)i / ARC_PIECES), 0);
    for (int side = -1; sketch->kind == SKETCH_BOX && side <= 1; side += 2)
        box_add(box, vec2_add(placed.at, vec2_scale(placed.other, side / 2.0)), 0);
}

enum role sketch_role(const struct sketch *sketch, const struct symbol_roles *roles)
{
    static const enum role usual[] = {
        [SKETCH_LINE] = ROLE_LENGTH, [SKETCH_ARROW] = ROLE_FORCE, [SKETCH_ARC] = ROLE_ANGLE,
        [SKETCH_DISC] = ROLE_BODY,   [SKETCH_BOX] = ROLE_BODY,    [SKETCH_LABEL] = ROLE_PLAIN};
    if (!sketch->label && sketch->kind == SKETCH_LINE)
        return sketch->dashed ? ROLE_GUIDE : ROLE_PLAIN;
    struct symbol_roles named = {0};
    symbol_roles_add(&named, sketch->label ? sketch->label : "", ROLE_PLAIN);
    return symbol_roles_find(roles, named.count ? named.list[0].symbol : NULL, usual[sketch->kind]);
}

void sketch_draw(const struct sketch *sketch, struct trial now, enum role role,
                 struct diagram *diagram)
{
    struct drawing *drawing = &diagram->drawing;
    struct placed placed = place(sketch, now);
    struct ink ink = {sketch->dashed ? STROKE_DASHED : STROKE_SOLID, role};
    vec2 along = vec2_sub(placed.other, placed.at), half = {placed.other.x / 2, 0};
    vec2 middle = arc_point(placed.arc, 0.5), up = {0, 1};
    switch (sketch->kind) {
    case SKETCH_LINE:
        drawing_line(drawing, placed.at, placed.other, ink);
        diagram_label(diagram, vec2_add(placed.at, vec2_scale(along, 0.5)), vec2_left(along),
                      sketch->label, role);
        break;
    case SKETCH_ARROW:
        diagram_arrow(diagram, placed.at, along, sketch->label, role);
        break;
    case SKETCH_ARC:
        drawing_arc(drawing, placed.arc, ink);
        diagram_label(diagram, middle, vec2_sub(middle, placed.at), sketch->label, role);
        break;
    case SKETCH_DISC:
        drawing_add_disc(drawing, placed.at, placed.arc.radius);
        drawing_fill(drawing, role);
        diagram_label(diagram, vec2_add(placed.at, vec2_scale(up, placed.arc.radius)), up,
                      sketch->label, role);
        break;
    case SKETCH_BOX:
        drawing_add_bar(drawing, vec2_sub(placed.at, half), vec2_add(placed.at, half),
                        fabs(placed.other.y));
        drawing_fill(drawing, role);
        diagram_label(diagram, vec2_add(placed.at, vec2_scale(up, fabs(placed.other.y) / 2)), up,
                      sketch->label, role);
        break;
    case SKETCH_LABEL:
        diagram_mark(diagram, placed.at, sketch->label, role);
        break;
    }
}
