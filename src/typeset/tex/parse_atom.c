#include "typeset/tex/parser.h"

#include "base/number.h"

#include <stdio.h>
#include <string.h>

static struct tex_node *expected(struct tex_parser *parser, const char *what)
{
    token_expected(parser->at, what, parser->error);
    return NULL;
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
        buf_add(&node->digits, parser->at++->text);
    while (!one_digit && continues_number(parser));
    return number_parse(node->digits.data, false, &node->value, parser->error) ? node : NULL;
}

static struct tex_node *parse_inside(struct tex_parser *parser, bool in_brackets, bool in_bars)
{
    struct tex_parser outside = *parser;
    parser->in_brackets = in_brackets;
    parser->in_bars = in_bars;
    struct tex_node *node = parse_list(parser);
    parser->in_brackets = outside.in_brackets;
    parser->in_bars = outside.in_bars;
    return node;
}

static struct tex_node *parse_braces(struct tex_parser *parser)
{
    parser->at++;
    struct tex_node *node = parse_inside(parser, parser->in_brackets, false);
    return !node || parse_accept(parser, WORD_CLOSE_BRACE) ? node : expected(parser, "'}'");
}

static struct tex_node *parse_group(struct tex_parser *parser)
{
    static const char opening[] = "([{|", closing[] = ")]}|";
    const struct word *open = parser->at++->word;
    struct tex_node *inside = parse_inside(parser, true, open->ascii[0] == '|');
    if (!inside)
        return NULL;
    char wanted[] = {'\'', closing[strchr(opening, open->ascii[0]) - opening], '\'', '\0'};
    const struct token *close = parser->at;
    if (close->kind != WORD_CLOSE && close->kind != WORD_BAR)
        return expected(parser, wanted);
    bool interval = inside->kind == NODE_LIST && strchr(")]", wanted[1]) &&
                    strchr(")]", close->word->ascii[0]); // such as (-\pi, \pi]
    if (close->word->ascii[0] != wanted[1] && !interval)
        return expected(parser, wanted);
    struct tex_node *group = node_new(parser->tex, NODE_GROUP, inside);
    group->word = open;
    group->close = parser->at++->word;
    return group;
}

static struct tex_node *parse_symbol(struct tex_parser *parser)
{
    struct tex_node *node = node_new(parser->tex, NODE_SYMBOL, NULL);
    return name_read(&parser->at, &node->name, parser->error) ? node : NULL;
}

// Nobody writes the product of x and t as x(t).
static struct tex_node *parse_symbol_of(struct tex_parser *parser)
{
    struct tex_node *symbol = parse_symbol(parser);
    const struct token *at = parser->at;
    if (!symbol || !word_is(at->word, "(") || at->gap != GAP_NONE ||
        (at[1].kind != WORD_LETTER && at[1].kind != WORD_DIGIT && at[1].kind != WORD_GREEK) ||
        !word_is(at[2].word, ")"))
        return symbol;
    symbol->next = parse_group(parser);
    return symbol->next ? node_new(parser->tex, NODE_OF, symbol) : NULL;
}

struct tex_node *parse_argument(struct tex_parser *parser)
{
    if (parser->at->kind == WORD_OPEN_BRACE)
        return parse_braces(parser);
    if (parser->at->kind == WORD_DIGIT)
        return parse_number(parser, true);
    if (parser->at->kind == WORD_CONSTANT)
        return parse_atom(parser);
    return name_starts(parser->at) ? parse_symbol(parser) : expected(parser, "'{'");
}

struct tex_node *parse_exponent(struct tex_parser *parser)
{
    bool digit = parser->at->kind == WORD_DIGIT;
    struct tex_node *node = parse_argument(parser);
    if (!digit || parser->at->kind == WORD_END || word_is(parser->at->word, ",") ||
        !continues_number(parser))
        return node;
    error_set(parser->error, "a power of several digits needs braces, as in x^{12}");
    return NULL;
}

static bool is_differential(const struct tex_node *node)
{
    if (node->kind == NODE_PRODUCT && node->first->next->joint)
        return false;
    const struct tex_node *d = node->kind == NODE_PRODUCT ? node->first : node;
    d = d->kind == NODE_POWER ? d->first : d;
    return node_is_symbol(d, "d") || node_is_symbol(d, "\\text{d}");
}

static struct tex_node *parse_fraction(struct tex_parser *parser)
{
    const struct word *word = parser->at++->word;
    struct tex_node *top = parse_argument(parser);
    if (!top || !(top->next = parse_argument(parser)))
        return NULL;
    struct tex_node *node = node_new(parser->tex, NODE_FRACTION, top);
    node->word = word;
    node->derivative =
        is_differential(top) && is_differential(top->next) && top->next->kind == NODE_PRODUCT;
    return node;
}

static struct tex_node *parse_root(struct tex_parser *parser)
{
    parser->at++;
    if (word_is(parser->at->word, "[")) {
        error_set(parser->error, "only square roots are supported; write a power, as in x^{1/3}");
        return NULL;
    }
    struct tex_node *inside = parse_argument(parser);
    return inside ? node_new(parser->tex, NODE_ROOT, inside) : NULL;
}

static bool check_arguments(struct tex_parser *parser, const struct tex_node *call)
{
    enum word_meaning meaning = call->word->meaning;
    int count = node_count_arguments(call);
    int wanted = meaning == MEANS_CLAMP ? 3 : meaning == MEANS_ATAN2 ? 2 : 1;
    if (count == wanted || meaning == MEANS_MIN || meaning == MEANS_MAX)
        return true;
    return error_set(parser->error, "%s takes %d argument%s, not %d", call->word->ascii, wanted,
                     wanted == 1 ? "" : "s", count);
}

// By custom \sin^{-1} is the inverse function, though \sin^2 is the square.
static void read_inverse(struct tex_node *call)
{
    const struct tex_node *power = call->upper;
    char inverse[16];
    snprintf(inverse, sizeof inverse, "arc%s", call->word->ascii);
    if (power && power->kind == NODE_SUM && !power->first->next && power->first->value == 1 &&
        word_is(power->first->joint, "-") && word_for_function(inverse)) {
        call->word = word_for_function(inverse);
        call->upper = NULL;
    }
}

static struct tex_node *parse_call(struct tex_parser *parser)
{
    struct tex_node *call = node_new(parser->tex, NODE_CALL, NULL);
    call->word = parser->at++->word;
    if (parse_accept(parser, WORD_SUPERSCRIPT) && !(call->upper = parse_exponent(parser)))
        return NULL;
    read_inverse(call);
    call->bracketed = word_is(parser->at->word, "(") || word_is(parser->at->word, "[");
    if (call->bracketed) {
        const struct tex_node *group = parse_group(parser);
        call->first = group ? group->first : NULL;
    } else if (parser->at->kind == WORD_OPEN_BRACE) {
        call->first = parse_braces(parser);
    } else {
        call->first = parse_bare_argument(parser);
    }
    return call->first && check_arguments(parser, call) ? call : NULL;
}

static struct tex_node *parse_series(struct tex_parser *parser)
{
    struct tex_node *node = node_new(parser->tex, NODE_SERIES, NULL);
    node->word = parser->at++->word;
    for (int i = 0; i < 2; i++) {
        struct tex_node **limit =
            !node->lower && parse_accept(parser, WORD_SUBSCRIPT)     ? &node->lower
            : !node->upper && parse_accept(parser, WORD_SUPERSCRIPT) ? &node->upper
                                                                     : NULL;
        if (limit && !(*limit = parse_argument(parser)))
            return NULL;
    }
    node->first = parse_product(parser);
    return node->first ? node : NULL;
}

static struct tex_node *parse_constant(struct tex_parser *parser)
{
    struct tex_node *node = node_new(parser->tex, NODE_CONSTANT, NULL);
    node->word = parser->at++->word;
    return node;
}

struct tex_node *parse_atom(struct tex_parser *parser)
{
    switch (parser->at->kind) {
    case WORD_DIGIT:
    case WORD_POINT:
        return parse_number(parser, false);
    case WORD_CONSTANT:
        return parse_constant(parser);
    case WORD_OPEN:
    case WORD_BAR:
        return parse_group(parser);
    case WORD_OPEN_BRACE:
        return parse_braces(parser);
    case WORD_FRACTION:
        return parse_fraction(parser);
    case WORD_ROOT:
        return parse_root(parser);
    case WORD_FUNCTION:
        return parse_call(parser);
    case WORD_SERIES:
        return parse_series(parser);
    default:
        return name_starts(parser->at) ? parse_symbol_of(parser)
                                       : expected(parser, "a number, a symbol or a bracket");
    }
}
