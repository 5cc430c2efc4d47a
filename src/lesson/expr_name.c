// What the names in an expression refer to.
#include "base/mem.h"
#include "base/nearest.h"
#include "lesson/expr.h"

#include <math.h>
#include <string.h>
#include <strings.h>

// In the order in which a bare name is sought. The prefix picks one where two tables share a name.
static const struct {
    const char *prefix;
    enum quantity_kind table;
} tables[] = {{"parameter.", KIND_PARAM},
              {"metric.", KIND_METRIC},
              {"signal.", KIND_SIGNAL},
              {"constant.", KIND_CONSTANT}};

static bool take_prefix(const char **name, const char *prefix)
{
    bool found = strncasecmp(*name, prefix, strlen(prefix)) == 0;
    *name += found ? strlen(prefix) : 0;
    return found;
}

static bool matches(struct nearest *nearest, const char *valid)
{
    nearest_offer(nearest, valid);
    return strcasecmp(nearest->typed, valid) == 0;
}

static bool in_table(const char *name, const struct scene *scene, enum quantity_kind table,
                     struct expr_node *node, struct error *error)
{
    node->table = table;
    node->index = scene_index(scene, table, name, error);
    return node->index >= 0;
}

static bool hidden_value(const char *name, const struct scope *scope, struct expr_node *node,
                         struct error *error)
{
    if (!scope->mystery || scope->mystery->count == 0)
        return error_set(error, "mystery.%.40s needs a challenge with a 'mystery:' line", name);
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < scope->mystery->count; i++) {
        struct setting hidden = scope->mystery->settings[i];
        *node = (struct expr_node){.kind = NODE_HIDDEN, .number = hidden.value};
        if (matches(&nearest, scope->scene->params[hidden.param].is.name))
            return true;
    }
    return nearest_error(&nearest, "mystery", error);
}

static bool in_any_table(const char *name, const struct scene *scene, struct expr_node *node,
                         struct nearest *nearest)
{
    for (int i = 0; i < COUNT(tables); i++) {
        node->table = tables[i].table;
        for (node->index = 0; node->index < scene_count(scene, node->table); node->index++) {
            const char *valid = scene_quantity(scene, node->table, node->index)->name;
            if (nearest ? matches(nearest, valid) : strcasecmp(name, valid) == 0)
                return true;
        }
    }
    return false;
}

static bool bare_name(const char *name, const struct scope *scope, struct expr_node *node,
                      struct error *error)
{
    if (in_any_table(name, scope->scene, node, NULL))
        return true;
    struct nearest nearest = {.typed = name};
    if (scope->prediction && (matches(&nearest, "now") || matches(&nearest, "before"))) {
        node->before = strcasecmp(name, "before") == 0;
        node->table = scope->prediction->watch_kind;
        node->index = scope->prediction->watch;
    } else if (matches(&nearest, "diverged")) {
        node->kind = NODE_DIVERGED;
    } else if (matches(&nearest, "time")) {
        node->kind = NODE_TIME;
    } else if (matches(&nearest, "pi")) {
        *node = (struct expr_node){.kind = NODE_NUMBER, .number = M_PI};
    } else {
        // Ranking every name is slow, so it is left until one is known to be wrong.
        in_any_table(name, scope->scene, node, &nearest);
        return nearest_error(&nearest, "name", error);
    }
    return true;
}

bool expr_name(const char *name, const struct scope *scope, struct expr_node *node,
               struct error *error)
{
    if (take_prefix(&name, "mystery."))
        return hidden_value(name, scope, node, error);
    *node = (struct expr_node){.kind = NODE_QUANTITY, .before = take_prefix(&name, "before.")};
    if (node->before && !scope->two_runs)
        return error_set(error, "before.%.40s has a meaning only in 'when' and in figures", name);
    if (take_prefix(&name, "theory.")) {
        node->kind = NODE_THEORY;
        return in_table(name, scope->scene, KIND_METRIC, node, error);
    }
    for (int i = 0; i < COUNT(tables); i++)
        if (take_prefix(&name, tables[i].prefix))
            return in_table(name, scope->scene, tables[i].table, node, error);
    return bare_name(name, scope, node, error);
}
