// Recursive descent, from `or`, which binds least, down to a single value. Each function leaves
// its result as the last node.
#include "base/mem.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/expr.h"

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
    const struct scope *scope;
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
    static const char *const spellings[][2] = {
        {"<=", "<="},     {">=", ">="},     {"!=", "!="},    {"==", "="},     {"\u2264", "<="},
        {"\u2265", ">="}, {"\u2260", "!="}, {"\u2013", "-"}, {"\u00D7", "*"}, {";", ","}};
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

static const char *take_any(struct expr_parser *parser, const char *const *tokens)
{
    while (*tokens && !take(parser, *tokens))
        tokens++;
    return *tokens;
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
    return true;
}

static bool apply(struct expr_parser *parser, const char *name, int left)
{
    return emit(parser, (struct expr_node){NODE_APPLY, .operation = expr_operation(name),
                                           .left = left, .right = last(parser)});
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

static bool parse_call(struct expr_parser *parser)
{
    const struct operation *function = expr_operation(parser->token);
    if (!function)
        return expr_function_error(parser->token, parser->error);
    advance(parser);
    advance(parser);
    if (!nested(parser, parse_or))
        return false;
    int first = last(parser);
    if (function->two && !take(parser, ","))
        return error_set(parser->error, "%s takes two values, with a comma and a space between",
                         function->name);
    if (function->two && !nested(parser, parse_or))
        return false;
    return take(parser, ")") ? apply(parser, function->name, first) : expected(parser, "')'");
}

static bool parse_value(struct expr_parser *parser)
{
    if (take(parser, "("))
        return nested(parser, parse_or) && (take(parser, ")") || expected(parser, "')'"));
    struct expr_node node = {.kind = NODE_NUMBER};
    if (starts_number(parser->token)) {
        if (!number_parse(parser->token, true, &node.number, parser->error))
            return false;
        node.degrees = strcasestr(parser->token, "deg") || strstr(parser->token, "\u00B0");
    } else if (!isalpha((unsigned char)*parser->token)) {
        return expected(parser, "a number or a name");
    } else if (parser->rest[strspn(parser->rest, " ")] == '(') {
        return parse_call(parser);
    } else if (!expr_name(parser->token, parser->scope, &node, parser->error)) {
        return false;
    }
    advance(parser);
    return emit(parser, node);
}

// -2^2 is -4, and 2^3^2 is 2^9.
static bool parse_power(struct expr_parser *parser)
{
    if (take(parser, "-"))
        return nested(parser, parse_power) && apply(parser, "0-", last(parser));
    if (!parse_value(parser))
        return false;
    int base = last(parser);
    return !take(parser, "^") || (nested(parser, parse_power) && apply(parser, "^", base));
}

static bool parse_run(struct expr_parser *parser, bool (*operand)(struct expr_parser *),
                      const char *const *operators)
{
    bool ok = operand(parser);
    for (const char *name; ok && (name = take_any(parser, operators));) {
        int left = last(parser);
        ok = operand(parser) && apply(parser, name, left);
    }
    return ok;
}

static bool parse_product(struct expr_parser *parser)
{
    return parse_run(parser, parse_power, (const char *const[]){"*", "/", NULL});
}

static bool parse_sum(struct expr_parser *parser)
{
    return parse_run(parser, parse_product, (const char *const[]){"+", "-", NULL});
}

// What a parameter with choices is compared with is one of them, unless it is a mystery.
static bool parse_compared(struct expr_parser *parser)
{
    const struct expr_node *left = &parser->expr->nodes[last(parser)];
    const struct param *params = parser->scope->scene->params;
    if (left->kind != NODE_QUANTITY || left->table != KIND_PARAM || !params[left->index].choices ||
        strchr(parser->token, '.'))
        return parse_sum(parser);
    int choice = nearest_find(params[left->index].choices, parser->token, "choice", parser->error);
    advance(parser);
    return choice >= 0 && emit(parser, (struct expr_node){NODE_NUMBER, .number = choice});
}

// a < b < c means a < b and b < c.
static bool parse_comparison(struct expr_parser *parser)
{
    static const char *const relations[] = {"<", ">", "<=", ">=", "=", "!=", NULL};
    if (!parse_sum(parser))
        return false;
    int left = last(parser), so_far = -1;
    for (const char *name; (name = take_any(parser, relations)); so_far = last(parser)) {
        if (!parse_compared(parser))
            return false;
        int right = last(parser);
        apply(parser, name, left);
        if (so_far >= 0)
            apply(parser, "and", so_far);
        left = right;
    }
    return true;
}

static bool parse_not(struct expr_parser *parser)
{
    if (take(parser, "not"))
        return nested(parser, parse_not) && apply(parser, "not", last(parser));
    return parse_comparison(parser);
}

static bool parse_and(struct expr_parser *parser)
{
    return parse_run(parser, parse_not, (const char *const[]){"and", NULL});
}

static bool parse_or(struct expr_parser *parser)
{
    return parse_run(parser, parse_and, (const char *const[]){"or", NULL});
}

struct expr *expr_parse(const char *text, const struct scope *scope, struct error *error)
{
    if (strlen(text) > EXPR_MAX_LENGTH) {
        error_set(error, "an expression has a limit of %d characters", EXPR_MAX_LENGTH);
        return NULL;
    }
    struct expr *expr = mem_alloc(1, sizeof *expr);
    struct expr_parser parser = {.rest = text, .expr = expr, .scope = scope, .error = error};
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
