// Functions, sums, integrals and marks: what takes an operand and may have limits.
#include "typeset/tex/parser.h"

#include <stdio.h>

static bool parse_limits(struct tex_parser *parser, struct tex_node *node)
{
    if (parse_accept(parser, WORD_SUBSCRIPT) && !(node->lower = parse_argument(parser)))
        return false;
    return !parse_accept(parser, WORD_SUPERSCRIPT) || (node->upper = parse_exponent(parser));
}

// An operator with its limits or its power, and no operand yet.
static struct tex_node *parse_operator(struct tex_parser *parser, enum tex_kind kind)
{
    struct tex_node *node = node_new(parser->tex, kind, NULL);
    const struct token *token = parser->at++;
    node->word = token->word;
    if (token->word->kind == WORD_OPERATOR_NAME)
        buf_add(&node->text, token->text);
    return parse_limits(parser, node) ? node : NULL;
}

static bool has_operand(const struct tex_parser *parser)
{
    return parse_starts_atom(parser) || parser->at->kind == WORD_SIGN;
}

struct tex_node *parse_series(struct tex_parser *parser)
{
    const struct word *arg = word_is(parser->at->word, "\\arg") ? parser->at++->word : NULL;
    struct tex_node *node = parse_operator(parser, NODE_SERIES);
    if (!node)
        return NULL;
    if (arg)
        node->word = word_find(node->word->meaning == MEANS_MIN ? "\\argmin" : "\\argmax");
    bool in_integral = parser->in_integral;
    parser->in_integral |= node->word->meaning == MEANS_INTEGRAL;
    node->first =
        has_operand(parser) ? parse_product(parser) : node_new(parser->tex, NODE_EMPTY, NULL);
    parser->in_integral = in_integral;
    return node->first ? node : NULL;
}

static void check_arguments(struct tex_parser *parser, const struct tex_node *call)
{
    enum word_meaning meaning = call->word->meaning;
    int count = node_count_arguments(call);
    int wanted = meaning == MEANS_CLAMP ? 3 : meaning == MEANS_ATAN2 ? 2 : 1;
    if (call->first->kind == NODE_EMPTY)
        return;
    if (meaning == MEANS_LOG && !call->lower)
        parse_doubt(parser, "\\log does not say its base; write \\ln or \\log_{10}");
    if (call->word->operation && count != wanted && meaning != MEANS_MIN && meaning != MEANS_MAX)
        parse_doubt(parser, "%s takes %d argument%s, not %d", call->word->ascii, wanted,
                    wanted == 1 ? "" : "s", count);
}

// By custom \sin^{-1} is the inverse function, though \sin^2 is the square.
static void read_inverse(struct tex_node *call)
{
    const struct tex_node *power = call->upper;
    if (!power || power->kind != NODE_SUM || power->first->next || power->first->value != 1 ||
        !word_is(power->first->joint, "-"))
        return;
    char inverse[32];
    snprintf(inverse, sizeof inverse, "arc%s", call->word->ascii);
    call->shown_only = !word_for_function(inverse);
    if (!call->shown_only) {
        call->word = word_for_function(inverse);
        call->upper = NULL;
    }
}

// \max_u and \arg\min are written like a sum.
static bool is_extremum(const struct token *at)
{
    bool arg = word_is(at->word, "\\arg");
    at += arg;
    return (word_is(at->word, "\\min") || word_is(at->word, "\\max")) &&
           (arg || at[1].kind == WORD_SUBSCRIPT);
}

struct tex_node *parse_call(struct tex_parser *parser)
{
    if (is_extremum(parser->at))
        return parse_series(parser);
    struct tex_node *call = parse_operator(parser, NODE_CALL);
    if (!call)
        return NULL;
    read_inverse(call);
    if (parser->at->kind == WORD_OPEN &&
        (word_is(parser->at->word, "(") || word_is(parser->at->word, "["))) {
        struct tex_node *group = parse_group(parser);
        call->bracketed = group && !group->shown_only;
        call->first = call->bracketed ? group->first : group;
    } else if (parser->at->kind == WORD_OPEN_BRACE) {
        call->first = parse_braced_atom(parser);
    } else {
        call->first = has_operand(parser) ? parse_bare_argument(parser)
                                          : node_new(parser->tex, NODE_EMPTY, NULL);
    }
    if (!call->first)
        return NULL;
    check_arguments(parser, call);
    return call;
}

struct tex_node *parse_marked(struct tex_parser *parser)
{
    struct tex_node *node = node_new(parser->tex, NODE_MARKED, NULL);
    node->word = parser->at++->word;
    bool labelled = node->word->meaning != MEANS_ITSELF;
    struct tex_node **label = word_is(node->word, "\\overset") ? &node->upper : &node->lower;
    if ((labelled && !(*label = parse_argument(parser))) || !(node->first = parse_argument(parser)))
        return NULL;
    return labelled || word_is(node->word, "\\boxed") || parse_limits(parser, node) ? node : NULL;
}
