// An equation as MathML Core, in symbols and with the numbers put in.
#include "base/text.h"
#include "typeset/tex/answer.h"
#include "typeset/tex/figure.h"
#include "typeset/tex/markup.h"

#include <stdio.h>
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
    const struct tex_node *side;       // what is directly in a cell, and so may be broken; or NULL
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
    return node->kind == NODE_FRACTION || node->kind == NODE_SERIES || node->kind == NODE_TABLE;
}

static void add_bracket(struct buf *out, const struct word *bracket, const char *form, bool tall)
{
    char tag[80];
    snprintf(tag, sizeof tag, "mo form=\"%s\" stretchy=\"%s\" lspace=\"0\" rspace=\"0\"", form,
             tall ? "true" : "false");
    if (*bracket->ascii)
        markup_add_word(out, tag, bracket);
}

static void add_bracketed(struct mathml page, const struct tex_node *node, const struct word *open,
                          const struct word *close)
{
    bool tall = is_tall(node);
    buf_add(page.out, "<mrow>");
    add_bracket(page.out, open, "prefix", tall);
    add_inside(page, node, false);
    add_bracket(page.out, close, "postfix", tall);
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

// Text, but not the upright d of a differential.
static bool is_words(const struct tex_node *node)
{
    node = node->kind == NODE_POWER ? node->first : node;
    return node_is_text(node) && !node_is_differential(node);
}

static const char *joint_tag(const struct tex_node *parent, const struct word *joint)
{
    if (word_is(joint, "/") || (parent->kind == NODE_LIST && strchr(",;.", *joint->ascii)))
        return word_is(joint, "/") ? "mo lspace=\"0\" rspace=\"0\""
                                   : "mo lspace=\"0\" rspace=\"0.17em\"";
    return parent->kind == NODE_SUM ? "mo" : "mo form=\"infix\" stretchy=\"false\"";
}

static void add_joint(struct mathml page, const struct tex_node *parent,
                      const struct tex_node *left, const struct tex_node *right)
{
    bool product = parent->kind == NODE_PRODUCT && left;
    bool continued = left && parent->kind == NODE_SUM;
    buf_add(page.out, right->label ? "<mover>" : "");
    if (right->joint)
        markup_add_word(page.out, continued ? "mo form=\"infix\"" : joint_tag(parent, right->joint),
                        right->joint);
    else if (product && !right->as_written && (page.numbers || draw_starts_with_number(right)))
        markup_add(page.out, "mo", "·");
    else if (product && (is_words(left) || is_words(right)))
        markup_add_space(page.out, WORD_GAP);
    else if (product && (right->gap >= GAP_SPACE || right->kind == NODE_CALL ||
                         left->kind == NODE_CALL || left->kind == NODE_FRACTION))
        markup_add_space(page.out, THIN);
    if (right->label) {
        add_inside(page, right->label, false);
        buf_add(page.out, "</mover>");
    }
    if (parent->kind == NODE_LIST && right->gap == GAP_QUAD)
        markup_add_space(page.out, QUAD);
}

// A sum that is a whole side is broken where its author broke it.
static void add_children(struct mathml page, const struct tex_node *parent)
{
    const struct tex_node *left = NULL;
    bool arithmetic = parent->kind == NODE_SUM || parent->kind == NODE_PRODUCT;
    buf_add(page.out, "<mrow>");
    for (const struct tex_node *child = parent->first; child; child = child->next) {
        if (child->starts_row && parent == page.side)
            buf_add(page.out, "</mrow></mtd></mtr><mtr><mtd></mtd>" RIGHT_SIDE
                              "<mrow><mspace width=\"1em\"></mspace>");
        add_joint(page, parent, left, child);
        add_inside(page, child, arithmetic && (left || child->joint || page.guarded));
        left = child;
    }
    buf_add(page.out, "</mrow>");
}

static const char *script_tag(const struct tex_node *node, bool stacked)
{
    return markup_script_tag(node->lower != NULL, node->upper != NULL, stacked);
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
    const struct buf *name = &node->first->name.mathml;
    if (!page.numbers && !node->lower && node->first->kind == NODE_SYMBOL &&
        text_starts_with(buf_text(name), "<msub>")) { // the power goes over the subscript
        buf_add(page.out, "<msubsup>");
        buf_add_bytes(page.out, name->data + strlen("<msub>"),
                      name->length - strlen("<msub></msub>"));
        end_scripts(page, node, "msubsup");
        return;
    }
    const char *tag = script_tag(node, false);
    buf_addf(page.out, "<%s>", tag);
    add_inside(page, node->first, true);
    end_scripts(page, node, tag);
}

static void add_operator_name(struct buf *out, const char *tag, const struct tex_node *node)
{
    if (node->text.length)
        markup_add(out, tag, node->text.data);
    else
        markup_add_word(out, tag, node->word);
}

static void add_call(struct mathml page, const struct tex_node *call)
{
    const char *tag = script_tag(call, false);
    buf_addf(page.out, "<mrow><%s>", tag);
    add_operator_name(page.out, "mi mathvariant=\"normal\"", call);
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
    bool integral = series->word->meaning == MEANS_INTEGRAL;
    const char *tag = script_tag(series, !integral);
    buf_addf(page.out, "<mrow><%s>", tag);
    add_operator_name(page.out,
                      integral || series->word->unicode
                          ? "mo"
                          : "mo movablelimits=\"true\" lspace=\"0.17em\" rspace=\"0.17em\"",
                      series);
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

static void add_root(struct mathml page, const struct tex_node *root)
{
    const char *tag = root->upper ? "mroot" : "msqrt";
    buf_addf(page.out, "<%s>", tag);
    add_inside(page, root->first, false);
    end_scripts(page, root, tag);
}

static void add_marked(struct mathml page, const struct tex_node *node)
{
    if (page.numbers && (node->first->kind == NODE_SUM || node->first->kind == NODE_PRODUCT)) {
        add_bracketed(page, node->first, word_find("("), word_find(")"));
    } else if (page.numbers) {
        add_node(page, node->first);
    } else if (word_is(node->word, "\\boxed")) {
        add_element(page, "mrow style=\"border:1px solid;padding:0.3em\"", node->first);
    } else {
        bool brace = node->word->meaning == MEANS_ITSELF,
             under = word_is(node->word, "\\underbrace");
        const char *tag = script_tag(node, true);
        buf_addf(page.out, "<%s>%s", tag, !brace ? "" : under ? "<munder>" : "<mover>");
        add_inside(page, node->first, false);
        if (brace) {
            markup_add_word(page.out, "mo stretchy=\"true\"", node->word);
            buf_add(page.out, under ? "</munder>" : "</mover>");
        }
        end_scripts(page, node, tag);
    }
}

// Two cells, which meet at the first relation.
static void add_sides(struct mathml page, const struct tex_node *node)
{
    bool chain = node->kind == NODE_CHAIN;
    buf_add(page.out, LEFT_SIDE);
    if (chain)
        add_inside(page, node->first, false);
    buf_add(page.out, "</mtd>" RIGHT_SIDE);
    for (const struct tex_node *left = node->first; chain && left->next; left = left->next) {
        add_joint(page, node, left, left->next);
        page.side = left->next;
        add_inside(page, page.side, false);
    }
    page.side = node;
    if (!chain)
        add_inside(page, node, false);
    buf_add(page.out, "</mtd>");
}

static void add_cell(struct mathml page, const struct tex_node *table, const struct tex_node *cell,
                     size_t column)
{
    char side = table->layout == LAYOUT_MATRIX ? 'c' : 'l';
    if (column < table->text.length)
        side = table->text.data[column];
    buf_add(page.out, node_is_lines(table) ? CELL("left", "0.25em 0 0.25em 2em")
                      : side == 'l'        ? CELL("left", "0.2em 0.4em")
                      : side == 'r'        ? CELL("right", "0.2em 0.4em")
                                           : CELL("center", "0.2em 0.4em"));
    add_inside(page, cell, false);
    buf_add(page.out, "</mtd>");
}

static void add_table_rows(struct mathml page, const struct tex_node *table)
{
    for (const struct tex_node *row = table->first; row; row = row->next) {
        buf_add(page.out, "<mtr>");
        size_t column = 0;
        for (const struct tex_node *cell = row->first; cell; cell = cell->next, column++)
            if (column == 0 && node_is_lines(table))
                add_sides(page, cell);
            else
                add_cell(page, table, cell, column);
        buf_add(page.out, "</mtr>");
    }
}

static void add_node(struct mathml page, const struct tex_node *node)
{
    switch (node->kind) {
    case NODE_ACCENT:
        markup_open_accent(page.out, node->word);
        add_inside(page, node->first, false);
        markup_close_accent(page.out, node->word, true);
        break;
    case NODE_MARKED:
        add_marked(page, node);
        break;
    case NODE_TABLE:
        buf_add(page.out, node_is_lines(node) ? "<mtable displaystyle=\"true\">" : "<mtable>");
        add_table_rows(page, node);
        buf_add(page.out, "</mtable>");
        break;
    case NODE_NUMBER:
        markup_add(page.out, "mn", buf_text(&node->text));
        break;
    case NODE_CONSTANT:
        markup_add_word(page.out,
                        node->word->meaning == MEANS_PI ? "mi" : "mi mathvariant=\"normal\"",
                        node->word);
        break;
    case NODE_SYMBOL:
        add_symbol(page, node);
        break;
    case NODE_FRACTION:
        add_element(page, word_is(node->word, "\\tfrac") ? "mfrac displaystyle=\"false\"" : "mfrac",
                    node->first);
        break;
    case NODE_POWER:
    case NODE_SCRIPTS:
        add_power(page, node);
        break;
    case NODE_POSTFIX:
        buf_add(page.out, "<mrow>");
        add_inside(page, node->first, true);
        markup_add_word(page.out, "mtext", node->word);
        buf_add(page.out, "</mrow>");
        break;
    case NODE_ROOT:
        add_root(page, node);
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
        add_children(page, node);
    }
}

static void add_working(struct buf *out, const struct tex_answer *answer,
                        const struct tex_symbols *symbols)
{
    if (answer->has_working || answer->starts_afresh) {
        buf_add(out, answer->starts_afresh ? "" : "<mo form=\"infix\">=</mo>");
        add_node((struct mathml){.out = out, .numbers = answer->has_working ? symbols : NULL},
                 answer->part);
    }
    struct buf line = {0};
    tex_box_print_row(answer_draw((struct draw_style){.symbols = symbols, .unicode = true}, answer),
                      &line);
    buf_add(out, "<mo>=</mo>");
    add_figures(out, "mtext", line.data + strlen("= "));
    buf_free(&line);
}

static bool has_broken_side(const struct tex_node *chain)
{
    for (const struct tex_node *side = chain->first; chain->kind == NODE_CHAIN && side;
         side = side->next)
        for (const struct tex_node *term = side->first; term; term = term->next)
            if (term->starts_row)
                return true;
    return false;
}

// A browser never breaks MathML, so the working has a row of its own.
static void add_rows(struct mathml page, const struct tex *tex, const struct tex_answer *answer,
                     const struct tex_symbols *symbols)
{
    buf_add(page.out, "<mtable displaystyle=\"true\">");
    if (node_is_lines(tex->root)) {
        add_table_rows(page, tex->root);
    } else if (answer->starts_afresh) {
        buf_add(page.out, "<mtr><mtd></mtd>" RIGHT_SIDE);
        add_node(page, tex->root);
        buf_add(page.out, "</mtd></mtr>");
    } else {
        buf_add(page.out, "<mtr>");
        add_sides(page, tex->root);
        buf_add(page.out, "</mtr>");
    }
    if (answer->part) {
        buf_add(page.out, "<mtr><mtd></mtd>" RIGHT_SIDE);
        add_working(page.out, answer, symbols);
        buf_add(page.out, "</mtd></mtr>");
    }
    buf_add(page.out, "</mtable>");
}

// Not a <math> element, in which a long line could not wrap.
static void add_unread(struct buf *out, const struct tex *tex, bool display)
{
    struct buf text = {0};
    tex_add_linear(&text, tex, NULL, true);
    markup_add(out, display ? "code style=\"display:block\"" : "code", buf_text(&text));
    buf_free(&text);
}

void tex_add_mathml(struct buf *out, const struct tex *tex, const struct tex_symbols *symbols,
                    bool display)
{
    if (tex->unread) {
        add_unread(out, tex, display);
        return;
    }
    struct mathml page = {.out = out};
    struct tex_answer answer = answer_find(tex, symbols);
    buf_add(out, display ? "<math display=\"block\">" : "<math>");
    if (display && ((answer.part && (answer.has_working || !answer.continues)) ||
                    has_broken_side(tex->root))) {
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
