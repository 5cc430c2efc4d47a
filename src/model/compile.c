#include "model/compile.h"

#include "base/mem.h"
#include "model/checks.h"

enum { NOT_JOINED = -1 };

struct model_compiler {
    struct model *model;
    int trail[MODEL_MAX_DEFINITIONS], depth; // each of these waits for the next
    int line;
    struct error *error;
};

static bool report_circle(struct model_compiler *compiler, int start)
{
    const struct model_definition *definitions = compiler->model->definitions;
    const struct model_definition *first = &definitions[compiler->trail[start]];
    struct buf circle = {0};
    for (int i = start + 1; i < compiler->depth; i++)
        buf_addf(&circle, "%s, which needs ", definitions[compiler->trail[i]].name);
    compiler->line = first->line;
    error_set(compiler->error, "a circle of definitions: %s needs %s%s", first->name,
              buf_text(&circle), circle.length ? first->name : "itself");
    buf_free(&circle);
    return false;
}

static bool join_definition(struct model_compiler *compiler, int slot);

static bool join(struct model_compiler *compiler, struct model_formula *formula)
{
    struct model_code *code = &compiler->model->code;
    if (!formula->expr)
        return true;
    for (int i = 0; i < formula->expr->count; i++)
        if (formula->expr->nodes[i].op == EXPR_NAME &&
            !join_definition(compiler, formula->expr->nodes[i].slot))
            return false;
    formula->node = expr_join(&code->system, formula->expr, code->nodes);
    compiler->line = formula->line;
    return formula->node >= 0 ||
           error_set(compiler->error, "a model has a limit of %d operations", EXPR_MAX_SYSTEM);
}

static bool join_definition(struct model_compiler *compiler, int slot)
{
    struct model *model = compiler->model;
    if (model->code.nodes[slot] != NOT_JOINED)
        return true;
    for (int i = 0; i < compiler->depth; i++)
        if (compiler->trail[i] == slot)
            return report_circle(compiler, i);
    compiler->trail[compiler->depth++] = slot;
    bool ok = join(compiler, &model->definitions[slot].value);
    compiler->depth--;
    model->code.nodes[slot] = model->definitions[slot].value.node;
    return ok;
}

static void add_inputs(struct model *model)
{
    struct model_code *code = &model->code;
    for (int i = 0; i < model->definition_count; i++) {
        bool state = model->definitions[i].kind == DEFINED_STATE;
        code->nodes[i] = state ? expr_add_input(&code->system, LEVEL_MOMENT) : NOT_JOINED;
        if (state)
            code->states[code->state_count++] = i;
    }
    code->nodes[model_find(model, "t")] = expr_add_input(&code->system, LEVEL_MOMENT);
    code->nodes[model_find(model, "dt")] = expr_add_input(&code->system, LEVEL_FIXED);
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *definition = &model->definitions[i];
        if (definition->kind == DEFINED_PARAMETER)
            code->nodes[i] = expr_add_input(&code->system, LEVEL_FIXED);
        if (definition->kind == DEFINED_SUMMARY) {
            code->nodes[i] = expr_add_input(&code->system, LEVEL_END);
            code->summaries[definition->index] = i;
        }
    }
}

static bool join_all(struct model_compiler *compiler)
{
    struct model *model = compiler->model;
    bool ok = true;
    for (int i = 0; ok && i < model->definition_count; i++) {
        struct model_definition *definition = &model->definitions[i];
        ok = join_definition(compiler, i) && join(compiler, &definition->value) &&
             join(compiler, &definition->rate) && join(compiler, &definition->goal) &&
             (definition->kind != DEFINED_METRIC || join(compiler, &definition->theory));
    }
    for (int i = 0; ok && i < model->stop_count; i++)
        ok = join(compiler, &model->stops[i]);
    for (int i = 0; ok && i < model->push_count; i++)
        ok = join(compiler, &model->pushes[i].amount);
    return ok;
}

static bool names_time(const struct model *model, const struct expr *expr)
{
    for (int i = 0; expr && i < expr->count; i++)
        if (expr->nodes[i].op == EXPR_NAME &&
            model->definitions[expr->nodes[i].slot].kind == DEFINED_TIME)
            return true;
    return false;
}

static bool is_driven(const struct model *model)
{
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *definition = &model->definitions[i];
        if (names_time(model, definition->rate.expr) ||
            (definition->kind == DEFINED_SIGNAL && names_time(model, definition->value.expr)))
            return true;
    }
    return false;
}

static void select_passes(struct model *model)
{
    struct model_code *code = &model->code;
    for (int level = LEVEL_FIXED; level <= LEVEL_END; level++)
        code->levels[level] = expr_select(&code->system, level, NULL, 0);
    for (int i = 0; i < code->state_count; i++) {
        code->rate_nodes[i] = model->definitions[code->states[i]].rate.node;
        code->each_rate[i] = expr_select(&code->system, LEVEL_MOMENT, &code->rate_nodes[i], 1);
    }
    code->rates = expr_select(&code->system, LEVEL_MOMENT, code->rate_nodes, code->state_count);
}

static void word_faults(struct model *model, struct model_definition *state)
{
    const char *name = state->name;
    state->no_start = model_keep(model, buf_format("%s has no first value", name));
    state->no_rate = model_keep(
        model, buf_format("the rate of %s was no longer a finite number, as after a division by "
                          "zero or the root of a negative number",
                          name));
    state->runs_away = model_keep(
        model,
        buf_format("%s grew without bound; if the real system would not, raise step_rate", name));
}

bool model_compile(struct model *model, int *line, struct error *error)
{
    struct model_compiler compiler = {.model = model, .error = error};
    add_inputs(model);
    bool ok = join_all(&compiler);
    *line = compiler.line;
    if (!ok || !model_check(model, line, error))
        return false;
    select_passes(model);
    model->code.driven = is_driven(model);
    for (int i = 0; i < model->code.state_count; i++)
        word_faults(model, &model->definitions[model->code.states[i]]);
    model_add_stages(model);
    model_add_warnings(model);
    model_add_curves(model);
    model_add_picture(model);
    return scene_check(&model->scene, error);
}
