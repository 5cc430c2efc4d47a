#include "typeset/tex/evaluate.h"

#include "expr/operation.h"

#include <math.h>

struct work {
    const struct tex_symbols *symbols;
    bool scalars_only;
    struct worked result;
};

static double value_of(struct work *work, const struct tex_node *node);

static double apply(enum expr_op op, double a, double b)
{
    return expr_apply(op, a, b, NAN);
}

static double no_value(struct work *work, const char *culprit, const char *fault)
{
    if (!work->result.fault) {
        work->result.culprit = culprit;
        work->result.fault = fault;
    }
    return NAN;
}

static double impossible(struct work *work, const char *culprit, const char *fault)
{
    if (!work->result.impossible)
        work->result.fault = NULL; // a mistake in the equation matters more than a passing one
    work->result.impossible = true;
    return no_value(work, culprit, fault);
}

static double display_only(struct work *work, const char *culprit)
{
    return impossible(work, culprit, "can be shown but not worked out");
}

bool evaluate_look_up(const struct tex_node *symbol, const struct tex_symbols *symbols,
                      struct tex_value *found)
{
    *found = (struct tex_value){.unit = ""};
    return symbols && symbols->look_up(symbols->context, buf_text(&symbol->name.key), found);
}

static double symbol_value(struct work *work, const struct tex_node *node)
{
    struct tex_value found;
    const char *key = buf_text(&node->name.key);
    if (work->scalars_only && node->prose)
        return impossible(work, key, "is words, not a number");
    if (!evaluate_look_up(node, work->symbols, &found))
        return impossible(work, key, "is an unknown symbol");
    work->result.has_symbols = true;
    work->result.changed |= found.changed;
    work->result.moving |= found.moving;
    work->result.tiny |= found.tiny;
    return isfinite(found.value) ? found.value : no_value(work, key, "has no value just now");
}

static double constant_value(struct work *work, const struct word *word)
{
    return word->meaning == MEANS_PI         ? M_PI
           : word->meaning == MEANS_E        ? M_E
           : word->meaning == MEANS_INFINITY ? INFINITY
                                             : display_only(work, word->name);
}

static double sum_value(struct work *work, const struct tex_node *sum)
{
    double total = 0;
    for (const struct tex_node *term = sum->first; term; term = term->next) {
        enum word_meaning sign = term->joint ? term->joint->meaning : MEANS_PLUS;
        if (sign == MEANS_NOTHING)
            return display_only(work, term->joint->name);
        total = apply(sign == MEANS_MINUS ? EXPR_SUBTRACT : EXPR_ADD, total, value_of(work, term));
    }
    return total;
}

static double divide(struct work *work, double top, double bottom)
{
    return bottom == 0 ? no_value(work, NULL, "the equation divides by zero")
                       : apply(EXPR_DIVIDE, top, bottom);
}

static double product_value(struct work *work, const struct tex_node *product)
{
    double total = 1;
    for (const struct tex_node *factor = product->first; factor; factor = factor->next) {
        double value = value_of(work, factor);
        if (!factor->joint || factor->joint->meaning == MEANS_TIMES)
            total = apply(EXPR_MULTIPLY, total, value);
        else if (factor->joint->kind == WORD_OVER)
            total = divide(work, total, value);
        else
            return display_only(work, factor->joint->name);
    }
    return total;
}

static double real(struct work *work, const char *function, double value)
{
    return isnan(value) ? no_value(work, function, "has no real value for these numbers") : value;
}

static double power_value(struct work *work, const struct tex_node *node)
{
    if (work->scalars_only &&
        (node_is_symbol(node->upper, "T") || node_is_symbol(node->upper, "\\text{T}")))
        return impossible(work, NULL, "a transpose can be shown but not worked out");
    struct tex_value found;
    bool exponential =
        node_is_symbol(node->first, "e") && !evaluate_look_up(node->first, work->symbols, &found);
    double base = exponential ? M_E : value_of(work, node->first);
    return real(work, "^", apply(EXPR_POWER, base, value_of(work, node->upper)));
}

static bool find_op(const struct word *word, enum expr_op *op)
{
    return word->operation && expr_find_op(word->operation, op);
}

static double function_value(struct work *work, const struct tex_node *call)
{
    enum word_meaning meaning = call->word->meaning;
    if (call->lower && meaning != MEANS_LOG)
        return display_only(work, call->word->ascii);
    enum expr_op op;
    if (!find_op(call->word, &op))
        return display_only(work, call->text.length ? call->text.data : call->word->ascii);
    if (expr_operations[op].operand_count == 1) {
        double value = apply(op, value_of(work, call->first), NAN);
        if (call->lower)
            return divide(work, value, apply(op, value_of(work, call->lower), NAN));
        return meaning == MEANS_RECIPROCAL ? divide(work, 1, value) : value;
    }
    if (call->first->kind != NODE_LIST)
        return display_only(work, call->word->ascii); // the greatest x, over who knows what
    const struct tex_node *argument = call->first->first;
    double result = value_of(work, argument);
    if (expr_operations[op].operand_count == 3) {
        double second = value_of(work, argument->next);
        return expr_apply(op, result, second, value_of(work, argument->next->next));
    }
    while ((argument = argument->next)) // min and max take any number
        result = apply(op, result, value_of(work, argument));
    return result;
}

static double call_value(struct work *work, const struct tex_node *call)
{
    double value = function_value(work, call);
    if (call->upper)
        value = apply(EXPR_POWER, value, value_of(work, call->upper));
    return real(work, call->word->ascii, value);
}

static double fraction_value(struct work *work, const struct tex_node *node)
{
    double top = value_of(work, node->first);
    return divide(work, top, value_of(work, node->first->next));
}

static double root_value(struct work *work, const struct tex_node *root)
{
    double inside = value_of(work, root->first);
    if (!root->upper)
        return real(work, "\\sqrt", apply(EXPR_SQRT, inside, NAN));
    double index = value_of(work, root->upper), sign = inside < 0 && fmod(index, 2) == 1 ? -1 : 1;
    return real(work, "\\sqrt", sign * apply(EXPR_POWER, sign * inside, divide(work, 1, index)));
}

// In brackets, or under a brace.
static double enclosed_value(struct work *work, const struct tex_node *node)
{
    if (node->word->meaning == MEANS_NOTHING)
        return display_only(work, node->word->name);
    double value = value_of(work, node->first);
    return node->word->meaning == MEANS_ABS ? apply(EXPR_ABS, value, NAN) : value;
}

// Numbers can stand for vectors only while those are just added and scaled.
static bool needs_vectors(const struct tex_node *node)
{
    int vectors = 0;
    for (const struct tex_node *child = node->first; child; child = child->next)
        vectors += node_has_vector(child);
    if (node->kind == NODE_PRODUCT || node->kind == NODE_FRACTION)
        return vectors > 1;
    return vectors > 0 && (node->kind == NODE_POWER || node->kind == NODE_CALL ||
                           (node->kind == NODE_GROUP && node->word->meaning == MEANS_ABS));
}

static double value_of(struct work *work, const struct tex_node *node)
{
    if (work->scalars_only && needs_vectors(node))
        return impossible(work, NULL, "a product or length of vectors cannot be worked out");
    if (node->shown_only)
        return display_only(work, node->word ? node->word->name : buf_text(&node->text));
    if (node->derivative)
        return impossible(work, NULL, "a derivative can be shown but not worked out");
    switch (node->kind) {
    case NODE_NUMBER:
        return node->value;
    case NODE_CONSTANT:
        return constant_value(work, node->word);
    case NODE_SYMBOL:
        return symbol_value(work, node);
    case NODE_SUM:
        return sum_value(work, node);
    case NODE_PRODUCT:
        return product_value(work, node);
    case NODE_FRACTION:
        return fraction_value(work, node);
    case NODE_POWER:
        return power_value(work, node);
    case NODE_POSTFIX:
        return node->word->kind == WORD_DEGREE ? value_of(work, node->first) / 180 * M_PI
                                               : display_only(work, node->word->name);
    case NODE_ROOT:
        return root_value(work, node);
    case NODE_GROUP:
    case NODE_MARKED:
        return enclosed_value(work, node);
    case NODE_CALL:
        return call_value(work, node);
    case NODE_OF:
        return node_is_symbol(node->first->next->first, "t")
                   ? value_of(work, node->first)
                   : impossible(work, buf_text(&node->first->name.key), "is known only at time t");
    case NODE_SERIES:
    case NODE_ACCENT:
        return display_only(work, node->word->name);
    case NODE_SCRIPTS:
        return display_only(work, "_");
    case NODE_TABLE:
        return impossible(work, NULL, "a matrix or cases can be shown but not worked out");
    case NODE_EMPTY:
        return impossible(work, NULL, "there is nothing to work out");
    default:
        return impossible(work, NULL, "a list or a relation in brackets has no value");
    }
}

static struct worked work_out(struct work work, const struct tex_node *node)
{
    double value = value_of(&work, node);
    if (!isfinite(value))
        no_value(&work, NULL, "the result is not finite");
    work.result.value = work.result.fault ? NAN : value;
    return work.result;
}

struct worked evaluate_node(const struct tex_node *node, const struct tex_symbols *symbols)
{
    return work_out((struct work){.symbols = symbols}, node);
}

struct worked evaluate_scalars(const struct tex_node *node, const struct tex_symbols *symbols)
{
    return work_out((struct work){.symbols = symbols, .scalars_only = true}, node);
}

bool evaluate_report(struct worked worked, double *value, struct error *error)
{
    if (worked.fault && worked.culprit)
        return error_set(error, "'%s' %s", worked.culprit, worked.fault);
    if (worked.fault)
        return error_set(error, "%s", worked.fault);
    *value = worked.value;
    return true;
}

static bool is_all_text(const struct tex_node *node)
{
    while (node && node_is_text(node))
        node = node->next;
    return !node;
}

// The last row of lines that are one chain of equalities, with only words for remarks; or NULL.
static const struct tex_node *last_of_chain(const struct tex_node *lines)
{
    const struct tex_node *chain = NULL;
    for (const struct tex_node *row = lines->first; row; row = row->next) {
        chain = node_unboxed(row->first);
        if (chain->kind != NODE_CHAIN || !is_all_text(row->first->next) ||
            (chain->first->kind == NODE_EMPTY) == (row == lines->first))
            return NULL;
        for (const struct tex_node *side = chain->first->next; side; side = side->next)
            if (side->joint->meaning != MEANS_EQUAL && lines->first->next)
                return NULL;
    }
    return chain;
}

// The equation itself, less any remarks in \text that follow it. NULL if there are several.
static const struct tex_node *statement(const struct tex *tex)
{
    const struct tex_node *root = node_unboxed(tex->root);
    if (tex->fault)
        return NULL;
    if (node_is_lines(root))
        return last_of_chain(root);
    if (root->kind != NODE_LIST)
        return root;
    return root->first->kind == NODE_CHAIN && is_all_text(root->first->next) ? root->first : NULL;
}

const struct tex_node *evaluate_part(const struct tex *tex)
{
    const struct tex_node *whole = statement(tex);
    if (!whole || whole->kind != NODE_CHAIN)
        return whole;
    const struct tex_node *part = whole->first;
    for (const struct tex_node *node = part->next; node; node = node->next)
        if (node->joint->meaning == MEANS_EQUAL)
            part = node;
        else if (node->joint->meaning < MEANS_LESS || node->joint->meaning > MEANS_UNEQUAL)
            part = NULL;
    return part;
}

bool evaluate_holds(double left, const struct word *comparison, double right)
{
    enum expr_op op;
    return find_op(comparison, &op) && apply(op, left, right) == 1;
}

const char *tex_subject(const struct tex *tex)
{
    const struct tex_node *whole = statement(tex), *root = node_unboxed(tex->root);
    if (whole && node_is_lines(root))
        whole = node_unboxed(root->first->first);
    if (!whole || whole->kind != NODE_CHAIN || whole->first->next->joint->meaning != MEANS_EQUAL)
        return NULL;
    const struct tex_node *left =
        whole->first->kind == NODE_OF ? whole->first->first : whole->first;
    return left->kind == NODE_SYMBOL ? buf_text(&left->name.key) : NULL;
}

bool tex_evaluate(const struct tex *tex, const struct tex_symbols *symbols, double *value,
                  struct error *error)
{
    const struct tex_node *part = evaluate_part(tex);
    if (!part)
        return error_set(error, "%s",
                         tex->fault ? tex->fault
                                    : "only one equation or inequality can be worked out");
    return evaluate_report(evaluate_node(part, symbols), value, error);
}

bool tex_work_out(const struct tex *tex, const struct tex_symbols *symbols,
                  struct tex_value *result)
{
    const struct tex_node *part = evaluate_part(tex);
    if (!part)
        return false;
    struct worked worked = evaluate_node(part, symbols);
    *result = (struct tex_value){
        .value = worked.value, .unit = "", .moving = worked.moving, .tiny = worked.tiny};
    return !worked.impossible;
}
