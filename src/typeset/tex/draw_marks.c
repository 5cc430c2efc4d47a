// What stands over, under or around something: limits, labels, braces, frames and wide accents.
#include "typeset/tex/draw.h"

#include <string.h>

static struct tex_box draw_label(struct draw_style style, const struct tex_node *label)
{
    style.shape = SHAPE_SCRIPT;
    return label ? draw_inside(style, label, BOND_ANY) : (struct tex_box){0};
}

struct tex_box draw_labelled(struct draw_style style, struct tex_box base,
                             const struct tex_node *lower, const struct tex_node *upper)
{
    struct tex_box over = draw_label(style, upper), under = draw_label(style, lower), box = {0};
    int width = over.width > under.width ? over.width : under.width;
    width = base.width > width ? base.width : width;
    tex_box_place(&box, (width - base.width) / 2, 0, base);
    if (over.spots)
        tex_box_place(&box, (width - over.width) / 2, -box.above - 1, over);
    else
        tex_box_free(&over);
    if (under.spots)
        tex_box_place(&box, (width - under.width) / 2, box.below + 1, under);
    else
        tex_box_free(&under);
    return box;
}

struct tex_box draw_operator_name(struct draw_style style, const struct tex_node *node)
{
    struct buf name = {0};
    node_add_operator_name(&name, node, style.unicode);
    struct tex_box box = tex_box_of(buf_text(&name));
    buf_free(&name);
    return box;
}

static void add_limits_in_words(struct tex_box *box, struct draw_style style,
                                const struct tex_node *series)
{
    for (int i = 0; i < 2; i++) {
        const struct tex_node *limit = i ? series->upper : series->lower;
        const char *alone = word_is(series->word, "\\lim") ? "as " : "over ";
        if (limit) {
            tex_box_add_seam(box, RANK_LIST, 1, "");
            tex_box_add_text(box, i ? "to " : series->upper ? "from " : alone, ROLE_PLAIN);
            tex_box_append(box, draw_inside(style, limit, BOND_ANY));
        }
    }
}

// In one row, a sum is "sum(x from i = 1 to n)". An integral runs on to its dt, past any plus
// sign, so it cannot be bracketed: "integral from 0 to t of x + y dt".
struct tex_box draw_series(struct draw_style style, const struct tex_node *series)
{
    struct tex_box box = draw_operator_name(style, series);
    bool in_words = style.shape >= SHAPE_FLAT && (series->lower || series->upper);
    if (in_words && (word_is(series->word, "\\sum") || word_is(series->word, "\\prod"))) {
        struct tex_box inside = draw_inside(style, series->first, BOND_ANY);
        add_limits_in_words(&inside, style, series);
        tex_box_append(&box, tex_box_parenthesize(inside, style.unicode));
        return box;
    }
    if (in_words)
        add_limits_in_words(&box, style, series);
    else
        box = draw_labelled(style, box, series->lower, series->upper);
    if (series->first->kind == NODE_EMPTY)
        return box;
    tex_box_add_text(&box, in_words ? " of" : "", ROLE_PLAIN);
    box.width++;
    tex_box_append(&box, draw_inside(style, series->first, BOND_PRODUCT));
    return box;
}

// `pieces` are its left end, its middle and its right end.
static void add_rule(struct tex_box *box, int width, int y, const char *const pieces[3])
{
    for (int x = 0; x < width; x++)
        tex_box_put(box, x, y, pieces[width == 1 ? 1 : (x > 0) + (x == width - 1)], ROLE_PLAIN);
}

static const char *const UNDER[2][3] = {{"'", "-", "'"}, {"╰", "─", "╯"}};
static const char *const OVER[2][3] = {{".", "-", "."}, {"╭", "─", "╮"}};

static struct tex_box draw_frame(struct tex_box inside, bool unicode)
{
    struct tex_box box = {0};
    int width = inside.width + 4, top = -inside.above - 1, bottom = inside.below + 1;
    tex_box_place(&box, 2, 0, inside);
    for (int y = top + 1; y < bottom; y++) {
        tex_box_put(&box, 0, y, unicode ? "│" : "|", ROLE_PLAIN);
        tex_box_put(&box, width - 1, y, unicode ? "│" : "|", ROLE_PLAIN);
    }
    add_rule(&box, width, top, OVER[unicode]);
    add_rule(&box, width, bottom, UNDER[unicode]);
    return box;
}

// "[inertia: m a]"
static struct tex_box draw_marked_in_one_row(struct draw_style style, const struct tex_node *node)
{
    const struct tex_node *label = node->lower ? node->lower : node->upper;
    if (!label || style.numbers)
        return draw_node(style, node->first);
    struct tex_box box = draw_inside(style, label, BOND_ANY);
    tex_box_add_text(&box, ":", ROLE_PLAIN);
    tex_box_add_seam(&box, RANK_LIST, 1, "");
    tex_box_append(&box, draw_inside(style, node->first, BOND_ANY));
    return tex_box_bracket(box, "[", "]", style.unicode);
}

struct tex_box draw_marked(struct draw_style style, const struct tex_node *node)
{
    if (style.shape >= SHAPE_FLAT || style.numbers)
        return draw_marked_in_one_row(style, node);
    if (word_is(node->word, "\\boxed"))
        return draw_frame(draw_inside(style, node->first, BOND_ANY), style.unicode);
    if (node->word->meaning == MEANS_ITSELF)
        style.needs = BOND_ANY; // the brace groups it
    struct tex_box box = draw_node(style, node->first);
    if (word_is(node->word, "\\underbrace"))
        add_rule(&box, box.width, box.below + 1, UNDER[style.unicode]);
    else if (word_is(node->word, "\\overbrace"))
        add_rule(&box, box.width, -box.above - 1, OVER[style.unicode]);
    return draw_labelled(style, box, node->lower, node->upper);
}

// Spelled as on a letter: (A B)_vec.
struct tex_box draw_accent(struct draw_style style, const struct tex_node *node)
{
    struct tex_box box = draw_inside(style, node->first, BOND_ATOM);
    tex_box_add_text(&box, node->word->ascii, ROLE_PLAIN);
    return box;
}

static void add_script_in_row(struct tex_box *box, struct draw_style style, const char *mark,
                              const struct tex_node *script)
{
    if (!script)
        return;
    tex_box_add_text(box, mark, ROLE_PLAIN);
    tex_box_append(box, draw_inside(style, script, BOND_ATOM));
}

void draw_add_scripts(struct tex_box *box, struct draw_style style, const struct tex_node *lower,
                      const struct tex_node *upper)
{
    if (style.shape >= SHAPE_FLAT) {
        add_script_in_row(box, style, "_", lower);
        add_script_in_row(box, style, "^", upper);
        return;
    }
    int x = box->width, above = box->above, below = box->below;
    if (lower)
        tex_box_place(box, x, below > 0 ? below : 1, draw_label(style, lower));
    if (upper)
        tex_box_place(box, x, above > 0 ? -above : -1, draw_label(style, upper));
}
