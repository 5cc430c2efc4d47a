#include "typeset/tex/draw.h"

#include "base/text.h"

#include <string.h>

static enum bond bond_of(struct draw_style style, const struct tex_node *node)
{
    switch (node->kind) {
    case NODE_LIST:
    case NODE_CHAIN:
        return BOND_ANY;
    case NODE_SUM:
        return BOND_SUM;
    case NODE_PRODUCT:
    case NODE_SERIES:
        return BOND_PRODUCT;
    case NODE_FRACTION:
        return draw_is_stacked(style, node) || draw_is_half(style, node) ? BOND_POWER
                                                                         : BOND_PRODUCT;
    case NODE_POWER:
    case NODE_POSTFIX:
    case NODE_SCRIPTS:
    case NODE_ROOT:
        return BOND_POWER;
    case NODE_CALL:
        return node->upper ? BOND_POWER : BOND_ATOM;
    default:
        return BOND_ATOM;
    }
}

// The joint before `right`.
static void add_operator(struct tex_box *box, struct draw_style style, const struct tex_node *right,
                         enum rank rank)
{
    const char *shown = word_shown(right->joint, style.unicode);
    bool spaced = style.shape != SHAPE_SCRIPT || text_width(shown) > 1;
    if (box->width > 0)
        tex_box_add_seam(box, rank, spaced, "");
    struct tex_box sign = tex_box_of(shown);
    if (right->label && style.shape >= SHAPE_FLAT)
        tex_box_append(&sign, tex_box_bracket(draw_inside(style, right->label, BOND_ANY), "[", "]",
                                              style.unicode));
    else if (right->label)
        sign = draw_labelled(style, sign, NULL, right->label);
    tex_box_append(box, sign);
    box->width += spaced && right->kind != NODE_EMPTY;
}

static struct tex_box draw_list(struct draw_style style, const struct tex_node *list)
{
    struct tex_box box = {0};
    style.detail++; // a function's arguments have no value together
    for (const struct tex_node *item = list->first; item; item = item->next) {
        const char *joint = item->joint ? word_shown(item->joint, style.unicode) : "";
        bool leads = box.width == 0;
        tex_box_add_text(&box, joint + (leads && *joint == ' '), ROLE_PLAIN);
        if (item->kind == NODE_EMPTY)
            continue;
        bool wide = item->gap == GAP_QUAD && (style.shape != SHAPE_PROSE || !item->joint);
        if (leads)
            box.width += box.width > 0;
        else
            tex_box_add_seam(&box, RANK_LIST, wide ? 3 : 1, "");
        tex_box_append(&box, draw_inside(style, item, BOND_ANY));
    }
    return box;
}

static struct tex_box draw_chain(struct draw_style style, const struct tex_node *chain)
{
    struct tex_box box = {0};
    for (const struct tex_node *part = chain->first; part; part = part->next) {
        if (part->joint)
            add_operator(&box, style, part, RANK_RELATION);
        tex_box_append(&box, draw_inside(style, part, BOND_SUM));
    }
    return box;
}

static const struct tex_node *leftmost(const struct tex_node *node)
{
    return node->kind == NODE_PRODUCT ? node->first : node;
}

static struct tex_box draw_sum(struct draw_style style, const struct tex_node *sum)
{
    struct tex_box box = {0};
    style.needs = BOND_TERM;
    style.followed = false;
    style.detail -= sum->first->next != NULL; // a lone minus is not a step of the working
    for (const struct tex_node *term = sum->first; term; term = term->next) {
        if (term != sum->first) {
            add_operator(&box, style, term, RANK_SUM);
        } else if (term->joint) {
            tex_box_add_text(&box, word_shown(term->joint, style.unicode), ROLE_PLAIN);
            box.width += draw_is_stacked(style, leftmost(term)); // or it would join the bar
        }
        style.after_sign = term->joint != NULL;
        tex_box_append(&box, draw_node(style, term));
    }
    return box;
}

bool draw_starts_with_number(const struct tex_node *node)
{
    while (node->kind == NODE_POWER || node->kind == NODE_POSTFIX || node->kind == NODE_PRODUCT)
        node = node->first;
    return node->kind == NODE_NUMBER;
}

// With no sign between them, 2 and 3 would read as 23, and 2 and a half as a mixed number.
static bool needs_sign(struct draw_style style, const struct tex_node *left,
                       const struct tex_node *right)
{
    if (right->as_written)
        return false;
    if (right->kind == NODE_FRACTION && left->kind == NODE_NUMBER)
        return true;
    while (right->kind == NODE_POWER || right->kind == NODE_POSTFIX ||
           right->kind == NODE_PRODUCT ||
           (right->kind == NODE_FRACTION && !right->next && !draw_is_stacked(style, right)))
        right = right->first;
    return right->kind == NODE_NUMBER;
}

static bool is_letter(struct draw_style style, const struct tex_node *node)
{
    if (node->kind == NODE_POWER)
        node = node->first;
    if (node->kind == NODE_CONSTANT)
        return text_width(word_shown(node->word, style.unicode)) == 1;
    return node->kind == NODE_SYMBOL && node->name.bare &&
           text_width(buf_text(&node->name.shown[style.unicode])) == 1;
}

// Factors are spaced, since "kp" is one symbol. But 2π, dt and n(n + 1) stay as they were written.
static bool touches(struct draw_style style, const struct tex_node *left,
                    const struct tex_node *right)
{
    bool number = left->kind == NODE_NUMBER;
    if ((word_is(left->word, "\\partial") || word_is(left->word, "\\nabla") ||
         word_is(left->word, "\\angle")) &&
        left->kind == NODE_CONSTANT)
        return style.unicode;
    if (right->gap != GAP_NONE || node_is_text(right))
        return false;
    if (right->kind == NODE_GROUP)
        return number || left->kind == NODE_GROUP || (node_is_leaf(left) && is_letter(style, left));
    return (number || node_is_symbol(left, "d")) && is_letter(style, right);
}

// ASCII has one sign for both, which will do only for numbers.
static const char *sign_of(struct draw_style style, const struct tex_node *left,
                           const struct tex_node *right)
{
    if (!right->joint)
        return style.unicode ? "·" : "*";
    if (!style.unicode && !style.numbers && right->joint->meaning == MEANS_TIMES &&
        node_has_vector(left) && node_has_vector(right))
        return word_is(right->joint, "\\times") ? "cross" : "dot";
    return word_shown(right->joint, style.unicode);
}

static void add_times(struct tex_box *box, struct draw_style style, const struct tex_node *left,
                      const struct tex_node *right)
{
    const char *sign = sign_of(style, left, right);
    if (!right->joint && !style.numbers && !needs_sign(style, left, right)) {
        if (!touches(style, left, right))
            tex_box_add_seam(box, RANK_PRODUCT, 1,
                             node_is_text(left) || node_is_text(right) ? "" : sign);
        return;
    }
    bool spaced = (style.shape == SHAPE_PROSE && !word_is(right->joint, "/")) ||
                  (strcmp(sign, "·") != 0 && strcmp(sign, "*") != 0 && strcmp(sign, "/") != 0) ||
                  draw_is_stacked(style, left) || draw_is_stacked(style, right);
    tex_box_add_seam(box, RANK_PRODUCT, spaced, "");
    tex_box_add_text(box, sign, ROLE_PLAIN);
    box->width += spaced;
}

static struct tex_box draw_factor(struct draw_style style, const struct tex_node *factor)
{
    const struct tex_node *next = factor->next;
    if (next)
        style.followed = next->joint || next->kind != NODE_CALL;
    bool divisor = factor->joint && factor->joint->kind == WORD_OVER;
    bool open_ended = next && (factor->kind == NODE_FRACTION || factor->kind == NODE_SERIES ||
                               factor->kind == NODE_PRODUCT);
    style.needs = divisor || open_ended ? BOND_POWER : BOND_PRODUCT;
    return draw_node(style, factor);
}

static struct tex_box draw_product(struct draw_style style, const struct tex_node *product)
{
    style.detail--;
    struct tex_box box = draw_factor(style, product->first);
    style.after_sign = true;
    for (const struct tex_node *left = product->first; left->next; left = left->next) {
        add_times(&box, style, left, left->next);
        tex_box_append(&box, draw_factor(style, left->next));
    }
    return box;
}

struct tex_box draw_inside(struct draw_style style, const struct tex_node *node, enum bond needs)
{
    style.needs = needs;
    style.after_sign = needs >= BOND_POWER;
    style.followed = needs == BOND_ATOM;
    style.detail--;
    return draw_node(style, node);
}

struct tex_box draw_node(struct draw_style style, const struct tex_node *node)
{
    if (draw_is_value(style, node))
        return draw_value(style, node);
    if (bond_of(style, node) < style.needs && !node->as_written) {
        style.needs = BOND_ANY;
        style.after_sign = style.followed = false;
        return tex_box_parenthesize(draw_node(style, node), style.unicode);
    }
    switch (node->kind) {
    case NODE_LIST:
        return draw_list(style, node);
    case NODE_CHAIN:
        return draw_chain(style, node);
    case NODE_SUM:
        return draw_sum(style, node);
    case NODE_PRODUCT:
        return draw_product(style, node);
    default:
        return draw_atom(style, node);
    }
}

// Keeps the "=" in line and the fractions stacked, and gives up each in turn if it has to.
struct tex_box draw_folded(struct draw_style style, const struct tex_node *node, const char *stop,
                           struct indents *margins)
{
    struct tex_box best = {0};
    struct indents wanted = *margins;
    for (int attempt = 0; attempt < 4 && (!best.spots || best.width > wanted.width); attempt++) {
        style.shape = attempt < 2 ? style.shape : SHAPE_FLAT;
        struct tex_box box = draw_node(style, node);
        tex_box_add_text(&box, stop, ROLE_PLAIN);
        struct indents tried = attempt % 2 ? (struct indents){.width = wanted.width} : wanted;
        int column = tex_box_relation_column(&box);
        if (tried.align < 0)
            tried.align = fold_choose_column(column, box.width - column, wanted.width);
        struct tex_box rows = fold_box(&box, &box, tried);
        tex_box_free(&box);
        if (best.spots && best.width <= rows.width) {
            tex_box_free(&rows);
            continue;
        }
        tex_box_free(&best);
        best = rows;
        *margins = tried;
    }
    return best;
}
