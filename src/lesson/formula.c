#include "lesson/formula.h"

#include "base/mem.h"
#include "base/nearest.h"

#include <math.h>
#include <stdlib.h>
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
                     struct referent *referent, struct error *error)
{
    referent->table = table;
    referent->index = scene_index(scene, table, name, error);
    return referent->index >= 0;
}

static bool hidden_value(const char *name, const struct scope *scope, struct referent *referent,
                         struct error *error)
{
    if (!scope->mystery || scope->mystery->count == 0)
        return error_set(error, "mystery.%.40s needs a challenge with a 'mystery:' line", name);
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < scope->mystery->count; i++) {
        struct setting hidden = scope->mystery->settings[i];
        *referent = (struct referent){.kind = REFERS_TO_MYSTERY, .hidden = hidden.value};
        if (matches(&nearest, scope->scene->params[hidden.param].is.name))
            return true;
    }
    return nearest_error(&nearest, "mystery", error);
}

static bool in_any_table(const char *name, const struct scene *scene, struct referent *referent,
                         struct nearest *nearest)
{
    for (int i = 0; i < COUNT(tables); i++) {
        referent->table = tables[i].table;
        for (referent->index = 0; referent->index < scene_count(scene, referent->table);
             referent->index++) {
            const char *valid = scene_quantity(scene, referent->table, referent->index)->name;
            if (nearest ? matches(nearest, valid) : strcasecmp(name, valid) == 0)
                return true;
        }
    }
    return false;
}

static bool bare_name(const char *name, const struct scope *scope, struct referent *referent,
                      struct error *error)
{
    if (in_any_table(name, scope->scene, referent, NULL))
        return true;
    struct nearest nearest = {.typed = name};
    if (scope->prediction && (matches(&nearest, "now") || matches(&nearest, "before"))) {
        referent->before = strcasecmp(name, "before") == 0;
        referent->table = scope->prediction->watch_kind;
        referent->index = scope->prediction->watch;
    } else if (matches(&nearest, "diverged")) {
        referent->kind = REFERS_TO_DIVERGED;
    } else if (matches(&nearest, "time")) {
        referent->kind = REFERS_TO_TIME;
    } else {
        // Ranking every name is slow, so it is left until one is known to be wrong.
        nearest_offer(&nearest, "pi");
        in_any_table(name, scope->scene, referent, &nearest);
        return nearest_error(&nearest, "name", error);
    }
    return true;
}

// Looks up a name, such as "spin" or "theory.overshoot".
static bool find_referent(const char *name, const struct scope *scope, struct referent *referent,
                          struct error *error)
{
    if (take_prefix(&name, "mystery."))
        return hidden_value(name, scope, referent, error);
    *referent =
        (struct referent){.kind = REFERS_TO_QUANTITY, .before = take_prefix(&name, "before.")};
    if (referent->before && !scope->two_runs)
        return error_set(error, "before.%.40s has a meaning only in 'when' and in figures", name);
    if (take_prefix(&name, "theory.")) {
        referent->kind = REFERS_TO_THEORY;
        return in_table(name, scope->scene, KIND_METRIC, referent, error);
    }
    for (int i = 0; i < COUNT(tables); i++)
        if (take_prefix(&name, tables[i].prefix))
            return in_table(name, scope->scene, tables[i].table, referent, error);
    return bare_name(name, scope, referent, error);
}

static bool look_up(void *context, const char *name, struct expr_meaning *meaning,
                    struct error *error)
{
    const struct formula_reader *reader = context;
    struct formula *formula = reader->formula;
    if (strcasecmp(name, "pi") == 0 || strcasecmp(name, "before.pi") == 0) {
        *meaning = (struct expr_meaning){.fixed = true, .number = M_PI};
        return true;
    }
    meaning->slot = formula->name_count;
    struct referent *referent = MEM_APPEND(formula->names, formula->name_count);
    if (!find_referent(name, reader->scope, referent, error))
        return false;
    if (referent->kind == REFERS_TO_QUANTITY && referent->table == KIND_PARAM)
        meaning->choices = reader->scope->scene->params[referent->index].choices;
    return true;
}

struct expr_names formula_names(struct formula_reader *reader)
{
    return (struct expr_names){look_up, .context = reader};
}

struct formula *formula_parse(const char *text, const struct scope *scope, struct error *error)
{
    struct formula *formula = mem_alloc(1, sizeof *formula);
    struct formula_reader reader = {scope, formula};
    struct expr_names names = formula_names(&reader);
    formula->expr = expr_parse(text, &names, error);
    if (formula->expr)
        return formula;
    formula_free(formula);
    return NULL;
}

void formula_free(struct formula *formula)
{
    if (!formula)
        return;
    expr_free(formula->expr);
    free(formula->names);
    free(formula);
}

double referent_value(const struct referent *referent, struct trial trial)
{
    const struct outcome *outcome = trial.outcome;
    const double *values[KIND_COUNT] = {[KIND_PARAM] = trial.setup->params,
                                        [KIND_SIGNAL] = outcome->final,
                                        [KIND_METRIC] = outcome->metrics,
                                        [KIND_CONSTANT] = outcome->constants};
    switch (referent->kind) {
    case REFERS_TO_QUANTITY:
        return values[referent->table][referent->index];
    case REFERS_TO_THEORY:
        return outcome->theory[referent->index];
    case REFERS_TO_DIVERGED:
        return outcome->diverged;
    case REFERS_TO_TIME:
        return outcome->time;
    default:
        return referent->hidden;
    }
}

double *formula_name_values(const struct formula *formula, struct trial before, struct trial now)
{
    double *values = mem_alloc((size_t)formula->name_count, sizeof *values);
    for (int i = 0; i < formula->name_count; i++)
        values[i] = referent_value(&formula->names[i], formula->names[i].before ? before : now);
    return values;
}

double formula_value(const struct formula *formula, struct trial before, struct trial now)
{
    double *values = formula_name_values(formula, before, now);
    double value = expr_value(formula->expr, values);
    free(values);
    return value;
}

bool formula_holds(const struct formula *formula, struct trial before, struct trial now)
{
    return expr_is_true(formula_value(formula, before, now));
}

bool formula_has(const struct formula *formula, enum referent_kind kind)
{
    for (int i = 0; i < formula->name_count; i++)
        if (formula->names[i].kind == kind)
            return true;
    return false;
}

const struct quantity *formula_quantity(const struct formula *formula, const struct scene *scene)
{
    const struct referent *name = formula->names;
    bool named = formula->name_count == 1 && formula->expr->count == 1 &&
                 (name->kind == REFERS_TO_QUANTITY || name->kind == REFERS_TO_THEORY);
    return named ? scene_quantity(scene, name->table, name->index) : NULL;
}
