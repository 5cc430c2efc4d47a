#include "render/tex/draw.h"

#include "base/text.h"
#include "render/tex/figure.h"

#include <string.h>

static struct box plain(const char *text)
{
    struct box box = {0};
    box_add_text(&box, text, ROLE_PLAIN);
    return box;
}

static bool is_one_row(struct pen pen)
{
    return pen.shape >= SHAPE_FLAT;
}

static struct box draw_bracketed(struct pen pen, const struct node *node)
{
    return box_bracket(draw_inside(pen, node, BOND_ANY), '(', ')', pen.unicode);
}

bool draw_is_value(struct pen pen, const struct node *node)
{
    struct tex_value found;
    if (!pen.numbers || node->kind == NODE_LIST)
        return false;
    if (node->kind == NODE_SYMBOL)
        return evaluate_look_up(node, pen.symbols, &found); // if not, it is the e of e^x
    return node->kind == NODE_OF || (pen.detail <= 0 && !node_is_leaf(node));
}

struct box draw_value(struct pen pen, const struct node *node)
{
    struct tex_value figure;
    if (node->kind != NODE_SYMBOL || !evaluate_look_up(node, pen.symbols, &figure)) {
        struct worked worked = evaluate_node(node, pen.symbols);
        figure = (struct tex_value){worked.value, "", worked.changed, worked.moving};
    }
    if (!pen.units || !figure.unit)
        figure.unit = "";
    struct buf text = {0};
    if (pen.stand_in)
        figure_add_stand_in(&text, pen.stand_in, figure.unit, pen.unicode);
    else
        figure_add(&text, figure, FIGURE_DIGITS, pen.unicode);
    bool bracketed = (text.data[0] == '-' && (pen.after_sign || text.length == 1)) ||
                     (pen.needs >= BOND_PRODUCT && *figure.unit) ||
                     (pen.needs == BOND_ATOM && strchr(text.data, 'e'));
    struct box box = {0};
    box_add_text(&box, text.data, figure.changed ? ROLE_CHANGED : ROLE_PLAIN);
    buf_free(&text);
    return bracketed ? box_bracket(box, '(', ')', pen.unicode) : box;
}

// Words may be broken at their spaces.
static void add_words(struct box *box, const char *text, enum role role)
{
    struct buf word = {0};
    for (; *text; text += strspn(text, " ")) {
        if (word.length > 0)
            box_add_seam(box, RANK_PRODUCT, 1, "");
        buf_clear(&word);
        buf_add_bytes(&word, text, strcspn(text, " "));
        box_add_text(box, buf_text(&word), role);
        text += word.length;
    }
    buf_free(&word);
}

static struct box draw_symbol(struct pen pen, const struct node *node)
{
    struct tex_value found;
    bool changed = evaluate_look_up(node, pen.symbols, &found) && found.changed;
    enum role role = changed ? ROLE_CHANGED : ROLE_PLAIN;
    const char *below = buf_text(&node->name.below[pen.unicode]);
    struct box box = {0};
    add_words(&box, buf_text(&node->name.shown[pen.unicode]), role);
    if (*below && is_one_row(pen)) {
        box_add_text(&box, "_(", role);
        box_add_text(&box, below, role);
        box_add_text(&box, ")", role);
    } else {
        box_put(&box, box.width, 1, below, role);
    }
    return box;
}

bool draw_is_half(struct pen pen, const struct node *fraction)
{
    return pen.unicode && fraction->first->value == 1 && fraction->first->next->value == 2;
}

bool draw_is_stacked(struct pen pen, const struct node *node)
{
    if (node->kind != NODE_FRACTION || pen.shape != SHAPE_DISPLAY || word_is(node->word, "\\tfrac"))
        return false;
    return node->first->value != 1 || node->first->next->value != 2; // a half is not worth 3 rows
}

static struct box draw_fraction(struct pen pen, const struct node *node)
{
    const struct node *top = node->first, *bottom = top->next;
    if (draw_is_half(pen, node))
        return plain("½");
    if (draw_is_stacked(pen, node)) {
        pen.shape = SHAPE_NESTED;
        struct box above = draw_inside(pen, top, BOND_ANY);
        return box_stack(above, draw_inside(pen, bottom, BOND_ANY), pen.unicode);
    }
    struct pen first = pen;
    first.followed = true;
    first.needs =
        top->kind == NODE_FRACTION || top->kind == NODE_SERIES ? BOND_POWER : BOND_PRODUCT;
    first.detail--;
    struct box box = draw_node(first, top);
    box_add_seam(&box, RANK_PRODUCT, 0, "");
    box_add_text(&box, "/", ROLE_PLAIN);
    box_append(&box, draw_inside(pen, bottom, node->derivative ? BOND_PRODUCT : BOND_POWER));
    return box;
}

// Adds the digits of a power such as 2 or -3; false for any other.
static bool add_whole_number(struct buf *out, const struct node *node)
{
    if (node->kind == NODE_SUM && !node->first->next && word_is(node->first->joint, "-")) {
        buf_add(out, "-");
        node = node->first;
    }
    buf_add(out, buf_text(&node->digits));
    return node->kind == NODE_NUMBER && !strpbrk(buf_text(&node->digits), ".,");
}

static void add_exponent(struct box *box, struct pen pen, const struct node *exponent)
{
    struct buf digits = {0}, raised = {0};
    if (add_whole_number(&digits, exponent)) {
        if (pen.unicode)
            figure_add_superscript(&raised, digits.data, digits.length);
        else
            buf_addf(&raised, "^%s", digits.data);
        int y = box->below > 0 ? -box->above : 0; // at the top of a tall bracket
        box_put(box, box->width, y, buf_text(&raised) + (y < 0 && !pen.unicode), ROLE_PLAIN);
    } else if (is_one_row(pen) || (node_is_leaf(exponent) && box_height(box) == 1)) {
        box_add_text(box, "^", ROLE_PLAIN);
        box_append(box, draw_inside(pen, exponent, BOND_ATOM));
    } else {
        pen.shape = SHAPE_SCRIPT;
        box_place(box, box->width, box->above > 0 ? -box->above : -1,
                  draw_inside(pen, exponent, BOND_ANY));
    }
    buf_free(&digits);
    buf_free(&raised);
}

static struct box draw_root(struct pen pen, const struct node *node)
{
    struct box inside = draw_inside(pen, node->first, BOND_ANY);
    if (box_height(&inside) > 1)
        return box_radical(inside, pen.unicode);
    struct box box = plain(pen.unicode ? "√" : "sqrt");
    bool bare = pen.unicode && node_is_leaf(node->first) && !pen.numbers && !pen.followed;
    box_append(&box, bare ? inside : box_bracket(inside, '(', ')', pen.unicode));
    return box;
}

static struct box draw_call(struct pen pen, const struct node *call)
{
    struct box box = plain(call->word->ascii);
    if (call->upper)
        add_exponent(&box, pen, call->upper);
    if (call->bracketed || pen.followed || pen.numbers || !node_is_leaf(call->first)) {
        box_append(&box, draw_bracketed(pen, call->first));
    } else {
        box.width++;
        box_append(&box, draw_inside(pen, call->first, BOND_ANY));
    }
    return box;
}

static struct box draw_limits(struct pen pen, const struct node *series)
{
    struct box sign = plain(word_shown(series->word, pen.unicode)), limits[2] = {0};
    pen.shape = SHAPE_SCRIPT;
    int width = sign.width;
    for (int i = 0; i < 2; i++) {
        const struct node *limit = i ? series->lower : series->upper;
        if (limit)
            limits[i] = draw_inside(pen, limit, BOND_ANY);
        if (limits[i].width > width)
            width = limits[i].width;
    }
    struct box box = {0};
    box_place(&box, (width - sign.width) / 2, 0, sign);
    for (int i = 0; i < 2; i++)
        if (limits[i].spots)
            box_place(&box, (width - limits[i].width) / 2, i ? 1 : -1, limits[i]);
    return box;
}

static struct box draw_series(struct pen pen, const struct node *series)
{
    if (!is_one_row(pen) || (!series->lower && !series->upper)) {
        struct box box = draw_limits(pen, series);
        box.width++;
        box_append(&box, draw_inside(pen, series->first, BOND_PRODUCT));
        return box;
    }
    struct box box = plain(word_shown(series->word, pen.unicode));
    struct box inside = draw_inside(pen, series->first, BOND_ANY);
    for (int i = 0; i < 2; i++) {
        const struct node *limit = i ? series->upper : series->lower;
        if (limit) {
            box_add_seam(&inside, RANK_LIST, 1, "");
            box_add_text(&inside, i ? "to " : series->upper ? "from " : "over ", ROLE_PLAIN);
            box_append(&inside, draw_inside(pen, limit, BOND_ANY));
        }
    }
    box_append(&box, box_bracket(inside, '(', ')', pen.unicode));
    return box;
}

static struct box draw_suffixed(struct pen pen, const struct node *node)
{
    struct box box = draw_inside(pen, node->first, BOND_ATOM);
    if (node->kind == NODE_POWER)
        add_exponent(&box, pen, node->upper);
    else if (node->kind == NODE_OF)
        box_append(&box, draw_inside(pen, node->first->next, BOND_ANY));
    else
        box_add_text(&box, word_shown(word_find("\\circ"), pen.unicode), ROLE_PLAIN);
    return box;
}

struct box draw_atom(struct pen pen, const struct node *node)
{
    switch (node->kind) {
    case NODE_NUMBER:
        return plain(buf_text(&node->digits));
    case NODE_CONSTANT:
        return plain(word_shown(node->word, pen.unicode));
    case NODE_SYMBOL:
        return draw_symbol(pen, node);
    case NODE_FRACTION:
        return draw_fraction(pen, node);
    case NODE_ROOT:
        return draw_root(pen, node);
    case NODE_GROUP:
        pen.detail++; // brackets are not a step of the working
        return box_bracket(draw_inside(pen, node->first, BOND_ANY), node->word->ascii[0],
                           node->close->ascii[0], pen.unicode);
    case NODE_CALL:
        return draw_call(pen, node);
    case NODE_SERIES:
        return draw_series(pen, node);
    default:
        return draw_suffixed(pen, node);
    }
}
