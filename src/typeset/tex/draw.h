// Laying out a tree as a box, in symbols or with the numbers put in.
#ifndef TYPESET_TEX_DRAW_H
#define TYPESET_TEX_DRAW_H

#include "typeset/tex/box.h"
#include "typeset/tex/evaluate.h"

enum tex_shape {
    SHAPE_DISPLAY, // fractions stack
    SHAPE_NESTED,  // inside a stacked fraction: others are written with a slash
    SHAPE_FLAT,    // one row
    SHAPE_SCRIPT,  // one row, with no spaces around signs
    SHAPE_PROSE,   // one row, with spaces around a multiplication sign
};

// How tightly something holds together. What is looser than its place needs gets brackets.
enum bond { BOND_ANY, BOND_SUM, BOND_TERM, BOND_PRODUCT, BOND_POWER, BOND_ATOM };

struct draw_style {
    const struct tex_symbols *symbols;
    bool unicode;
    enum tex_shape shape;

    bool numbers; // in place of symbols; the rest of this group says how
    bool units;

    int detail;   // levels of the tree to show; each part below them is one number
    int stand_in; // if not 0, every number is this wide, whatever its value

    enum bond needs;
    bool after_sign; // where a negative number needs brackets
    bool followed;   // by something that would seem part of the x in "sin x"
};

struct tex_box draw_node(struct draw_style style, const struct tex_node *node);

// Shared by draw.c (operators) and draw_atom.c (what they join).
struct tex_box draw_inside(struct draw_style style, const struct tex_node *node, enum bond needs);
struct tex_box draw_atom(struct draw_style style, const struct tex_node *node);
struct tex_box draw_value(struct draw_style style, const struct tex_node *node);
bool draw_is_value(struct draw_style style, const struct tex_node *node);
bool draw_starts_with_number(const struct tex_node *node);
bool draw_is_half(struct draw_style style, const struct tex_node *fraction);
bool draw_is_stacked(struct draw_style style, const struct tex_node *node);

#endif
