// From loosest to tightest: list, chain, sum, product, factor, atom.
#include "typeset/tex/parser.h"

#include "typeset/tex/tex.h"

#include <string.h>

bool parse_accept(struct tex_parser *parser, enum word_kind kind)
{
    bool found = parser->at->kind == kind;
    parser->at += found;
    return found;
}

void parse_doubt(struct tex_parser *parser, const char *format, ...)
{
    if (parser->tex->fault)
        return;
    struct buf text = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&text, format, arguments);
    va_end(arguments);
    parser->tex->fault = buf_take(&text);
}

bool parse_descend(struct tex_parser *parser)
{
    if (parser->depth > TEX_MAX_DEPTH)
        return error_set(parser->error, "the equation is nested more than %d deep", TEX_MAX_DEPTH);
    parser->depth++;
    return true;
}

// Whether a bar opens |x|, as those of p(x|y) and f|_{x=0} do not.
static bool bar_opens(const struct token *bar)
{
    int depth = 0;
    for (const struct token *at = bar + 1; bar[1].kind != WORD_SUBSCRIPT; at = token_skip(at)) {
        if (depth == 0 && at->word && strcmp(at->word->ascii, bar->word->ascii) == 0 &&
            at->kind != WORD_OPEN)
            return true;
        depth += (at->kind == WORD_OPEN) - (at->kind == WORD_CLOSE);
        if (depth < 0 || token_ends_cell(at) || at->kind == WORD_CLOSE_BRACE)
            break;
    }
    return false;
}

static bool at_lone_bar(const struct tex_parser *parser)
{
    const struct token *at = parser->at;
    return at->kind == WORD_BAR && at->word != parser->in_bars && !bar_opens(at);
}

// The "=" of \overset{def}{=}; or NULL.
static const struct token *labelled_relation(const struct token *at)
{
    if (!word_is(at->word, "\\overset"))
        return NULL;
    const struct token *argument = token_skip(at + 1);
    const struct token *sign = argument + (argument->kind == WORD_OPEN_BRACE);
    bool alone =
        sign->kind == WORD_RELATION && (sign == argument || sign[1].kind == WORD_CLOSE_BRACE);
    return alone ? sign : NULL;
}

bool parse_starts_atom(const struct tex_parser *parser)
{
    switch (parser->at->kind) {
    case WORD_BAR:
        return parser->at->word != parser->in_bars && bar_opens(parser->at);
    case WORD_MARK:
        return !labelled_relation(parser->at);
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
    case WORD_BEGIN:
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
    child->starts_row = before->starts_row;
    *last = (*last)->next = child;
    return true;
}

static struct tex_node *gather(struct tex_parser *parser, enum tex_kind kind,
                               struct tex_node *first)
{
    return first->next || first->joint ? node_new(parser->tex, kind, first) : first;
}

// The degree sign or prime that is all of a superscript; or NULL.
static const struct word *accept_raised_mark(struct tex_parser *parser)
{
    bool braced = parser->at->kind == WORD_OPEN_BRACE;
    const struct token *mark = parser->at + braced;
    if ((mark->kind != WORD_DEGREE && mark->kind != WORD_PRIME) ||
        (braced && mark[1].kind != WORD_CLOSE_BRACE))
        return NULL;
    parser->at = mark + 1 + braced;
    return mark->word;
}

static struct tex_node *add_postfix(struct tex_parser *parser, struct tex_node *base,
                                    const struct word *mark)
{
    struct tex_node *node = node_new(parser->tex, NODE_POSTFIX, base);
    node->word = mark;
    return node;
}

static struct tex_node *parse_scripts(struct tex_parser *parser, struct tex_node *node)
{
    if (parse_accept(parser, WORD_SUBSCRIPT)) {
        node = node_new(parser->tex, NODE_SCRIPTS, node);
        if (!(node->lower = parse_argument(parser)))
            return NULL;
    }
    if (!parse_accept(parser, WORD_SUPERSCRIPT))
        return node;
    const struct word *mark = accept_raised_mark(parser);
    if (mark)
        return add_postfix(parser, node, mark);
    if (node->kind != NODE_SCRIPTS || node->braced)
        node = node_new(parser->tex, NODE_POWER, node);
    return (node->upper = parse_exponent(parser)) ? node : NULL;
}

static struct tex_node *parse_power(struct tex_parser *parser)
{
    struct tex_node *node = parse_atom(parser);
    for (int i = 0; node && i < TEX_MAX_DEPTH && parser->at->kind == WORD_PRIME; i++)
        node = add_postfix(parser, node, parser->at++->word);
    if (!node || !(node = parse_scripts(parser, node)))
        return NULL;
    if (at_lone_bar(parser) && parser->at[1].kind == WORD_SUBSCRIPT) {
        node = node_new(parser->tex, NODE_GROUP, node);
        node->word = word_find("\\left.");
        node->close = parser->at++->word;
        if (!(node = parse_scripts(parser, node)))
            return NULL;
    }
    if (parser->at->kind == WORD_FACTORIAL || parser->at->kind == WORD_PRIME)
        node = add_postfix(parser, node, parser->at++->word);
    if (parser->at->kind == WORD_SUPERSCRIPT)
        error_set(parser->error, "two superscripts in a row; show which comes first with braces");
    else if (parser->at->kind == WORD_SUBSCRIPT)
        error_set(parser->error, "two subscripts in a row; put both in one pair of braces");
    else
        return node;
    return NULL;
}

static struct tex_node *parse_factor(struct tex_parser *parser)
{
    if (!parse_descend(parser))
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

// As in 2\frac{1}{2}. The 2 may end another factor, as in a \cdot -2 or \sin 2.
static bool is_mixed_number(const struct tex_node *whole, const struct tex_node *part)
{
    while ((whole->kind == NODE_SUM && !whole->first->next) ||
           (whole->kind == NODE_CALL && !whole->bracketed))
        whole = whole->first;
    if (part->kind == NODE_POWER || part->kind == NODE_POSTFIX)
        part = part->first;
    return node_is_whole_number(whole) && part->kind == NODE_FRACTION &&
           node_is_whole_number(part->first) && node_is_whole_number(part->first->next);
}

// Where readers would disagree about a product with no sign, no value is better than a guess.
static void check_implicit(struct tex_parser *parser, struct tex_node *left, struct tex_node *right,
                           bool derivative)
{
    const struct tex_node *start = right->kind == NODE_POWER ? right->first : right;
    if (left->kind == NODE_NUMBER && start->kind == NODE_NUMBER && !left->braced &&
        !right->braced && !start->braced) {
        parse_doubt(parser, "two numbers stand side by side; join them or use \\cdot");
        right->as_written = true;
    }
    if (is_mixed_number(left, right)) {
        parse_doubt(parser, "a mixed number such as 2\\frac{1}{2} is ambiguous; write "
                            "2 + \\frac{1}{2} or 2 \\cdot \\frac{1}{2}");
        right->as_written = true;
    }
    if (left->joint && left->joint->kind == WORD_OVER && !derivative && !node_is_remark(start) &&
        !node_is_text(left->kind == NODE_POWER ? left->first : left) &&
        !(parser->in_integral && node_is_differential(right)))
        parse_doubt(parser, "a/b c is ambiguous; write a/(b c), (a/b) c or \\frac");
}

struct tex_node *parse_product(struct tex_parser *parser)
{
    struct tex_node *first = parse_factor(parser), *last = first;
    bool derivative = false;
    while (first) {
        const struct token *before = parser->at;
        bool has_sign = parse_accept(parser, WORD_TIMES) || parse_accept(parser, WORD_OVER);
        if (!has_sign && (!parse_starts_atom(parser) || before->gap == GAP_QUAD))
            break;
        struct tex_node *left = last;
        derivative |= !has_sign && word_is(left->joint, "/") && node_is_differential(left);
        if (!join(&last, before, has_sign ? before->word : NULL, parse_factor(parser)))
            return NULL;
        if (!has_sign)
            check_implicit(parser, left, last, derivative);
        if (node_is_text(last) && (left->kind == NODE_NUMBER || left->prose))
            last->prose = true;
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

static bool ends_item(const struct tex_parser *parser, const struct token *at)
{
    return token_ends_cell(at) || at->kind == WORD_CLOSE || at->kind == WORD_CLOSE_BRACE ||
           at->kind == WORD_SEPARATOR || (at->kind == WORD_BAR && at->word == parser->in_bars);
}

static bool at_relation(const struct tex_parser *parser)
{
    return parser->at->kind == WORD_RELATION || labelled_relation(parser->at) ||
           at_lone_bar(parser);
}

static bool parse_relation(struct tex_parser *parser, struct tex_node **last)
{
    const struct token *before = parser->at, *labelled = labelled_relation(before);
    struct tex_node *label = NULL;
    parser->at++;
    if (labelled) {
        if (!parse_descend(parser) || !(label = parse_argument(parser)))
            return false;
        parser->depth--;
        parser->at = token_skip(token_skip(before + 1));
    }
    if (!join(last, before, (labelled ? labelled : before)->word, parse_sum(parser)))
        return false;
    (*last)->label = label;
    return true;
}

static struct tex_node *parse_chain(struct tex_parser *parser)
{
    if (word_is_operator(parser->at->word) && ends_item(parser, parser->at + 1))
        return parse_lone_operator(parser);
    bool empty =
        at_relation(parser) || (ends_item(parser, parser->at) && parser->at->kind != WORD_BAR);
    struct tex_node *first = empty ? node_new(parser->tex, NODE_EMPTY, NULL) : parse_sum(parser);
    for (struct tex_node *last = first; first && at_relation(parser);)
        if (!parse_relation(parser, &last))
            return NULL;
    return first ? gather(parser, NODE_CHAIN, first) : NULL;
}

struct tex_node *parse_list(struct tex_parser *parser)
{
    struct tex_node *first = parse_chain(parser), *last = first;
    while (first) {
        const struct token *before = parser->at;
        bool atom = parse_starts_atom(parser);
        bool comma = !atom && (before->kind == WORD_SEPARATOR || before->kind == WORD_POINT) &&
                     !token_ends_cell(before + 1);
        if (!comma && !atom)
            return gather(parser, NODE_LIST, first);
        parser->at += comma;
        const struct token *start = parser->at;
        if (!join(&last, start, comma ? before->word : NULL, parse_chain(parser)))
            return NULL;
    }
    return NULL;
}
