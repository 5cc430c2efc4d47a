// From loosest to tightest: list, chain, sum, product, factor, atom.
#include "typeset/tex/parser.h"

#include "base/mem.h"
#include "typeset/tex/tex.h"

#include <string.h>

bool parse_accept(struct tex_parser *parser, enum word_kind kind)
{
    bool found = parser->at->kind == kind;
    parser->at += found;
    return found;
}

static bool descend(struct tex_parser *parser)
{
    if (parser->depth > TEX_MAX_DEPTH)
        return error_set(parser->error, "the equation is nested more than %d deep", TEX_MAX_DEPTH);
    parser->depth++;
    return true;
}

static bool starts_atom(const struct tex_parser *parser)
{
    switch (parser->at->kind) {
    case WORD_BAR:
        return !parser->in_bars;
    case WORD_POINT:
        return parser->at[1].kind == WORD_DIGIT;
    case WORD_DIGIT:
    case WORD_CONSTANT:
    case WORD_OPEN:
    case WORD_OPEN_BRACE:
    case WORD_FUNCTION:
    case WORD_FRACTION:
    case WORD_ROOT:
    case WORD_SERIES:
        return true;
    default:
        return name_starts(parser->at);
    }
}

// Adds `child` after `*last` and passes on a failure to parse it.
static bool join(struct tex_node **last, const struct token *before, const struct word *joint,
                 struct tex_node *child)
{
    if (!child)
        return false;
    child->joint = joint;
    child->gap = before->gap;
    *last = (*last)->next = child;
    return true;
}

static struct tex_node *gather(struct tex_parser *parser, enum tex_kind kind,
                               struct tex_node *first)
{
    return first->next || first->joint ? node_new(parser->tex, kind, first) : first;
}

static bool accept_degree(struct tex_parser *parser)
{
    const struct token *at = parser->at;
    if (at->kind != WORD_OPEN_BRACE || at[1].kind != WORD_DEGREE || at[2].kind != WORD_CLOSE_BRACE)
        return parse_accept(parser, WORD_DEGREE);
    parser->at += 3;
    return true;
}

static struct tex_node *parse_power(struct tex_parser *parser)
{
    struct tex_node *node = parse_atom(parser);
    if (node && parse_accept(parser, WORD_SUPERSCRIPT)) {
        node = node_new(parser->tex, accept_degree(parser) ? NODE_DEGREES : NODE_POWER, node);
        if (node->kind == NODE_POWER && !(node->upper = parse_exponent(parser)))
            return NULL;
    }
    if (!node)
        return NULL;
    if (parser->at->kind == WORD_SUPERSCRIPT)
        error_set(parser->error, "two superscripts in a row; show which comes first with braces");
    else if (parser->at->kind == WORD_SUBSCRIPT || parser->at->kind == WORD_PRIME)
        error_set(parser->error, "a subscript or prime must follow a letter directly, as in v_0^2");
    else
        return node;
    return NULL;
}

static struct tex_node *parse_factor(struct tex_parser *parser)
{
    if (!descend(parser))
        return NULL;
    const struct word *sign = parser->at->word;
    struct tex_node *node = NULL;
    if (!parse_accept(parser, WORD_SIGN)) {
        node = parse_power(parser);
    } else if ((node = parse_factor(parser))) {
        node->joint = sign;
        node = gather(parser, NODE_SUM, node);
    }
    parser->depth--;
    return node;
}

struct tex_node *parse_bare_argument(struct tex_parser *parser)
{
    struct tex_node *first = parse_factor(parser), *last = first;
    while (first && parser->at->gap < GAP_SPACE && parser->at->kind != WORD_TEXT &&
           (name_starts(parser->at) || parser->at->kind == WORD_CONSTANT)) {
        const struct token *before = parser->at;
        if (!join(&last, before, NULL, parse_factor(parser)))
            return NULL;
    }
    return first ? gather(parser, NODE_PRODUCT, first) : NULL;
}

// Where readers would disagree about a product with no sign, no value is better than a guess.
static bool check_implicit(struct tex_parser *parser, const struct tex_node *last, bool derivative)
{
    if (last->kind == NODE_NUMBER && parser->at->kind == WORD_DIGIT)
        return error_set(parser->error, "two numbers stand side by side; join them or use \\cdot");
    if (word_is(last->joint, "/") && !derivative && parser->at->kind != WORD_TEXT &&
        !node_is_text(last))
        return error_set(parser->error, "a/b c is ambiguous; write a/(b c), (a/b) c or \\frac");
    return true;
}

struct tex_node *parse_product(struct tex_parser *parser)
{
    struct tex_node *first = parse_factor(parser), *last = first;
    bool derivative = false;
    while (first) {
        const struct token *before = parser->at;
        bool has_sign = parse_accept(parser, WORD_TIMES) || parse_accept(parser, WORD_OVER);
        if (!has_sign && (!starts_atom(parser) || before->gap == GAP_QUAD))
            break;
        derivative |= !has_sign && word_is(last->joint, "/") && node_is_symbol(last, "d");
        if ((!has_sign && !check_implicit(parser, last, derivative)) ||
            !join(&last, before, has_sign ? before->word : NULL, parse_factor(parser)))
            return NULL;
    }
    struct tex_node *product = first ? gather(parser, NODE_PRODUCT, first) : NULL;
    if (product)
        product->derivative |= derivative;
    return product;
}

static struct tex_node *parse_sum(struct tex_parser *parser)
{
    struct tex_node head = {0}, *last = &head;
    do {
        const struct token *before = parser->at;
        const struct word *sign = parse_accept(parser, WORD_SIGN) ? before->word : NULL;
        if (!join(&last, before, sign, parse_product(parser)))
            return NULL;
    } while (parser->at->kind == WORD_SIGN);
    return gather(parser, NODE_SUM, head.next);
}

static struct tex_node *parse_chain(struct tex_parser *parser)
{
    struct tex_node *first = parse_sum(parser), *last = first;
    while (first && parser->at->kind == WORD_RELATION) {
        const struct token *relation = parser->at++;
        if (!join(&last, relation, relation->word, parse_sum(parser)))
            return NULL;
    }
    return first ? gather(parser, NODE_CHAIN, first) : NULL;
}

struct tex_node *parse_list(struct tex_parser *parser)
{
    struct tex_node *first = parse_chain(parser), *last = first;
    while (first) {
        const struct token *before = parser->at;
        bool comma = before->kind == WORD_SEPARATOR && before[1].kind != WORD_END;
        if (!comma && !starts_atom(parser))
            return gather(parser, NODE_LIST, first);
        parser->at += comma;
        const struct token *start = parser->at;
        if (!join(&last, start, comma ? before->word : NULL, parse_chain(parser)))
            return NULL;
    }
    return NULL;
}

static bool parse_all(struct tex_parser *parser)
{
    if (parser->at->kind == WORD_END)
        return error_set(parser->error, "the equation is empty");
    if (!(parser->tex->root = parse_list(parser)))
        return false;
    if (parse_accept(parser, WORD_POINT) || parse_accept(parser, WORD_SEPARATOR))
        parser->tex->stop = parser->at[-1].word;
    if (parser->at->kind == WORD_CLOSE || parser->at->kind == WORD_CLOSE_BRACE)
        return error_set(parser->error, "'%s' closes nothing", parser->at->word->ascii);
    return parser->at->kind == WORD_END ||
           token_expected(parser->at, "the end of the equation", parser->error);
}

struct tex *tex_parse(const char *source, struct error *error)
{
    if (strnlen(source, TEX_MAX_LENGTH + 1) > TEX_MAX_LENGTH) {
        error_set(error, "the equation is longer than %d bytes", TEX_MAX_LENGTH);
        return NULL;
    }
    struct token *tokens = token_read_all(source, error);
    if (!tokens)
        return NULL;
    struct tex_parser parser = {
        .tex = mem_alloc(1, sizeof(struct tex)), .at = tokens, .error = error};
    bool ok = parse_all(&parser);
    token_free_all(tokens);
    if (ok)
        return parser.tex;
    tex_free(parser.tex);
    return NULL;
}

char *tex_symbol(const char *source)
{
    struct error error;
    struct tex *tex = tex_parse(source, &error);
    bool single = tex && tex->root->kind == NODE_SYMBOL && !tex->stop;
    char *key = single ? buf_take(&tex->root->name.key) : NULL;
    tex_free(tex);
    return key;
}
