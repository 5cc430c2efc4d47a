#include "typeset/tex/draw.h"

#include "base/text.h"
#include "typeset/tex/figure.h"

#include <string.h>

static bool is_one_row(struct draw_style style)
{
    return style.shape >= SHAPE_FLAT;
}

static struct tex_box draw_bracketed(struct draw_style style, const struct tex_node *node)
{
    return tex_box_parenthesize(draw_inside(style, node, BOND_ANY), style.unicode);
}

bool draw_is_value(struct draw_style style, const struct tex_node *node)
{
    struct tex_value found;
    if (!style.numbers || node->kind == NODE_LIST)
        return false;
    if (node->kind == NODE_SYMBOL)
        return evaluate_look_up(node, style.symbols, &found); // if not, it is the e of e^x
    return node->kind == NODE_OF || (style.detail <= 0 && !node_is_leaf(node));
}

struct tex_box draw_value(struct draw_style style, const struct tex_node *node)
{
    struct tex_value figure;
    if (node->kind != NODE_SYMBOL || !evaluate_look_up(node, style.symbols, &figure)) {
        struct worked worked = evaluate_node(node, style.symbols);
        figure = (struct tex_value){worked.value, "", worked.changed, worked.moving, worked.tiny};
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
    struct tex_box box = {0};
    tex_box_add_text(&box, text.data, figure.changed ? ROLE_CHANGED : ROLE_PLAIN);
    buf_free(&text);
    return bracketed ? tex_box_parenthesize(box, style.unicode) : box;
}

// Words may be broken at their spaces.
static void add_words(struct tex_box *box, const char *text, enum role role)
{
    struct buf word = {0};
    for (; *text; text += strspn(text, " ")) {
        if (word.length > 0)
            tex_box_add_seam(box, RANK_PRODUCT, 1, "");
        buf_clear(&word);
        buf_add_bytes(&word, text, strcspn(text, " "));
        tex_box_add_text(box, buf_text(&word), role);
        text += word.length;
    }
    buf_free(&word);
}

static struct tex_box draw_symbol(struct draw_style style, const struct tex_node *node)
{
    struct tex_value found;
    bool changed = evaluate_look_up(node, style.symbols, &found) && found.changed;
    const struct symbol_roles *roles = style.symbols ? style.symbols->roles : NULL;
    enum role usual = word_is(node->name.style, "\\mathbf") ? ROLE_STRONG : ROLE_PLAIN;
    enum role role =
        changed ? ROLE_CHANGED : symbol_roles_find(roles, buf_text(&node->name.key), usual);
    if (style.in_derivative && node_is_differential(node))
        role = usual;
    const char *below = buf_text(&node->name.below[style.unicode]);
    struct tex_box box = {0};
    add_words(&box, buf_text(&node->name.shown[style.unicode]), role);
    if (*below && is_one_row(style)) {
        tex_box_add_text(&box, "_(", role);
        tex_box_add_text(&box, below, role);
        tex_box_add_text(&box, ")", role);
    } else {
        tex_box_put(&box, box.width, 1, below, role);
    }
    return box;
}

bool draw_is_half(struct draw_style style, const struct tex_node *fraction)
{
    return style.unicode && fraction->first->value == 1 && fraction->first->next->value == 2;
}

bool draw_is_stacked(struct draw_style style, const struct tex_node *node)
{
    if (node->kind != NODE_FRACTION || style.shape != SHAPE_DISPLAY ||
        word_is(node->word, "\\tfrac"))
        return false;
    return node->first->value != 1 || node->first->next->value != 2; // a half is not worth 3 rows
}

static struct tex_box draw_fraction(struct draw_style style, const struct tex_node *node)
{
    const struct tex_node *top = node->first, *bottom = top->next;
    style.in_derivative |= node->derivative;
    if (draw_is_half(style, node))
        return tex_box_of("½");
    if (draw_is_stacked(style, node)) {
        style.shape = SHAPE_NESTED;
        struct tex_box above = draw_inside(style, top, BOND_ANY);
        return tex_box_stack(above, draw_inside(style, bottom, BOND_ANY), style.unicode);
    }
    struct draw_style first = style;
    first.followed = true;
    first.needs =
        top->kind == NODE_FRACTION || top->kind == NODE_SERIES ? BOND_POWER : BOND_PRODUCT;
    first.detail--;
    struct tex_box box = draw_node(first, top);
    tex_box_add_seam(&box, RANK_PRODUCT, 0, "");
    tex_box_add_text(&box, "/", ROLE_PLAIN);
    tex_box_append(&box, draw_inside(style, bottom, node->derivative ? BOND_PRODUCT : BOND_POWER));
    return box;
}

// Adds the digits of a power such as 2 or -3; false for any other.
static bool add_whole_number(struct buf *out, const struct tex_node *node)
{
    if (node->kind == NODE_SUM && !node->first->next && word_is(node->first->joint, "-")) {
        buf_add(out, "-");
        node = node->first;
    }
    buf_add(out, buf_text(&node->text));
    return node->kind == NODE_NUMBER && !strpbrk(buf_text(&node->text), ".,");
}

// The raised glyph for the exponent of A^\top or 0^+; or NULL.
static const char *raised_mark(const struct tex_node *exponent)
{
    const struct word *word = exponent->kind == NODE_CONSTANT ? exponent->word : NULL;
    return word_is(word, "\\top")      ? "ᵀ"
           : word_is(word, "+")        ? "⁺"
           : word_is(word, "-")        ? "⁻"
           : word_is(word, "\\star")   ? "*"
           : word_is(word, "\\dagger") ? "†"
                                       : NULL;
}

static void add_exponent(struct tex_box *box, struct draw_style style,
                         const struct tex_node *exponent)
{
    struct buf digits = {0}, raised = {0};
    if (add_whole_number(&digits, exponent)) {
        if (style.unicode)
            figure_add_superscript(&raised, digits.data, digits.length);
        else
            buf_addf(&raised, "^%s", digits.data);
        int y = box->below > 0 ? -box->above : 0; // at the top of a tall bracket
        tex_box_put(box, box->width, y, buf_text(&raised) + (y < 0 && !style.unicode), ROLE_PLAIN);
    } else if (style.unicode && raised_mark(exponent)) {
        tex_box_put(box, box->width, box->below > 0 ? -box->above : 0, raised_mark(exponent),
                    ROLE_PLAIN);
    } else if (is_one_row(style) || (node_is_leaf(exponent) && tex_box_height(box) == 1)) {
        tex_box_add_text(box, "^", ROLE_PLAIN);
        tex_box_append(box, draw_inside(style, exponent, BOND_ATOM));
    } else {
        style.shape = SHAPE_SCRIPT;
        tex_box_place(box, box->width, box->above > 0 ? -box->above : -1,
                      draw_inside(style, exponent, BOND_ANY));
    }
    buf_free(&digits);
    buf_free(&raised);
}

// As a power, which needs no row for the index.
static struct tex_box draw_higher_root(struct draw_style style, const struct tex_node *root)
{
    struct tex_box box = draw_inside(style, root->first, BOND_ATOM), power = tex_box_of("1/");
    style.shape = SHAPE_SCRIPT;
    tex_box_append(&power, draw_inside(style, root->upper, BOND_ATOM));
    tex_box_add_text(&box, "^", ROLE_PLAIN);
    tex_box_append(&box, tex_box_parenthesize(power, style.unicode));
    return box;
}

static struct tex_box draw_root(struct draw_style style, const struct tex_node *node)
{
    if (node->upper)
        return draw_higher_root(style, node);
    struct tex_box inside = draw_inside(style, node->first, BOND_ANY);
    if (tex_box_height(&inside) > 1)
        return tex_box_radical(inside, style.unicode);
    struct tex_box box = tex_box_of(style.unicode ? "√" : "sqrt");
    bool bare = style.unicode && node_is_leaf(node->first) && !style.numbers && !style.followed;
    tex_box_append(&box, bare ? inside : tex_box_parenthesize(inside, style.unicode));
    return box;
}

static struct tex_box draw_call(struct draw_style style, const struct tex_node *call)
{
    struct tex_box box = draw_operator_name(style, call);
    struct draw_style flat = style;
    flat.shape = SHAPE_SCRIPT;
    draw_add_scripts(&box, flat, call->lower, NULL);
    if (call->upper)
        add_exponent(&box, style, call->upper);
    if (call->first->kind == NODE_EMPTY && !call->bracketed)
        return box;
    if (call->bracketed || ((style.followed || style.numbers || !node_is_leaf(call->first)) &&
                            !call->first->as_written)) {
        tex_box_append(&box, draw_bracketed(style, call->first));
    } else {
        box.width++;
        tex_box_append(&box, draw_inside(style, call->first, BOND_ANY));
    }
    return box;
}

static struct tex_box draw_suffixed(struct draw_style style, const struct tex_node *node)
{
    struct tex_box box = draw_inside(style, node->first, BOND_ATOM);
    if (node->kind == NODE_POWER)
        add_exponent(&box, style, node->upper);
    else if (node->kind == NODE_OF)
        tex_box_append(&box, draw_inside(style, node->first->next, BOND_ANY));
    else if (node->kind == NODE_SCRIPTS)
        draw_add_scripts(&box, style, node->lower, node->upper);
    else
        tex_box_add_text(&box, word_shown(node->word, style.unicode), ROLE_PLAIN);
    return box;
}

static struct tex_box draw_group(struct draw_style style, const struct tex_node *group)
{
    const char *open = word_shown(group->word, style.unicode),
               *close = word_shown(group->close, style.unicode);
    bool table = group->first->kind == NODE_TABLE;
    if (is_one_row(style) && table && *open == '{' && !*close)
        close = "}"; // or nothing would show where the cases end
    style.detail++;  // brackets are not a step of the working
    enum bond needs = !*open && *close == '|' && is_one_row(style) ? BOND_ATOM : BOND_ANY;
    return tex_box_bracket(draw_inside(style, group->first, needs), open, close, style.unicode);
}

struct tex_box draw_atom(struct draw_style style, const struct tex_node *node)
{
    switch (node->kind) {
    case NODE_EMPTY:
        return (struct tex_box){0};
    case NODE_NUMBER:
        return tex_box_of(buf_text(&node->text));
    case NODE_CONSTANT:
        return tex_box_of(word_shown(node->word, style.unicode));
    case NODE_SYMBOL:
        return draw_symbol(style, node);
    case NODE_FRACTION:
        return draw_fraction(style, node);
    case NODE_ROOT:
        return draw_root(style, node);
    case NODE_GROUP:
        return draw_group(style, node);
    case NODE_CALL:
        return draw_call(style, node);
    case NODE_ACCENT:
        return draw_accent(style, node);
    case NODE_MARKED:
        return draw_marked(style, node);
    case NODE_TABLE:
        return draw_table(style, node);
    case NODE_SERIES:
        return draw_series(style, node);
    default:
        return draw_suffixed(style, node);
    }
}
