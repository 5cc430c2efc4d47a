// An equation as MathML Core, in symbols and with the numbers put in.
#include "typeset/tex/answer.h"
#include "typeset/tex/figure.h"
#include "typeset/tex/markup.h"

#include <string.h>

static const double THIN = 0.17, WORD_GAP = 0.3, QUAD = 1.5; // em

// Chromium aligns a cell's contents only by the prefixed values.
#define CELL(side, padding) \
    "<mtd style=\"text-align:" side ";text-align:-webkit-" side ";padding:" padding "\">"
#define LEFT_SIDE CELL("right", "0.25em 0")
#define RIGHT_SIDE CELL("left", "0.25em 0")

struct mathml {
    struct buf *out;
    const struct tex_symbols *numbers; // to put in place of the symbols; or NULL
    bool guarded;                      // where a negative number needs brackets
};

// Each node is one element, so that it can be an argument of another.
static void add_node(struct mathml page, const struct tex_node *node);

static void add_inside(struct mathml page, const struct tex_node *node, bool guarded)
{
    page.guarded = guarded;
    add_node(page, node);
}

static bool is_tall(const struct tex_node *node)
{
    for (const struct tex_node *child = node->first; child; child = child->next)
        if (is_tall(child))
            return true;
    return node->kind == NODE_FRACTION || node->kind == NODE_SERIES;
}

static void add_bracketed(struct mathml page, const struct tex_node *node, const struct word *open,
                          const struct word *close)
{
    const char *tag = is_tall(node) ? "mo" : "mo stretchy=\"false\"";
    buf_add(page.out, "<mrow>");
    markup_add_word(page.out, tag, open);
    add_inside(page, node, false);
    markup_add_word(page.out, tag, close);
    buf_add(page.out, "</mrow>");
}

static void add_figures(struct buf *out, const char *tag, const char *text)
{
    struct buf signs = {0};
    for (; *text; text++)
        if (*text == '-' && text[1] >= '0' && text[1] <= '9')
            buf_add(&signs, "−");
        else
            buf_add_bytes(&signs, text, 1);
    markup_add(out, tag, buf_text(&signs));
    buf_free(&signs);
}

static void add_symbol(struct mathml page, const struct tex_node *node)
{
    struct tex_value found;
    if (!evaluate_look_up(node, page.numbers, &found)) {
        buf_add(page.out, buf_text(&node->name.mathml));
        return;
    }
    struct buf figure = {0}, text = {0};
    found.unit = "";
    figure_add(&figure, found, FIGURE_DIGITS, true);
    bool bracketed = page.guarded && strpbrk(figure.data, "-e");
    buf_addf(&text, bracketed ? "(%s)" : "%s", figure.data);
    add_figures(page.out, "mn", text.data);
    buf_free(&figure);
    buf_free(&text);
}

static void add_joint(struct mathml page, const struct tex_node *parent,
                      const struct tex_node *left, const struct tex_node *right)
{
    bool product = parent->kind == NODE_PRODUCT && left;
    if (right->joint)
        markup_add_word(page.out,
                        word_is(right->joint, "/") ? "mo lspace=\"0\" rspace=\"0\"" : "mo",
                        right->joint);
    else if (product && (page.numbers || draw_starts_with_number(right)))
        markup_add(page.out, "mo", "·");
    else if (product && (node_is_text(left) || node_is_text(right)))
        markup_add_space(page.out, WORD_GAP);
    else if (product &&
             (right->gap >= GAP_SPACE || right->kind == NODE_CALL || left->kind == NODE_CALL))
        markup_add_space(page.out, THIN);
    if (parent->kind == NODE_LIST && right->gap == GAP_QUAD)
        markup_add_space(page.out, QUAD);
}

static void add_children(struct mathml page, const struct tex_node *parent,
                         const struct tex_node *first)
{
    bool arithmetic = parent->kind == NODE_SUM || parent->kind == NODE_PRODUCT;
    buf_add(page.out, "<mrow>");
    for (const struct tex_node *left = NULL, *child = first; child; child = child->next) {
        add_joint(page, parent, left, child);
        add_inside(page, child, arithmetic && (left || child->joint || page.guarded));
        left = child;
    }
    buf_add(page.out, "</mrow>");
}

// The element that puts a node's `lower` and `upper` on its base.
static const char *script_tag(const struct tex_node *node, bool stacked)
{
    static const char *const tags[2][4] = {{"mrow", "msub", "msup", "msubsup"},
                                           {"mrow", "munder", "mover", "munderover"}};
    return tags[stacked][(node->lower != NULL) + 2 * (node->upper != NULL)];
}

static void end_scripts(struct mathml page, const struct tex_node *node, const char *tag)
{
    if (node->lower)
        add_inside(page, node->lower, false);
    if (node->upper)
        add_inside(page, node->upper, false);
    buf_addf(page.out, "</%s>", tag);
}

static void add_power(struct mathml page, const struct tex_node *node)
{
    const char *tag = script_tag(node, false);
    buf_addf(page.out, "<%s>", tag);
    add_inside(page, node->first, true);
    end_scripts(page, node, tag);
}

static void add_call(struct mathml page, const struct tex_node *call)
{
    const char *tag = script_tag(call, false);
    buf_addf(page.out, "<mrow><%s>", tag);
    markup_add(page.out, "mi", call->word->ascii);
    end_scripts(page, call, tag);
    if (call->bracketed || page.numbers) {
        add_bracketed(page, call->first, word_find("("), word_find(")"));
    } else {
        markup_add_space(page.out, THIN);
        add_inside(page, call->first, false);
    }
    buf_add(page.out, "</mrow>");
}

static void add_series(struct mathml page, const struct tex_node *series)
{
    const char *tag = script_tag(series, true);
    buf_addf(page.out, "<mrow><%s>", tag);
    markup_add_word(page.out, "mo", series->word);
    end_scripts(page, series, tag);
    add_inside(page, series->first, false);
    buf_add(page.out, "</mrow>");
}

static void add_element(struct mathml page, const char *tag, const struct tex_node *first)
{
    buf_addf(page.out, "<%s>", tag);
    for (; first; first = first->next)
        add_inside(page, first, false);
    buf_addf(page.out, "</%.*s>", (int)strcspn(tag, " "), tag);
}

static void add_node(struct mathml page, const struct tex_node *node)
{
    switch (node->kind) {
    case NODE_NUMBER:
        markup_add(page.out, "mn", buf_text(&node->digits));
        break;
    case NODE_CONSTANT:
        markup_add_word(page.out, "mi", node->word);
        break;
    case NODE_SYMBOL:
        add_symbol(page, node);
        break;
    case NODE_FRACTION:
        add_element(page, word_is(node->word, "\\tfrac") ? "mfrac displaystyle=\"false\"" : "mfrac",
                    node->first);
        break;
    case NODE_POWER:
        add_power(page, node);
        break;
    case NODE_DEGREES:
        buf_add(page.out, "<mrow>");
        add_inside(page, node->first, true);
        buf_add(page.out, "<mtext>°</mtext></mrow>");
        break;
    case NODE_ROOT:
        add_element(page, "msqrt", node->first);
        break;
    case NODE_GROUP:
        add_bracketed(page, node->first, node->word, node->close);
        break;
    case NODE_CALL:
        add_call(page, node);
        break;
    case NODE_OF:
        if (page.numbers)
            add_node(page, node->first);
        else
            add_element(page, "mrow", node->first);
        break;
    case NODE_SERIES:
        add_series(page, node);
        break;
    default:
        add_children(page, node, node->first);
    }
}

static void add_working(struct buf *out, const struct tex_answer *answer,
                        const struct tex_symbols *symbols)
{
    if (answer->has_working || answer->starts_afresh) {
        buf_add(out, answer->starts_afresh ? "" : "<mo>=</mo>");
        add_node((struct mathml){out, answer->has_working ? symbols : NULL, false}, answer->part);
    }
    struct buf line = {0};
    tex_box_print_row(answer_draw((struct draw_style){.symbols = symbols, .unicode = true}, answer),
                      &line);
    buf_add(out, "<mo>=</mo>");
    add_figures(out, "mtext", line.data + strlen("= "));
    buf_free(&line);
}

// Two cells, which meet at the first relation.
static void add_sides(struct mathml page, const struct tex_node *node)
{
    buf_add(page.out, LEFT_SIDE);
    if (node->kind == NODE_CHAIN)
        add_node(page, node->first);
    buf_add(page.out, "</mtd>" RIGHT_SIDE);
    if (node->kind == NODE_CHAIN)
        add_children(page, node, node->first->next);
    else
        add_node(page, node);
    buf_add(page.out, "</mtd>");
}

// A browser never breaks MathML, so the working has a row of its own.
static void add_rows(struct mathml page, const struct tex *tex, const struct tex_answer *answer,
                     const struct tex_symbols *symbols)
{
    buf_add(page.out, "<mtable displaystyle=\"true\"><mtr>");
    if (answer->starts_afresh) {
        buf_add(page.out, "<mtd></mtd>" RIGHT_SIDE);
        add_node(page, tex->root);
        buf_add(page.out, "</mtd>");
    } else {
        add_sides(page, tex->root);
    }
    buf_add(page.out, "</mtr><mtr><mtd></mtd>" RIGHT_SIDE);
    add_working(page.out, answer, symbols);
    buf_add(page.out, "</mtd></mtr></mtable>");
}

void tex_add_mathml(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool display)
{
    struct mathml page = {.out = out};
    struct tex_answer answer = answer_find(tex, symbols);
    buf_add(out, display ? "<math display=\"block\">" : "<math>");
    if (display && answer.part && (answer.has_working || !answer.continues)) {
        add_rows(page, tex, &answer, symbols);
    } else {
        add_node(page, tex->root);
        if (answer.starts_afresh)
            buf_add(out, "<mo>:</mo>");
        if (answer.part)
            add_working(out, &answer, symbols);
        else if (tex->stop)
            markup_add_word(out, "mtext", tex->stop);
    }
    buf_add(out, "</math>");
}
