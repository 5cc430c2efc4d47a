#include "model/names.h"

#include "base/mem.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// The comma that ends the first argument, or NULL. One between digits is a decimal comma.
static char *find_comma(char *text)
{
    int depth = 0;
    for (char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        bool decimal = at > text && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]);
        if (depth == 0 && (*at == ';' || (*at == ',' && !decimal)))
            return at;
    }
    return NULL;
}

static bool read_arguments(const struct model_scope *scope, struct model_definition *summary,
                           char *text, struct error *error)
{
    const char *name = summary_names[summary->summary];
    struct model_scope inner = {scope->model, REACH_MOMENT, "what a metric looks at", scope->line};
    char *comma = find_comma(text);
    if (summary_has_goal(summary->summary) && !comma)
        return error_set(error, "%s takes a signal and its goal, as in %s(x, 0)", name, name);
    if (!summary_has_goal(summary->summary) && comma)
        return error_set(error, "%s takes one value, as in %s(x)", name, name);
    if (comma)
        *comma = '\0';
    return model_parse(inner, text_trim(text), &summary->value, error) &&
           (!comma || model_parse(inner, text_trim(comma + 1), &summary->goal, error));
}

static bool look_up_call(const struct model_scope *scope, const char *call,
                         struct expr_meaning *meaning, struct error *error)
{
    struct model *model = scope->model;
    if (scope->reach < REACH_END)
        return error_set(error, "%.40s looks at the whole run, so %s cannot use it", call,
                         scope->what);
    if (model->summary_count == MODEL_MAX_SUMMARIES)
        return error_set(error, "a model has a limit of %d calls that look at the whole run",
                         MODEL_MAX_SUMMARIES);
    char *name = mem_string(call), *open = strchr(name, '(');
    name[strlen(name) - 1] = '\0';
    *open = '\0';
    meaning->slot = model->definition_count++;
    struct model_definition *summary = &model->definitions[meaning->slot];
    *summary = (struct model_definition){
        .kind = DEFINED_SUMMARY,
        .name = "",
        .index = model->summary_count++,
        .line = scope->line,
        .summary = (enum summary_kind)nearest_find(summary_names, name, "function", error)};
    bool ok = read_arguments(scope, summary, open + 1, error);
    free(name);
    return ok;
}

static bool unknown(const struct model *model, const char *name, struct error *error)
{
    if (strcmp(name, "e") == 0)
        return error_set(error, "unknown name 'e'; write exp(x) for e^x");
    struct nearest nearest = {.typed = name};
    for (int i = model->definition_count - 1; i >= 0; i--)
        if (model->definitions[i].kind != DEFINED_SUMMARY)
            nearest_offer(&nearest, model->definitions[i].name);
    nearest_offer(&nearest, "pi");
    return nearest_error(&nearest, "name", error);
}

static bool is_in_reach(const struct model_scope *scope, const struct model_definition *definition,
                        struct error *error)
{
    static const enum model_reach needs[] = {
        [DEFINED_PARAMETER] = REACH_FIXED, [DEFINED_CONSTANT] = REACH_FIXED,
        [DEFINED_STATE] = REACH_MOMENT,    [DEFINED_SIGNAL] = REACH_MOMENT,
        [DEFINED_METRIC] = REACH_END,      [DEFINED_TIME] = REACH_TIME};
    static const char *const allowed[] = {"numbers", "parameters and constants",
                                          "t, parameters and constants",
                                          "t, parameters, constants, states and signals"};
    if (needs[definition->kind] <= scope->reach)
        return true;
    bool time = definition->kind == DEFINED_TIME;
    return error_set(error, "'%s' is %s%s, and %s can use only %s", definition->name,
                     time ? "the time" : "a ", time ? "" : model_kind_names[definition->kind],
                     scope->what, allowed[scope->reach]);
}

static bool look_up(void *context, const char *name, struct expr_meaning *meaning,
                    struct error *error)
{
    const struct model_scope *scope = context;
    const struct model *model = scope->model;
    if (strchr(name, '('))
        return look_up_call(scope, name, meaning, error);
    if (strcasecmp(name, "pi") == 0) {
        *meaning = (struct expr_meaning){.fixed = true, .number = M_PI};
        return true;
    }
    meaning->slot = model_find(model, strcasecmp(name, "time") == 0 ? "t" : name);
    if (meaning->slot < 0 && scope->reach == REACH_NUMBERS)
        return error_set(error, "%s can use only numbers, not '%.40s'", scope->what, name);
    if (meaning->slot < 0)
        return unknown(model, name, error);
    const struct model_definition *definition = &model->definitions[meaning->slot];
    if (definition->kind == DEFINED_PARAMETER)
        meaning->choices = model->params[definition->index].choices;
    return is_in_reach(scope, definition, error);
}

struct expr_names model_names(struct model_scope *scope)
{
    return (struct expr_names){look_up, scope, summary_names};
}

bool model_parse(struct model_scope scope, const char *text, struct model_formula *formula,
                 struct error *error)
{
    struct expr_names names = model_names(&scope);
    struct expr *expr = expr_parse(text, &names, error);
    expr_free(formula->expr);
    *formula = (struct model_formula){
        .expr = expr, .text = model_keep(scope.model, mem_string(text)), .line = scope.line};
    return expr != NULL;
}

const struct model_definition *model_named(const struct model *model, const struct expr *expr)
{
    bool named = expr && expr->count == 1 && expr->nodes->op == EXPR_NAME;
    return named ? &model->definitions[expr->nodes->slot] : NULL;
}
