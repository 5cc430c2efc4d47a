#include "typeset/tex/parser.h"

#include "base/mem.h"
#include "base/number.h"

#include <stdio.h>
#include <string.h>

static struct tex_node *expected(struct tex_parser *parser, const char *what)
{
    token_expected(parser->at, what, parser->error);
    return NULL;
}

static struct tex_node *new_fraction(struct tex_parser *parser, const struct word *word,
                                     struct tex_node *top)
{
    struct tex_node *node = node_new(parser->tex, NODE_FRACTION, top);
    node->word = word;
    node->derivative = node_is_differential(top) && node_is_differential(top->next) &&
                       top->next->kind == NODE_PRODUCT;
    return node;
}

static bool continues_number(const struct tex_parser *parser)
{
    const struct token *at = parser->at;
    bool point = at->kind == WORD_POINT || (word_is(at->word, ",") && !parser->in_brackets);
    return at->gap == GAP_NONE &&
           (at->kind == WORD_DIGIT || (point && at[1].kind == WORD_DIGIT && at[1].gap == GAP_NONE));
}

static struct tex_node *parse_number(struct tex_parser *parser, bool one_digit)
{
    struct tex_node *node = node_new(parser->tex, NODE_NUMBER, NULL);
    do
        buf_add(&node->text, parser->at++->text);
    while (!one_digit && continues_number(parser));
    struct error error;
    const char *comma = strchr(node->text.data, ','), *last = strrchr(node->text.data, ',');
    node->shown_only = comma != last && strlen(last) <= 3; // i = 1,2,3
    if (!node->shown_only && !number_parse(node->text.data, false, &node->value, &error))
        parse_doubt(parser, "%s", error.text);
    return node;
}

struct tex_node *parse_inside(struct tex_parser *parser, bool in_brackets,
                              const struct word *in_bars)
{
    struct tex_parser outside = *parser;
    parser->in_brackets = in_brackets;
    parser->in_bars = in_bars;
    parser->in_integral = false;
    struct tex_node *node = parse_list(parser);
    if (node && parse_accept(parser, WORD_INFIX_FRACTION)) {
        node->next = parse_list(parser);
        node = node->next ? new_fraction(parser, word_find("\\frac"), node) : NULL;
    }
    parser->in_brackets = outside.in_brackets;
    parser->in_bars = outside.in_bars;
    parser->in_integral = outside.in_integral;
    return node;
}

static struct tex_node *parse_braces(struct tex_parser *parser)
{
    parser->at++;
    struct tex_node *node = parse_inside(parser, parser->in_brackets, NULL);
    return !node || parse_accept(parser, WORD_CLOSE_BRACE) ? node : expected(parser, "'}'");
}

static const struct word *partner_of(const struct word *open)
{
    static const char *const pairs[][2] = {
        {"(", ")"},
        {"[", "]"},
        {"\\{", "\\}"},
        {"\\lvert", "|"},
        {"\\lVert", "\\|"},
        {"\\langle", "\\rangle"},
        {"\\lfloor", "\\rfloor"},
        {"\\lceil", "\\rceil"},
    };
    for (int i = 0; i < COUNT(pairs); i++)
        if (word_is(open, pairs[i][0]))
            return word_find(pairs[i][1]);
    return open;
}

static bool is_interval_end(const struct word *word)
{
    return word_is(word, ")") || word_is(word, "]");
}

// A plain bar closes \left| only if there is no \right to do so.
static bool has_sized_close(const struct token *at)
{
    while (at->kind != WORD_END && !(at->sized && at->kind == WORD_CLOSE))
        at++;
    return at->kind != WORD_END;
}

struct tex_node *parse_group(struct tex_parser *parser)
{
    const struct token *open = parser->at++;
    const struct word *partner = partner_of(open->word);
    bool bars = partner->kind == WORD_BAR && !(open->sized && has_sized_close(open));
    struct tex_node *inside = parse_inside(parser, true, bars ? partner : NULL);
    if (!inside)
        return NULL;
    const struct token *close = parser->at;
    char wanted[16];
    snprintf(wanted, sizeof wanted, "'%s'", open->sized ? "\\right" : partner->name);
    if (close->kind != WORD_CLOSE && close->kind != WORD_BAR)
        return expected(parser, wanted);
    bool paired = strcmp(close->word->ascii, partner->ascii) == 0;
    bool interval = inside->kind == NODE_LIST && is_interval_end(partner) &&
                    is_interval_end(close->word); // such as (-\pi, \pi]
    if (!paired && !interval && !(open->sized && close->sized))
        return expected(parser, wanted);
    struct tex_node *group = node_new(parser->tex, NODE_GROUP, inside);
    group->word = open->word;
    group->close = parser->at++->word;
    group->shown_only = !paired && !interval;
    return group;
}

// An argument with no braces is not a factor, so it has to be counted as a level here.
static struct tex_node *parse_deeper(struct tex_parser *parser,
                                     struct tex_node *(*parse)(struct tex_parser *))
{
    if (!parse_descend(parser))
        return NULL;
    struct tex_node *node = parse(parser);
    parser->depth--;
    return node;
}

static struct tex_node *parse_accent(struct tex_parser *parser)
{
    const struct word *accent = parser->at++->word;
    struct tex_node *inside = parse_argument(parser);
    struct tex_node *node = inside ? node_new(parser->tex, NODE_ACCENT, inside) : NULL;
    if (node)
        node->word = accent;
    return node;
}

static struct tex_node *parse_symbol(struct tex_parser *parser)
{
    const struct token *start = parser->at;
    struct tex_node *node = node_new(parser->tex, NODE_EMPTY, NULL);
    if (!name_read(&parser->at, &node->name, parser->error)) {
        parser->at = start;
        return start->kind == WORD_ACCENT ? parse_deeper(parser, parse_accent) : NULL;
    }
    const struct token *at = parser->at;
    if (at->kind == WORD_DIGIT && at->gap == GAP_NONE && at[-1].kind == WORD_DIGIT)
        parse_doubt(parser, "a subscript of several digits needs braces, as in x_{12}");
    node->kind = NODE_SYMBOL;
    node->prose = start->padded;
    return node;
}

// {\dot x}_1 is one name, like \dot x_1.
struct tex_node *parse_braced_atom(struct tex_parser *parser)
{
    const struct token *start = parser->at;
    struct tex_node *node = parse_braces(parser);
    if (node && node->kind == NODE_SYMBOL) {
        struct name whole = {0};
        struct error ignored;
        if (name_read(&start, &whole, &ignored) && start > parser->at) {
            name_free(&node->name);
            node->name = whole;
            parser->at = start;
        } else {
            name_free(&whole);
        }
    }
    if (node)
        node->braced = true;
    return node;
}

// Nobody writes the product of x and t as x(t).
static struct tex_node *parse_symbol_of(struct tex_parser *parser)
{
    struct tex_node *symbol = parse_symbol(parser);
    const struct token *at = parser->at;
    if (!symbol || symbol->kind != NODE_SYMBOL || !word_is(at->word, "(") ||
        at->kind != WORD_OPEN || at->gap != GAP_NONE ||
        (at[1].kind != WORD_LETTER && at[1].kind != WORD_DIGIT && at[1].kind != WORD_GREEK) ||
        !word_is(at[2].word, ")"))
        return symbol;
    symbol->next = parse_group(parser);
    return symbol->next ? node_new(parser->tex, NODE_OF, symbol) : NULL;
}

static struct tex_node *parse_constant(struct tex_parser *parser)
{
    struct tex_node *node = node_new(parser->tex, NODE_CONSTANT, NULL);
    node->word = parser->at++->word;
    return node;
}

struct tex_node *parse_lone_operator(struct tex_parser *parser)
{
    struct tex_node *node = parse_constant(parser);
    if (word_is(node->word, "*") || word_is(node->word, "\\ast"))
        node->word = word_find("\\star");
    return node;
}

struct tex_node *parse_argument(struct tex_parser *parser)
{
    switch (parser->at->kind) {
    case WORD_OPEN_BRACE:
        return parse_braces(parser);
    case WORD_DIGIT:
        return parse_number(parser, true);
    case WORD_CONSTANT:
        return parse_constant(parser);
    case WORD_FRACTION:
    case WORD_ROOT:
        return parse_deeper(parser, parse_atom);
    default:
        if (word_is_operator(parser->at->word))
            return parse_lone_operator(parser);
        return name_starts(parser->at) ? parse_symbol(parser) : expected(parser, "'{'");
    }
}

// The (2) of x^{(2)} and the (n) of x^{(n)} give a derivative or an index, not a power.
static bool is_order(const struct tex_node *exponent, const struct token *end)
{
    if (exponent->kind != NODE_GROUP || !word_is(exponent->word, "("))
        return false;
    if (exponent->first->kind != NODE_SYMBOL)
        return node_is_whole_number(exponent->first);
    while (end->kind == WORD_CLOSE_BRACE)
        end--;
    return end[-2].kind == WORD_OPEN && (end[-1].kind == WORD_LETTER || end[-1].kind == WORD_GREEK);
}

struct tex_node *parse_exponent(struct tex_parser *parser)
{
    enum word_kind kind = parser->at->kind;
    struct tex_node *node = parse_argument(parser);
    if (node && is_order(node, parser->at - 1))
        node->shown_only = true;
    if (!node || parser->at->kind == WORD_END || word_is(parser->at->word, ",") ||
        !continues_number(parser))
        return node;
    if (kind == WORD_DIGIT)
        parse_doubt(parser, "a power of several digits needs braces, as in x^{12}");
    else if (kind == WORD_SIGN)
        parse_doubt(parser, "a power with a sign needs braces, as in x^{-1}");
    return node;
}

static struct tex_node *parse_fraction(struct tex_parser *parser)
{
    const struct word *word = parser->at++->word;
    struct tex_node *top = parse_argument(parser);
    return top && (top->next = parse_argument(parser)) ? new_fraction(parser, word, top) : NULL;
}

static struct tex_node *parse_root(struct tex_parser *parser)
{
    struct tex_node *root = node_new(parser->tex, NODE_ROOT, NULL);
    if (word_is((++parser->at)->word, "[")) {
        const struct tex_node *index = parse_group(parser);
        if (!index)
            return NULL;
        root->upper = index->first;
    }
    return (root->first = parse_argument(parser)) ? root : NULL;
}

// TeX shows "a +" as it is. That is a slip, unless the sum goes on in another cell or bracket.
static struct tex_node *parse_missing(struct tex_parser *parser)
{
    const struct token *at = parser->at;
    struct error error;
    if (at->kind == WORD_TIMES)
        return parse_lone_operator(parser);
    bool meant = at->kind == WORD_SUBSCRIPT || at->kind == WORD_SUPERSCRIPT ||
                 at->kind == WORD_NEXT_CELL || word_is(at->word, "\\right.");
    token_expected(at, "a number, a symbol or a bracket", &error);
    if (!meant)
        parse_doubt(parser, "%s", error.text);
    return node_new(parser->tex, NODE_EMPTY, NULL);
}

struct tex_node *parse_atom(struct tex_parser *parser)
{
    switch (parser->at->kind) {
    case WORD_POINT:
        return parse_starts_atom(parser) ? parse_number(parser, false) : parse_missing(parser);
    case WORD_DIGIT:
        return parse_number(parser, false);
    case WORD_CONSTANT:
        return parse_constant(parser);
    case WORD_OPEN:
    case WORD_BAR:
        return parse_group(parser);
    case WORD_OPEN_BRACE:
        return parse_braced_atom(parser);
    case WORD_FRACTION:
        return parse_fraction(parser);
    case WORD_ROOT:
        return parse_root(parser);
    case WORD_FUNCTION:
        return parse_call(parser);
    case WORD_SERIES:
        return parse_series(parser);
    case WORD_MARK:
        return parse_marked(parser);
    case WORD_BEGIN:
        return parse_environment(parser);
    default:
        return name_starts(parser->at) ? parse_symbol_of(parser) : parse_missing(parser);
    }
}
