#include "typeset/tex/answer.h"

#include "base/number.h"
#include "typeset/tex/figure.h"

#include <math.h>
#include <string.h>

enum { MOST_DIGITS = 6 };

static bool is_one_value(const struct tex_node *node)
{
    if (node->kind == NODE_SUM && !node->first->next)
        node = node->first;
    return node_is_leaf(node) || node->kind == NODE_OF;
}

static const char *unit_of(const struct tex *tex, const struct tex_node *part,
                           const struct tex_symbols *symbols)
{
    const char *key = tex_subject(tex);
    if (!key && part->kind == NODE_SYMBOL)
        key = buf_text(&part->name.key);
    struct tex_value found = {0};
    return key && symbols->look_up(symbols->context, key, &found) && found.unit ? found.unit : "";
}

// Enough for the sides of a comparison to look different if they are: never "2 < 2".
static int digits_needed(const struct tex_node *part, const struct tex_symbols *symbols)
{
    int digits = FIGURE_DIGITS;
    for (; part->next; part = part->next) {
        double left = evaluate_node(part, symbols).value;
        double right = evaluate_node(part->next, symbols).value;
        while (digits < MOST_DIGITS && fabs(left - right) > 0 &&
               strcmp(number_rounded(left, digits).text, number_rounded(right, digits).text) == 0)
            digits++;
    }
    return digits;
}

struct tex_answer answer_find(const struct tex *tex, const struct tex_symbols *symbols)
{
    const struct tex_node *part = symbols ? evaluate_part(tex) : NULL;
    bool has_symbols = false;
    for (const struct tex_node *node = part; node; node = node->next) {
        struct worked worked = evaluate_node(node, symbols);
        if (worked.impossible)
            return (struct tex_answer){0};
        has_symbols |= worked.has_symbols;
    }
    if (!part || (!has_symbols && (part->next || is_one_value(part))))
        return (struct tex_answer){0};
    return (struct tex_answer){
        .part = part,
        .has_working = !is_one_value(part) && evaluate_node(part, symbols).has_symbols,
        .continues = !part->next && tex->root->kind != NODE_LIST && tex->root->kind != NODE_TABLE &&
                     tex->root->kind != NODE_MARKED,
        .starts_afresh = part->next != NULL,
        .unit = unit_of(tex, part, symbols),
        .digits = digits_needed(part, symbols),
    };
}

static void add_figure(struct tex_box *box, struct draw_style style,
                       const struct tex_answer *answer, const struct tex_node *node, enum role role)
{
    struct worked worked = evaluate_node(node, style.symbols);
    struct tex_value figure = {
        .value = worked.value, .unit = answer->unit, .moving = worked.moving, .tiny = worked.tiny};
    struct buf text = {0};
    if (style.stand_in && worked.has_symbols)
        figure_add_stand_in(&text, style.stand_in, answer->unit, style.unicode);
    else
        figure_add(&text, figure, style.stand_in ? FIGURE_DIGITS : answer->digits, style.unicode);
    tex_box_add_text(box, buf_text(&text), role);
    buf_free(&text);
}

static void add_comparison(struct tex_box *box, struct draw_style style,
                           const struct tex_answer *answer, const struct tex_node *left)
{
    const struct tex_node *right = left->next;
    double a = evaluate_node(left, style.symbols).value,
           b = evaluate_node(right, style.symbols).value;
    if (!style.stand_in && (isnan(a) || isnan(b)))
        return;
    bool holds = !style.stand_in && evaluate_holds(a, right->joint, b);
    enum role role = holds ? ROLE_GOOD : ROLE_BAD;
    tex_box_add_text(box, holds ? "" : ",", ROLE_PLAIN);
    box->width++;
    tex_box_add_text(box, holds ? "" : "not ", role);
    tex_box_add_text(box, word_shown(right->joint, style.unicode), role);
    box->width++;
    add_figure(box, style, answer, right, role);
}

struct tex_box answer_draw(struct draw_style style, const struct tex_answer *answer)
{
    struct tex_box box = {0};

    tex_box_add_text(&box, "= ", ROLE_PLAIN);
    add_figure(&box, style, answer, answer->part, ROLE_STRONG);
    for (const struct tex_node *left = answer->part; left->next; left = left->next)
        add_comparison(&box, style, answer, left);
    return box;
}
