#include "lint/unknowns.h"

#include "base/mem.h"
#include "base/text.h"
#include "typeset/tex/evaluate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_KEY = 1 }; // once read, a symbol's key is one byte: this plus its index

struct unknown_reader {
    struct unknowns *unknowns;
    struct tex *tex;
};

static uint64_t read_node(struct unknown_reader *reader, struct tex_node *node);

char *unknowns_show(const struct tex_node *node)
{
    struct tex_node alone = *node;
    alone.next = NULL;
    alone.joint = NULL;
    struct buf text = {0};
    tex_add_linear(&text, &(struct tex){.root = &alone}, NULL, false);
    return buf_take(&text);
}

static int find(const struct unknowns *unknowns, const char *key)
{
    for (int i = 0; i < unknowns->count; i++)
        if (strcmp(unknowns->list[i].key, key) == 0)
            return i;
    return -1;
}

// Takes over the strings of `wanted`.
static uint64_t become(struct unknowns *unknowns, struct tex_node *node, struct unknown wanted)
{
    int index = find(unknowns, wanted.key);
    if (index < 0 && unknowns->count < UNKNOWNS_MAX) {
        index = unknowns->count++;
        unknowns->list[index] = wanted;
        unknowns->time |= strcmp(wanted.key, "t") == 0 ? unknown_bit(index) : 0;
    } else {
        unknowns->overflowed |= index < 0;
        index = index < 0 ? 0 : index;
        free(wanted.key);
        free(wanted.shown);
    }
    node->kind = NODE_SYMBOL;
    node->first = NULL;
    node->derivative = false;
    buf_clear(&node->name.key);
    buf_add_char(&node->name.key, (uint32_t)(FIRST_KEY + index));
    return unknown_bit(index);
}

int unknowns_alone(struct expression expression)
{
    const struct tex_node *node = expression.node;
    return node->kind == NODE_SYMBOL ? buf_text(&node->name.key)[0] - FIRST_KEY : -1;
}

// \dot x and dx/dt get the same key.
static uint64_t become_derivative(struct unknown_reader *reader, struct tex_node *node,
                                  struct tex_node *operand, const char *by, int order)
{
    char *shown = unknowns_show(operand);
    node->name.vector |= node_has_vector(operand);
    struct expression read = {operand, read_node(reader, operand)};
    int alone = unknowns_alone(read);
    struct unknown wanted = {
        .key = buf_format("%s by %s, %d", alone < 0 ? shown : reader->unknowns->list[alone].key, by,
                          order),
        .shown = order == 1 ? buf_format("d(%s)/d%s", shown, by)
                            : buf_format("d^%d(%s)/d%s^%d", order, shown, by, order),
        .order = order,
        .operand = strcmp(by, "t") == 0 && order <= 2 ? read : (struct expression){0}};
    free(shown);
    return become(reader->unknowns, node, wanted);
}

static uint64_t read_symbol(struct unknown_reader *reader, struct tex_node *node)
{
    const char *key = buf_text(&node->name.key), *close = strchr(key, '}');
    int order = text_starts_with(key, "\\dot{") ? 1 : text_starts_with(key, "\\ddot{") ? 2 : 0;
    if (order == 0 || !close)
        return become(reader->unknowns, node,
                      (struct unknown){.key = mem_string(key), .shown = unknowns_show(node)});
    struct tex_node *operand = node_new(reader->tex, NODE_SYMBOL, NULL);
    const char *letter = strchr(key, '{') + 1;
    buf_addf(&operand->name.key, "%.*s%s", (int)(close - letter), letter, close + 1);
    buf_add(&operand->name.shown[0], buf_text(&operand->name.key) + (*letter == '\\'));
    return become_derivative(reader, node, operand, "t", order);
}

// 1 for d, 2 for d^2, and 0 for anything else.
static int order_of(const struct tex_node *node)
{
    bool power = node->kind == NODE_POWER;
    const struct tex_node *d = power ? node->first : node;
    if (!node_is_symbol(d, "d") && !node_is_symbol(d, "\\text{d}"))
        return 0;
    return !power ? 1 : node->upper->kind == NODE_NUMBER && node->upper->value == 2 ? 2 : 0;
}

// The t of dt or dt^2, given what follows the d; or NULL if it does not match the order.
static const char *variable_of(const struct tex_node *node, int order)
{
    if (node && order == 2)
        node = node->kind == NODE_POWER && node->upper->value == 2 ? node->first : NULL;
    return node && order > 0 && node->kind == NODE_SYMBOL ? buf_text(&node->name.key) : NULL;
}

// The factors from `first` on, as one expression.
static struct tex_node *product_from(struct unknown_reader *reader, struct tex_node *first)
{
    while (!first->next && first->kind == NODE_GROUP && first->word->meaning != MEANS_ABS &&
           first->word->meaning != MEANS_NOTHING)
        first = first->first;
    return first->next ? node_new(reader->tex, NODE_PRODUCT, first) : first;
}

// dx/dt as a fraction; or d/dt, which takes the factors after it. Anything else is left as it is.
static uint64_t read_fraction_derivative(struct unknown_reader *reader, struct tex_node *node,
                                         bool in_product)
{
    struct tex_node *top = node->first, *variable = top->next->first->next;
    bool bare = top->kind != NODE_PRODUCT;
    struct tex_node *operand = !bare ? top->first->next : in_product ? node->next : NULL;
    int order = order_of(bare ? top : top->first);
    const char *by = variable_of(variable, order);
    if (!by || variable->next || !operand || operand->joint)
        return 0;
    if (bare)
        node->next = NULL;
    return become_derivative(reader, node, product_from(reader, operand), by, order);
}

// The four factors d x / d t within a product.
static uint64_t read_slash_derivative(struct unknown_reader *reader, struct tex_node *product,
                                      struct tex_node *d)
{
    struct tex_node *operand = d->next, *lower = operand ? operand->next : NULL;
    int order = order_of(d);
    const char *by = lower ? variable_of(lower->next, order) : NULL;
    if (!by || !lower->next || operand->joint || !word_is(lower->joint, "/") ||
        order_of(lower) != 1)
        return read_node(reader, d);
    d->next = lower->next->next;
    d->upper = operand->next = NULL;
    product->derivative = false;
    return become_derivative(reader, d, product_from(reader, operand), by, order);
}

static uint64_t read_product(struct unknown_reader *reader, struct tex_node *product)
{
    struct tex_node *first = product->first;
    bool units = first->kind == NODE_NUMBER, slash = product->derivative;
    for (const struct tex_node *factor = first->next; factor; factor = factor->next)
        units &= node_is_text(factor->kind == NODE_POWER ? factor->first : factor);
    if (units)
        first->next = NULL;
    uint64_t uses = 0;
    for (struct tex_node *factor = first; factor; factor = factor->next)
        uses |= factor->kind == NODE_FRACTION && factor->derivative
                    ? read_fraction_derivative(reader, factor, true)
                : slash ? read_slash_derivative(reader, product, factor)
                        : read_node(reader, factor);
    return uses;
}

// x(t) is x, and x(0) is a symbol of its own.
static uint64_t read_at(struct unknown_reader *reader, struct tex_node *node)
{
    if (node_is_symbol(node->first->next->first, "t")) {
        buf_add(&node->name.key, buf_text(&node->first->name.key));
        buf_add(&node->name.shown[0], buf_text(&node->first->name.shown[0]));
        node->kind = NODE_SYMBOL;
        node->first = NULL;
        return read_symbol(reader, node);
    }
    char *shown = unknowns_show(node);
    return become(reader->unknowns, node,
                  (struct unknown){.key = mem_string(shown), .shown = shown});
}

static uint64_t read_node(struct unknown_reader *reader, struct tex_node *node)
{
    if (node->kind == NODE_SYMBOL)
        return read_symbol(reader, node);
    if (node->kind == NODE_OF)
        return read_at(reader, node);
    if (node->kind == NODE_PRODUCT)
        return read_product(reader, node);
    if (node->derivative)
        return read_fraction_derivative(reader, node, false);
    // A lesson may have both an error e, which it squares, and the exponential.
    if (node->kind == NODE_POWER && node_is_symbol(node->first, "e") &&
        node->upper->kind != NODE_NUMBER) {
        node->first->kind = NODE_NUMBER;
        node->first->value = M_E;
    }
    uint64_t uses = 0;
    if (node->upper && node->kind != NODE_MARKED) // whose labels are words
        uses |= read_node(reader, node->upper);
    if (node->lower && node->kind == NODE_CALL)
        uses |= read_node(reader, node->lower);
    for (struct tex_node *child = node->first; child; child = child->next)
        uses |= read_node(reader, child);
    return uses;
}

struct expression unknowns_read(struct unknowns *unknowns, struct tex *tex,
                                const struct tex_node *part)
{
    struct tex_node *node = tex->newest; // the same, as its owner has it
    while (node != part)
        node = node->older;
    return (struct expression){node, read_node(&(struct unknown_reader){unknowns, tex}, node)};
}

void unknowns_free(struct unknowns *unknowns)
{
    for (int i = 0; i < unknowns->count; i++) {
        free(unknowns->list[i].key);
        free(unknowns->list[i].shown);
    }
}

uint64_t unknowns_derivatives(const struct unknowns *unknowns)
{
    uint64_t set = 0;
    for (int i = 0; i < unknowns->count; i++)
        set |= unknowns->list[i].order > 0 ? unknown_bit(i) : 0;
    return set;
}

// A derivative comes after its operand in the table, so one pass finds those that are nested.
uint64_t unknowns_timed(const struct unknowns *unknowns)
{
    uint64_t set = unknowns->time;
    for (int i = 0; i < unknowns->count; i++)
        set |= unknowns->list[i].formula.node ? unknown_bit(i) : 0;
    for (int i = 0; i < unknowns->count; i++)
        set |= unknowns->list[i].operand.uses & set ? unknown_bit(i) : 0;
    return set;
}

static uint64_t needed_by(const struct unknowns *unknowns, uint64_t set)
{
    for (uint64_t before = 0; set != before;) {
        before = set;
        for (int i = 0; i < unknowns->count; i++)
            if (set & unknown_bit(i))
                set |= unknowns->list[i].formula.uses | unknowns->list[i].operand.uses;
    }
    return set;
}

void unknowns_offer_formula(struct unknowns *unknowns, int symbol, struct expression formula)
{
    uint64_t timed = unknowns_timed(unknowns), bit = unknown_bit(symbol);
    if (unknowns->list[symbol].order == 0 && !(timed & bit) && formula.uses & timed &&
        !(needed_by(unknowns, formula.uses) & bit))
        unknowns->list[symbol].formula = formula;
}

void unknowns_forget_formulas(struct unknowns *unknowns)
{
    for (int i = 0; i < unknowns->count; i++)
        unknowns->list[i].formula = (struct expression){0};
}

struct instant {
    struct unknowns *unknowns;
    const double *values;
    bool shifted; // within a derivative, where symbols follow their formulas
    double shift; // of t
};

static bool look_up(void *context, const char *symbol, struct tex_value *found);

static struct worked work_out(const struct tex_node *node, struct instant instant)
{
    return evaluate_scalars(node, &(struct tex_symbols){.look_up = look_up, .context = &instant});
}

// Central differences of the sixth order: good to about eight digits at 30 rad/s.
static double differentiate(const struct unknown *derivative, struct instant instant)
{
    static const double step = 1.0 / 256, weights[2][7] = {{-3, 27, -135, 0, 135, -27, 3},
                                                           {2, -27, 270, -490, 270, -27, 2}};
    double sum = 0, middle = instant.shift;
    instant.shifted = true;
    for (int i = 0; i < 7 && !isnan(sum); i++) {
        instant.shift = middle + (i - 3) * step;
        sum +=
            weights[derivative->order - 1][i] * work_out(derivative->operand.node, instant).value;
    }
    return sum / 180 / pow(step, derivative->order);
}

static bool look_up(void *context, const char *symbol, struct tex_value *found)
{
    const struct instant *instant = context;
    struct unknowns *unknowns = instant->unknowns;
    int index = symbol[0] - FIRST_KEY;
    if (index < 0 || index >= unknowns->count || symbol[1])
        return false;
    const struct unknown *unknown = &unknowns->list[index];
    if (++unknowns->look_ups > unknowns->look_up_limit || !instant->values)
        found->value = NAN;
    else if (unknown->order > 0 && unknowns_timed(unknowns) & unknown_bit(index))
        found->value = differentiate(unknown, *instant);
    else if (instant->shifted && unknown->formula.node)
        found->value = work_out(unknown->formula.node, *instant).value;
    else
        found->value =
            instant->values[index] + (unknowns->time & unknown_bit(index) ? instant->shift : 0);
    return true;
}

// Differences of differences lose too many digits past the second derivative.
static uint64_t too_deep(const struct unknowns *unknowns)
{
    uint64_t timed = unknowns_timed(unknowns), worked = timed & unknowns_derivatives(unknowns);
    uint64_t second = 0, deep = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < unknowns->count; i++) {
            const struct unknown *unknown = &unknowns->list[i];
            uint64_t inner = needed_by(unknowns, unknown->operand.uses) & worked;
            second |=
                worked & unknown_bit(i) && (unknown->order == 2 || inner) ? unknown_bit(i) : 0;
            deep |= inner & (unknown->order == 2 ? worked : second) ? unknown_bit(i) : 0;
        }
    return deep;
}

bool unknowns_can_work_out(struct unknowns *unknowns, struct expression expression)
{
    return !(expression.uses & too_deep(unknowns)) &&
           !work_out(expression.node, (struct instant){.unknowns = unknowns}).impossible;
}

double unknowns_value(struct unknowns *unknowns, const struct tex_node *node, const double *values)
{
    unknowns->look_ups++; // numbers alone are work too
    return work_out(node, (struct instant){.unknowns = unknowns, .values = values}).value;
}
