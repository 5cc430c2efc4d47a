#include "model/model.h"

#include "sim/scene_tables.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const model_kind_names[] = {"parameter", "constant", "state", "signal", "metric", NULL};

static const struct param common_params[] = {
    [STEP_RATE] = NUMBER("step_rate", "", "1/s", "physics steps a second", 240, 15, 3840, DOUBLING,
                         0.001, 1e9),
    [MODEL_INTEGRATOR] = CHOICE("integrator", "how a step is taken", INTEGRATOR_RK4, "rk4", "euler",
                                "semi_implicit"),
};

static struct model_definition *append(struct model *model, enum definition_kind kind,
                                       const char *name, int index)
{
    struct model_definition *definition = &model->definitions[model->definition_count++];
    *definition = (struct model_definition){.kind = kind, .name = name, .index = index};
    return definition;
}

struct model *model_new(void)
{
    struct model *model = mem_alloc(1, sizeof *model);
    model->scene = (struct scene){.name = "",
                                  .about = "a scene written as equations",
                                  .context = model,
                                  .duration = 10,
                                  .speed = 1,
                                  .params = model->params,
                                  .signals = model->signals,
                                  .metrics = model->metrics,
                                  .constants = model->constants,
                                  .param_count = MODEL_COMMON_PARAMS,
                                  .constant_count = 1,
                                  .hands = "push",
                                  .narration = &model_narration};
    append(model, DEFINED_TIME, "t", 0);
    for (int i = 0; i < MODEL_COMMON_PARAMS; i++) {
        model->params[i] = common_params[i];
        append(model, DEFINED_PARAMETER, common_params[i].is.name, i);
    }
    model->constants[0] = (struct quantity)DT_ROW;
    append(model, DEFINED_CONSTANT, "dt", 0);
    return model;
}

static void free_code(struct model_code *code)
{
    expr_system_free(&code->system);
    for (int i = 0; i < COUNT(code->levels); i++)
        free(code->levels[i].list);
    for (int i = 0; i < code->state_count; i++)
        free(code->each_rate[i].list);
    free(code->rates.list);
}

void model_free(struct model *model)
{
    for (int i = 0; i < model->definition_count; i++) {
        expr_free(model->definitions[i].value.expr);
        expr_free(model->definitions[i].rate.expr);
        expr_free(model->definitions[i].goal.expr);
        expr_free(model->definitions[i].theory.expr);
    }
    for (int i = 0; i < model->stop_count; i++)
        expr_free(model->stops[i].expr);
    for (int i = 0; i < model->push_count; i++)
        expr_free(model->pushes[i].amount.expr);
    for (int i = 0; i < model->shape_count; i++) {
        sketch_free(&model->shapes[i].sketch);
        expr_free(model->shapes[i].when);
    }
    for (int i = 0; i < model->block_count; i++)
        free(model->blocks[i]);
    sketch_free(&model->view);
    free_code(&model->code);
    free(model->stops);
    free(model->pushes);
    free(model->shapes);
    free(model->choices);
    free(model->figures);
    free((void *)model->blocks);
    free(model);
}

void *model_keep(struct model *model, void *block)
{
    return *MEM_APPEND(model->blocks, model->block_count) = block;
}

int model_find(const struct model *model, const char *name)
{
    for (int i = 0; i < model->definition_count; i++)
        if (model->definitions[i].kind != DEFINED_SUMMARY &&
            strcasecmp(model->definitions[i].name, name) == 0)
            return i;
    return -1;
}

bool model_is_word(const char *name)
{
    bool ok = isalpha((unsigned char)*name) && strlen(name) <= MODEL_MAX_NAME;
    for (; ok && *name; name++)
        ok = (unsigned char)*name < 0x80 && (isalnum((unsigned char)*name) || *name == '_');
    return ok;
}

// Words that an expression, a list or a `draw` line would read as something else.
static bool is_reserved(const char *name)
{
    static const char *const words[] = {"pi",  "time", "diverged", "now",    "before",  "and",
                                        "or",  "not",  "all",      "none",   "against", "vs",
                                        "deg", "from", "to",       "dashed", "label"};
    for (int i = 0; i < COUNT(words); i++)
        if (strcasecmp(words[i], name) == 0)
            return true;
    return false;
}

static bool name_is_free(const struct model *model, const char *name, struct error *error)
{
    if (!model_is_word(name))
        return error_set(error,
                         "'%.40s' cannot be a name: use up to %d plain letters, digits and "
                         "underscores, starting with a letter",
                         name, MODEL_MAX_NAME);
    if (is_reserved(name))
        return error_set(error, "'%s' has a meaning of its own in a lesson; choose another name",
                         name);
    int found = model_find(model, name);
    if (found < 0)
        return true;
    const struct model_definition *other = &model->definitions[found];
    if (strcmp(other->name, name) != 0)
        return error_set(error,
                         "'%s' and '%s' are one name, since case does not matter; choose a longer "
                         "one, and put 'symbol: %s' under it",
                         name, other->name, name);
    if (other->line)
        return error_set(error, "'%s' was already defined on line %d", name, other->line);
    if (other->kind == DEFINED_PARAMETER)
        return error_set(error, "every model has %s; give its first value with '%s: VALUE'", name,
                         name);
    return error_set(error, "every model has '%s', which is the %s; choose another name", name,
                     other->kind == DEFINED_TIME ? "time" : "length of a step");
}

struct model_definition *model_define(struct model *model, enum definition_kind kind,
                                      const char *name, struct error *error)
{
    struct scene *scene = &model->scene;
    int *const counts[] = {&scene->param_count, &scene->constant_count, &scene->signal_count,
                           &scene->signal_count, &scene->metric_count};
    static const char *const tables[] = {"parameters, with step_rate and integrator",
                                         "constants, with dt", "states and signals",
                                         "states and signals", "metrics"};
    if (!name_is_free(model, name, error))
        return NULL;
    if (*counts[kind] == SCENE_MAX_VALUES) {
        error_set(error, "a model has a limit of %d %s", SCENE_MAX_VALUES, tables[kind]);
        return NULL;
    }
    struct model_definition *definition =
        append(model, kind, model_keep(model, mem_string(name)), (*counts[kind])++);
    *model_quantity(model, definition) = (struct quantity)QUANTITY(definition->name, "", "", "");
    return definition;
}

struct quantity *model_quantity(struct model *model, const struct model_definition *definition)
{
    switch (definition->kind) {
    case DEFINED_PARAMETER:
        return &model->params[definition->index].is;
    case DEFINED_CONSTANT:
        return &model->constants[definition->index];
    case DEFINED_METRIC:
        return &model->metrics[definition->index];
    default:
        return &model->signals[definition->index];
    }
}

void model_values(const struct frames *frames, int frame, double *values)
{
    const struct model *model = frames->setup.scene->context;
    double time = frames_time(frames, frame);
    const double *signals = frames_signals(frames, frame);
    const double *tables[DEFINED_SUMMARY + 1] = {[DEFINED_PARAMETER] = frames->setup.params,
                                                 [DEFINED_CONSTANT] = frames->constants,
                                                 [DEFINED_STATE] = signals,
                                                 [DEFINED_SIGNAL] = signals,
                                                 [DEFINED_TIME] = &time};
    for (int i = 0; i < model->definition_count; i++) {
        const double *table = tables[model->definitions[i].kind];
        values[i] = table ? table[model->definitions[i].index] : (double)NAN;
    }
}
