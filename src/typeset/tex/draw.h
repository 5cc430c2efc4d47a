// Laying out a tree as a box, in symbols or with the numbers put in.
#ifndef TYPESET_TEX_DRAW_H
#define TYPESET_TEX_DRAW_H

#include "typeset/tex/evaluate.h"
#include "typeset/tex/fold.h"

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
    bool in_lines; // of an `aligned` that is part of something larger

    bool in_derivative; // where d is no symbol, and takes no symbol's colour

    bool numbers; // in place of symbols; the rest of this group says how
    bool units;

    int detail;   // levels of the tree to show; each part below them is one number
    int stand_in; // if not 0, every number is this wide, whatever its value

    enum bond needs;
    bool after_sign; // where a negative number needs brackets
    bool followed;   // by something that would seem part of the x in "sin x"
};

struct tex_box draw_node(struct draw_style style, const struct tex_node *node);

// In rows that fit the margins if they can, with `stop` at the end. A negative `align` is chosen
// here. The margins become those that were used.
struct tex_box draw_folded(struct draw_style style, const struct tex_node *node, const char *stop,
                           struct indents *margins);

// The rows of `aligned` and its like, to fit the margins' width. Sets their `align`.
struct tex_box draw_lines(struct draw_style style, const struct tex_node *lines,
                          struct indents *margins);

// Shared by draw.c (operators), draw_atom.c (what they join), draw_marks.c and draw_table.c.
struct tex_box draw_inside(struct draw_style style, const struct tex_node *node, enum bond needs);
struct tex_box draw_atom(struct draw_style style, const struct tex_node *node);
struct tex_box draw_value(struct draw_style style, const struct tex_node *node);
struct tex_box draw_table(struct draw_style style, const struct tex_node *table);
struct tex_box draw_series(struct draw_style style, const struct tex_node *series);
struct tex_box draw_marked(struct draw_style style, const struct tex_node *node);
struct tex_box draw_accent(struct draw_style style, const struct tex_node *node);
struct tex_box draw_operator_name(struct draw_style style, const struct tex_node *node);
struct tex_box draw_labelled(struct draw_style style, struct tex_box base,
                             const struct tex_node *lower, const struct tex_node *upper);
void draw_add_scripts(struct tex_box *box, struct draw_style style, const struct tex_node *lower,
                      const struct tex_node *upper);
bool draw_is_value(struct draw_style style, const struct tex_node *node);
bool draw_starts_with_number(const struct tex_node *node);
bool draw_is_half(struct draw_style style, const struct tex_node *fraction);
bool draw_is_stacked(struct draw_style style, const struct tex_node *node);

#endif
