#include "render/tex/draw.h"

#include "base/text.h"
#include "render/tex/figure.h"

#include <string.h>

static struct slab plain(const char *text)
{
    struct slab slab = {0};
    slab_add_text(&slab, text, ROLE_PLAIN);
    return slab;
}

static bool is_one_row(struct draw_style style)
{
    return style.shape >= SHAPE_FLAT;
}

static struct slab draw_bracketed(struct draw_style style, const struct node *node)
{
    return slab_bracket(draw_inside(style, node, BOND_ANY), '(', ')', style.unicode);
}

bool draw_is_value(struct draw_style style, const struct node *node)
{
    struct tex_value found;
    if (!style.numbers || node->kind == NODE_LIST)
        return false;
    if (node->kind == NODE_SYMBOL)
        return evaluate_look_up(node, style.symbols, &found); // if not, it is the e of e^x
    return node->kind == NODE_OF || (style.detail <= 0 && !node_is_leaf(node));
}

struct slab draw_value(struct draw_style style, const struct node *node)
{
    struct tex_value figure;
    if (node->kind != NODE_SYMBOL || !evaluate_look_up(node, style.symbols, &figure)) {
        struct worked worked = evaluate_node(node, style.symbols);
        figure = (struct tex_value){worked.value, "", worked.changed, worked.moving};
    }
    if (!style.units || !figure.unit)
        figure.unit = "";
    struct buf text = {0};
    if (style.stand_in)
        figure_add_stand_in(&text, style.stand_in, figure.unit, style.unicode);
    else
        figure_add(&text, figure, FIGURE_DIGITS, style.unicode);
    bool bracketed = (text.data[0] == '-' && (style.after_sign || text.length == 1)) ||
                     (style.needs >= BOND_PRODUCT && *figure.unit) ||
                     (style.needs == BOND_ATOM && strchr(text.data, 'e'));
    struct slab slab = {0};
    slab_add_text(&slab, text.data, figure.changed ? ROLE_CHANGED : ROLE_PLAIN);
    buf_free(&text);
    return bracketed ? slab_bracket(slab, '(', ')', style.unicode) : slab;
}

// Words may be broken at their spaces.
static void add_words(struct slab *slab, const char *text, enum role role)
{
    struct buf word = {0};
    for (; *text; text += strspn(text, " ")) {
        if (word.length > 0)
            slab_add_seam(slab, RANK_PRODUCT, 1, "");
        buf_clear(&word);
        buf_add_bytes(&word, text, strcspn(text, " "));
        slab_add_text(slab, buf_text(&word), role);
        text += word.length;
    }
    buf_free(&word);
}

static struct slab draw_symbol(struct draw_style style, const struct node *node)
{
    struct tex_value found;
    bool changed = evaluate_look_up(node, style.symbols, &found) && found.changed;
    enum role role = changed ? ROLE_CHANGED : ROLE_PLAIN;
    const char *below = buf_text(&node->name.below[style.unicode]);
    struct slab slab = {0};
    add_words(&slab, buf_text(&node->name.shown[style.unicode]), role);
    if (*below && is_one_row(style)) {
        slab_add_text(&slab, "_(", role);
        slab_add_text(&slab, below, role);
        slab_add_text(&slab, ")", role);
    } else {
        slab_put(&slab, slab.width, 1, below, role);
    }
    return slab;
}

bool draw_is_half(struct draw_style style, const struct node *fraction)
{
    return style.unicode && fraction->first->value == 1 && fraction->first->next->value == 2;
}

bool draw_is_stacked(struct draw_style style, const struct node *node)
{
    if (node->kind != NODE_FRACTION || style.shape != SHAPE_DISPLAY ||
        word_is(node->word, "\\tfrac"))
        return false;
    return node->first->value != 1 || node->first->next->value != 2; // a half is not worth 3 rows
}

static struct slab draw_fraction(struct draw_style style, const struct node *node)
{
    const struct node *top = node->first, *bottom = top->next;
    if (draw_is_half(style, node))
        return plain("½");
    if (draw_is_stacked(style, node)) {
        style.shape = SHAPE_NESTED;
        struct slab above = draw_inside(style, top, BOND_ANY);
        return slab_stack(above, draw_inside(style, bottom, BOND_ANY), style.unicode);
    }
    struct draw_style first = style;
    first.followed = true;
    first.needs =
        top->kind == NODE_FRACTION || top->kind == NODE_SERIES ? BOND_POWER : BOND_PRODUCT;
    first.detail--;
    struct slab slab = draw_node(first, top);
    slab_add_seam(&slab, RANK_PRODUCT, 0, "");
    slab_add_text(&slab, "/", ROLE_PLAIN);
    slab_append(&slab, draw_inside(style, bottom, node->derivative ? BOND_PRODUCT : BOND_POWER));
    return slab;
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

static void add_exponent(struct slab *slab, struct draw_style style, const struct node *exponent)
{
    struct buf digits = {0}, raised = {0};
    if (add_whole_number(&digits, exponent)) {
        if (style.unicode)
            figure_add_superscript(&raised, digits.data, digits.length);
        else
            buf_addf(&raised, "^%s", digits.data);
        int y = slab->below > 0 ? -slab->above : 0; // at the top of a tall bracket
        slab_put(slab, slab->width, y, buf_text(&raised) + (y < 0 && !style.unicode), ROLE_PLAIN);
    } else if (is_one_row(style) || (node_is_leaf(exponent) && slab_height(slab) == 1)) {
        slab_add_text(slab, "^", ROLE_PLAIN);
        slab_append(slab, draw_inside(style, exponent, BOND_ATOM));
    } else {
        style.shape = SHAPE_SCRIPT;
        slab_place(slab, slab->width, slab->above > 0 ? -slab->above : -1,
                   draw_inside(style, exponent, BOND_ANY));
    }
    buf_free(&digits);
    buf_free(&raised);
}

static struct slab draw_root(struct draw_style style, const struct node *node)
{
    struct slab inside = draw_inside(style, node->first, BOND_ANY);
    if (slab_height(&inside) > 1)
        return slab_radical(inside, style.unicode);
    struct slab slab = plain(style.unicode ? "√" : "sqrt");
    bool bare = style.unicode && node_is_leaf(node->first) && !style.numbers && !style.followed;
    slab_append(&slab, bare ? inside : slab_bracket(inside, '(', ')', style.unicode));
    return slab;
}

static struct slab draw_call(struct draw_style style, const struct node *call)
{
    struct slab slab = plain(call->word->ascii);
    if (call->upper)
        add_exponent(&slab, style, call->upper);
    if (call->bracketed || style.followed || style.numbers || !node_is_leaf(call->first)) {
        slab_append(&slab, draw_bracketed(style, call->first));
    } else {
        slab.width++;
        slab_append(&slab, draw_inside(style, call->first, BOND_ANY));
    }
    return slab;
}

static struct slab draw_limits(struct draw_style style, const struct node *series)
{
    struct slab sign = plain(word_shown(series->word, style.unicode)), limits[2] = {0};
    style.shape = SHAPE_SCRIPT;
    int width = sign.width;
    for (int i = 0; i < 2; i++) {
        const struct node *limit = i ? series->lower : series->upper;
        if (limit)
            limits[i] = draw_inside(style, limit, BOND_ANY);
        if (limits[i].width > width)
            width = limits[i].width;
    }
    struct slab slab = {0};
    slab_place(&slab, (width - sign.width) / 2, 0, sign);
    for (int i = 0; i < 2; i++)
        if (limits[i].spots)
            slab_place(&slab, (width - limits[i].width) / 2, i ? 1 : -1, limits[i]);
    return slab;
}

static struct slab draw_series(struct draw_style style, const struct node *series)
{
    if (!is_one_row(style) || (!series->lower && !series->upper)) {
        struct slab slab = draw_limits(style, series);
        slab.width++;
        slab_append(&slab, draw_inside(style, series->first, BOND_PRODUCT));
        return slab;
    }
    struct slab slab = plain(word_shown(series->word, style.unicode));
    struct slab inside = draw_inside(style, series->first, BOND_ANY);
    for (int i = 0; i < 2; i++) {
        const struct node *limit = i ? series->upper : series->lower;
        if (limit) {
            slab_add_seam(&inside, RANK_LIST, 1, "");
            slab_add_text(&inside, i ? "to " : series->upper ? "from " : "over ", ROLE_PLAIN);
            slab_append(&inside, draw_inside(style, limit, BOND_ANY));
        }
    }
    slab_append(&slab, slab_bracket(inside, '(', ')', style.unicode));
    return slab;
}

static struct slab draw_suffixed(struct draw_style style, const struct node *node)
{
    struct slab slab = draw_inside(style, node->first, BOND_ATOM);
    if (node->kind == NODE_POWER)
        add_exponent(&slab, style, node->upper);
    else if (node->kind == NODE_OF)
        slab_append(&slab, draw_inside(style, node->first->next, BOND_ANY));
    else
        slab_add_text(&slab, word_shown(word_find("\\circ"), style.unicode), ROLE_PLAIN);
    return slab;
}

struct slab draw_atom(struct draw_style style, const struct node *node)
{
    switch (node->kind) {
    case NODE_NUMBER:
        return plain(buf_text(&node->digits));
    case NODE_CONSTANT:
        return plain(word_shown(node->word, style.unicode));
    case NODE_SYMBOL:
        return draw_symbol(style, node);
    case NODE_FRACTION:
        return draw_fraction(style, node);
    case NODE_ROOT:
        return draw_root(style, node);
    case NODE_GROUP:
        style.detail++; // brackets are not a step of the working
        return slab_bracket(draw_inside(style, node->first, BOND_ANY), node->word->ascii[0],
                            node->close->ascii[0], style.unicode);
    case NODE_CALL:
        return draw_call(style, node);
    case NODE_SERIES:
        return draw_series(style, node);
    default:
        return draw_suffixed(style, node);
    }
}
