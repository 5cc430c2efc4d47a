// Recursive descent, from `or`, which binds least, down to a single value. Each function leaves
// its result as the last node.
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "expr/expr.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

struct expr_parser {
    const char *rest;
    char token[EXPR_MAX_LENGTH + 1]; // "" at the end
    int depth;
    struct expr *expr;
    const char *const *choices; // of the last node, if it is a name that has them
    const struct expr_names *names;
    struct error *error;
};

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] == '.')
        length++;
    return length;
}

// A comma between digits is a decimal comma. Letters are taken in, for "deg" and exponents.
static size_t number_length(const char *text)
{
    size_t length = strspn(text, DIGITS);
    if (text[length] == ',' && isdigit((unsigned char)text[length + 1]))
        length++;
    length += word_length(text + length);
    if (strchr("eE", text[length - 1]) && (text[length] == '-' || text[length] == '+'))
        length += 1 + word_length(text + length + 1);
    if (strncasecmp(text + length, " deg", 4) == 0)
        length += 1 + word_length(text + length + 1);
    return length + (text_starts_with(text + length, "\u00B0") ? 2 : 0);
}

static bool starts_number(const char *text)
{
    return isdigit((unsigned char)text[*text == '.']);
}

static void advance(struct expr_parser *parser)
{
    static const char *const spellings[][2] = {{"<=", "<="},     {">=", ">="},     {"!=", "!="},
                                               {"==", "="},      {"\u2264", "<="}, {"\u2265", ">="},
                                               {"\u2260", "!="}, {"\u2013", "-"},  {"\u00D7", "*"},
                                               {"\u00B7", "*"},  {"**", "^"},      {";", ","}};
    const char *start = parser->rest + strspn(parser->rest, " ");
    const char *token = start, *end = start;
    end += starts_number(start) ? number_length(start) : word_length(start);
    if (end == start)
        text_next(&end);
    size_t length = (size_t)(end - start);
    for (int i = 0; i < COUNT(spellings); i++) {
        if (text_starts_with(start, spellings[i][0])) {
            end = start + strlen(spellings[i][0]);
            token = spellings[i][1];
            length = strlen(token);
        }
    }
    memcpy(parser->token, token, length);
    parser->token[length] = '\0';
    parser->rest = end;
}

static bool take(struct expr_parser *parser, const char *token)
{
    if (strcasecmp(parser->token, token) != 0)
        return false;
    advance(parser);
    return true;
}

// Takes the token if it is one of the operators from `first` to `final`.
static bool take_operator(struct expr_parser *parser, enum expr_op first, enum expr_op final,
                          enum expr_op *op)
{
    return expr_find_op(parser->token, op) && *op >= first && *op <= final &&
           take(parser, expr_operations[*op].name);
}

static bool expected(struct expr_parser *parser, const char *what)
{
    if (!*parser->token)
        return error_set(parser->error, "expected %s at the end of the expression", what);
    return error_set(parser->error, "expected %s, not '%.40s'", what, parser->token);
}

static int last(const struct expr_parser *parser)
{
    return parser->expr->count - 1;
}

static bool emit(struct expr_parser *parser, struct expr_node node)
{
    *MEM_APPEND(parser->expr->nodes, parser->expr->count) = node;
    parser->choices = NULL;
    return true;
}

// Of `left` and the last node.
static bool apply(struct expr_parser *parser, enum expr_op op, int left)
{
    return emit(parser, (struct expr_node){op, .operands = {left, last(parser)}});
}

static bool nested(struct expr_parser *parser, bool (*parse)(struct expr_parser *))
{
    if (++parser->depth > EXPR_MAX_DEPTH)
        return error_set(parser->error, "an expression has a limit of %d levels of nesting",
                         EXPR_MAX_DEPTH);
    bool ok = parse(parser);
    parser->depth--;
    return ok;
}

static bool parse_or(struct expr_parser *parser);

static bool emit_name(struct expr_parser *parser, const char *name)
{
    struct expr_meaning meaning = {0};
    if (!parser->names->look_up(parser->names->context, name, &meaning, parser->error))
        return false;
    emit(parser, (struct expr_node){meaning.fixed ? EXPR_NUMBER : EXPR_NAME, .slot = meaning.slot,
                                    .number = meaning.number});
    parser->choices = meaning.choices;
    advance(parser);
    return true;
}

// Looks up the token together with the brackets that follow it.
static bool emit_whole_call(struct expr_parser *parser)
{
    const char *open = strchr(parser->rest, '('), *end = open + 1;
    for (int depth = 1; depth > 0; end++) {
        if (!*end)
            return error_set(parser->error, "expected ')' at the end of the expression");
        depth += (*end == '(') - (*end == ')');
    }
    strncat(parser->token, open, (size_t)(end - open));
    parser->rest = end;
    return emit_name(parser, parser->token);
}

static bool parse_callers_call(struct expr_parser *parser)
{
    struct nearest nearest = {.typed = parser->token};
    expr_offer_functions(&nearest);
    for (const char *const *name = parser->names->functions; name && *name; name++) {
        if (strcasecmp(*name, parser->token) == 0)
            return emit_whole_call(parser);
        nearest_offer(&nearest, *name);
    }
    return nearest_error(&nearest, "function", parser->error);
}

static bool parse_call(struct expr_parser *parser)
{
    struct expr_node call = {0};
    if (!expr_find_op(parser->token, &call.op))
        return parse_callers_call(parser);
    const struct expr_operation *function = &expr_operations[call.op];
    advance(parser);
    advance(parser);
    for (int i = 0; i < function->operand_count; i++) {
        if (i > 0 && !take(parser, ","))
            return error_set(parser->error, "%s takes %s values, with a comma and a space between",
                             function->name, function->operand_count == 2 ? "two" : "three");
        if (!nested(parser, parse_or))
            return false;
        call.operands[i] = last(parser);
    }
    return take(parser, ")") ? emit(parser, call) : expected(parser, "')'");
}

static bool parse_number(struct expr_parser *parser)
{
    struct expr_node node = {.op = EXPR_NUMBER};
    if (!number_parse(parser->token, true, &node.number, parser->error))
        return false;
    node.degrees = strcasestr(parser->token, "deg") || strstr(parser->token, "\u00B0");
    advance(parser);
    return emit(parser, node);
}

static bool parse_value(struct expr_parser *parser)
{
    if (take(parser, "("))
        return nested(parser, parse_or) && (take(parser, ")") || expected(parser, "')'"));
    if (starts_number(parser->token))
        return parse_number(parser);
    if (!isalpha((unsigned char)*parser->token))
        return expected(parser, "a number or a name");
    if (parser->rest[strspn(parser->rest, " ")] == '(')
        return parse_call(parser);
    return emit_name(parser, parser->token);
}

// -2^2 is -4, and 2^3^2 is 2^9.
static bool parse_power(struct expr_parser *parser)
{
    if (take(parser, "-"))
        return nested(parser, parse_power) && apply(parser, EXPR_NEGATE, last(parser));
    if (!parse_value(parser))
        return false;
    int base = last(parser);
    return !take(parser, "^") || (nested(parser, parse_power) && apply(parser, EXPR_POWER, base));
}

static bool parse_run(struct expr_parser *parser, bool (*operand)(struct expr_parser *),
                      enum expr_op first, enum expr_op final)
{
    bool ok = operand(parser);
    for (enum expr_op op; ok && take_operator(parser, first, final, &op);) {
        int left = last(parser);
        ok = operand(parser) && apply(parser, op, left);
    }
    return ok;
}

static bool parse_product(struct expr_parser *parser)
{
    return parse_run(parser, parse_power, EXPR_MULTIPLY, EXPR_DIVIDE);
}

static bool parse_sum(struct expr_parser *parser)
{
    return parse_run(parser, parse_product, EXPR_ADD, EXPR_SUBTRACT);
}

// What a name with choices is compared with is one of them, unless it is a name with a prefix.
static bool parse_compared(struct expr_parser *parser)
{
    if (!parser->choices || strchr(parser->token, '.'))
        return parse_sum(parser);
    int choice = nearest_find(parser->choices, parser->token, "choice", parser->error);
    advance(parser);
    return choice >= 0 && emit(parser, (struct expr_node){EXPR_NUMBER, .number = choice});
}

// a < b < c means a < b and b < c.
static bool parse_comparison(struct expr_parser *parser)
{
    if (!parse_sum(parser))
        return false;
    int left = last(parser), so_far = -1;
    for (enum expr_op op; take_operator(parser, EXPR_LESS, EXPR_UNEQUAL, &op);
         so_far = last(parser)) {
        if (!parse_compared(parser))
            return false;
        int right = last(parser);
        apply(parser, op, left);
        if (so_far >= 0)
            apply(parser, EXPR_AND, so_far);
        left = right;
    }
    return true;
}

static bool parse_not(struct expr_parser *parser)
{
    if (take(parser, "not"))
        return nested(parser, parse_not) && apply(parser, EXPR_NOT, last(parser));
    return parse_comparison(parser);
}

static bool parse_and(struct expr_parser *parser)
{
    return parse_run(parser, parse_not, EXPR_AND, EXPR_AND);
}

static bool parse_or(struct expr_parser *parser)
{
    return parse_run(parser, parse_and, EXPR_OR, EXPR_OR);
}

struct expr *expr_parse(const char *text, const struct expr_names *names, struct error *error)
{
    if (strlen(text) > EXPR_MAX_LENGTH) {
        error_set(error, "an expression has a limit of %d characters", EXPR_MAX_LENGTH);
        return NULL;
    }
    struct expr *expr = mem_alloc(1, sizeof *expr);
    struct expr_parser parser = {.rest = text, .expr = expr, .names = names, .error = error};
    advance(&parser);
    if (parse_or(&parser) && (!*parser.token || expected(&parser, "an operator")))
        return expr;
    expr_free(expr);
    return NULL;
}

void expr_free(struct expr *expr)
{
    if (expr)
        free(expr->nodes);
    free(expr);
}
