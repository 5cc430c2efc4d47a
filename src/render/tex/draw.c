#include "render/tex/draw.h"

#include "base/text.h"

static enum bond bond_of(struct pen pen, const struct node *node)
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
        return draw_is_stacked(pen, node) || draw_is_half(pen, node) ? BOND_POWER : BOND_PRODUCT;
    case NODE_POWER:
    case NODE_DEGREES:
    case NODE_ROOT:
        return BOND_POWER;
    case NODE_CALL:
        return node->upper ? BOND_POWER : BOND_ATOM;
    default:
        return BOND_ATOM;
    }
}

static void add_operator(struct box *box, struct pen pen, const struct word *word, enum rank rank)
{
    const char *shown = word_shown(word, pen.unicode);
    bool spaced = pen.shape != SHAPE_SCRIPT || text_width(shown) > 1;
    box_add_seam(box, rank, spaced, "");
    box_add_text(box, shown, ROLE_PLAIN);
    box->width += spaced;
}

static struct box draw_list(struct pen pen, const struct node *list)
{
    struct box box = {0};
    pen.detail++; // a function's arguments have no value together
    for (const struct node *item = list->first; item; item = item->next) {
        if (item->joint)
            box_add_text(&box, word_shown(item->joint, pen.unicode), ROLE_PLAIN);
        bool wide = item->gap == GAP_QUAD && (pen.shape != SHAPE_PROSE || !item->joint);
        if (item != list->first)
            box_add_seam(&box, RANK_LIST, wide ? 3 : 1, "");
        box_append(&box, draw_inside(pen, item, BOND_ANY));
    }
    return box;
}

static struct box draw_chain(struct pen pen, const struct node *chain)
{
    struct box box = {0};
    for (const struct node *part = chain->first; part; part = part->next) {
        if (part->joint)
            add_operator(&box, pen, part->joint, RANK_RELATION);
        box_append(&box, draw_inside(pen, part, BOND_SUM));
    }
    return box;
}

static const struct node *leftmost(const struct node *node)
{
    return node->kind == NODE_PRODUCT ? node->first : node;
}

static struct box draw_sum(struct pen pen, const struct node *sum)
{
    struct box box = {0};
    pen.needs = BOND_TERM;
    pen.followed = false;
    pen.detail -= sum->first->next != NULL; // a lone minus is not a step of the working
    for (const struct node *term = sum->first; term; term = term->next) {
        if (term != sum->first) {
            add_operator(&box, pen, term->joint, RANK_SUM);
        } else if (term->joint) {
            box_add_text(&box, word_shown(term->joint, pen.unicode), ROLE_PLAIN);
            box.width += draw_is_stacked(pen, leftmost(term)); // or it would join the bar
        }
        pen.after_sign = term->joint != NULL;
        box_append(&box, draw_node(pen, term));
    }
    return box;
}

// With no sign between them, 2 and 3 would read as 23, and 2 and a half as a mixed number.
static bool needs_sign(struct pen pen, const struct node *left, const struct node *right)
{
    if (right->kind == NODE_FRACTION && left->kind == NODE_NUMBER)
        return true;
    while (right->kind == NODE_POWER || right->kind == NODE_DEGREES ||
           right->kind == NODE_PRODUCT ||
           (right->kind == NODE_FRACTION && !right->next && !draw_is_stacked(pen, right)))
        right = right->first;
    return right->kind == NODE_NUMBER;
}

static bool is_letter(struct pen pen, const struct node *node)
{
    if (node->kind == NODE_POWER)
        node = node->first;
    if (node->kind == NODE_CONSTANT)
        return text_width(word_shown(node->word, pen.unicode)) == 1;
    return node->kind == NODE_SYMBOL && node->name.bare &&
           text_width(buf_text(&node->name.shown[pen.unicode])) == 1;
}

// Factors are spaced, since "kp" is one symbol. But 2π, dt and n(n + 1) stay as they were written.
static bool touches(struct pen pen, const struct node *left, const struct node *right)
{
    bool number = left->kind == NODE_NUMBER;
    if (right->gap != GAP_NONE || node_is_text(right))
        return false;
    if (right->kind == NODE_GROUP)
        return number || left->kind == NODE_GROUP || (node_is_leaf(left) && is_letter(pen, left));
    return (number || node_is_symbol(left, "d")) && is_letter(pen, right);
}

static void add_times(struct box *box, struct pen pen, const struct node *left,
                      const struct node *right)
{
    const char *dot = pen.unicode ? "·" : "*";
    if (!right->joint && !pen.numbers && !needs_sign(pen, left, right)) {
        if (!touches(pen, left, right))
            box_add_seam(box, RANK_PRODUCT, 1,
                         node_is_text(left) || node_is_text(right) ? "" : dot);
        return;
    }
    bool spaced = (pen.shape == SHAPE_PROSE && !word_is(right->joint, "/")) ||
                  (pen.unicode && word_is(right->joint, "\\times")) || draw_is_stacked(pen, left) ||
                  draw_is_stacked(pen, right);
    box_add_seam(box, RANK_PRODUCT, spaced, "");
    box_add_text(box, right->joint ? word_shown(right->joint, pen.unicode) : dot, ROLE_PLAIN);
    box->width += spaced;
}

static struct box draw_factor(struct pen pen, const struct node *factor)
{
    const struct node *next = factor->next;
    if (next)
        pen.followed = next->joint || next->kind != NODE_CALL;
    bool divisor = word_is(factor->joint, "/");
    bool open_ended = next && (factor->kind == NODE_FRACTION || factor->kind == NODE_SERIES ||
                               factor->kind == NODE_PRODUCT);
    pen.needs = divisor || open_ended ? BOND_POWER : BOND_PRODUCT;
    return draw_node(pen, factor);
}

static struct box draw_product(struct pen pen, const struct node *product)
{
    pen.detail--;
    struct box box = draw_factor(pen, product->first);
    pen.after_sign = true;
    for (const struct node *left = product->first; left->next; left = left->next) {
        add_times(&box, pen, left, left->next);
        box_append(&box, draw_factor(pen, left->next));
    }
    return box;
}

struct box draw_inside(struct pen pen, const struct node *node, enum bond needs)
{
    pen.needs = needs;
    pen.after_sign = needs >= BOND_POWER;
    pen.followed = needs == BOND_ATOM;
    pen.detail--;
    return draw_node(pen, node);
}

struct box draw_node(struct pen pen, const struct node *node)
{
    if (draw_is_value(pen, node))
        return draw_value(pen, node);
    if (bond_of(pen, node) < pen.needs) {
        pen.needs = BOND_ANY;
        pen.after_sign = pen.followed = false;
        return box_bracket(draw_node(pen, node), '(', ')', pen.unicode);
    }
    switch (node->kind) {
    case NODE_LIST:
        return draw_list(pen, node);
    case NODE_CHAIN:
        return draw_chain(pen, node);
    case NODE_SUM:
        return draw_sum(pen, node);
    case NODE_PRODUCT:
        return draw_product(pen, node);
    default:
        return draw_atom(pen, node);
    }
}
