#include "model/checks.h"

#include "base/mem.h"
#include "base/unit.h"
#include "model/names.h"

#include <math.h>

// The name of a quantity in degrees that is this node, or a term of it; or NULL.
static const char *term_in_degrees(struct model *model, const struct expr *expr, int index)
{
    const struct expr_node *node = &expr->nodes[index];
    if (node->op == EXPR_NAME) {
        const struct model_definition *named = &model->definitions[node->slot];
        return model_unit_is_degrees(model_unit_of(model, named)) ? named->name : NULL;
    }
    const char *found = NULL;
    if (node->op == EXPR_ADD || node->op == EXPR_SUBTRACT || node->op == EXPR_NEGATE)
        for (int i = 0; !found && i < expr_operations[node->op].operand_count; i++)
            found = term_in_degrees(model, expr, node->operands[i]);
    return found;
}

static bool check_angles(struct model *model, const struct expr *expr, struct error *error)
{
    for (int i = 0; expr && i < expr->count; i++) {
        enum expr_op op = expr->nodes[i].op;
        bool circular = op == EXPR_SIN || op == EXPR_COS || op == EXPR_TAN || op == EXPR_WRAP;
        const char *name = circular ? term_in_degrees(model, expr, *expr->nodes[i].operands) : NULL;
        if (name)
            return error_set(error, "%s takes radians, and %s is in degrees; write '%s * 1deg'",
                             expr_operations[op].name, name, name);
    }
    return true;
}

static bool check_unit(struct model *model, const struct model_definition *definition,
                       struct error *error)
{
    const struct expr *value = definition->value.expr;
    const char *unit = model_unit_of(model, definition),
               *natural = model_natural_unit(model, value);
    if (value && value->count <= 2 && value->nodes->degrees && model_unit_is_degrees(unit))
        return error_set(error, MODEL_DEGREES_TWICE);
    double factor = *unit && *natural ? unit_factor(natural, unit) : (double)NAN;
    return !(fabs(factor - 1) > 1e-9) ||
           error_set(error,
                     "%s comes out in %s, and a unit converts nothing; for %s, multiply by %g",
                     definition->name, natural, unit, factor);
}

// What varies smoothly passes through a value without ever having it. Some operations give a value
// that can be held, as max(x, 0) does.
static bool passes_through(const struct expr_node *node, const bool *smooth)
{
    enum expr_op op = node->op;
    if (op == EXPR_IF)
        return smooth[node->operands[1]] && smooth[node->operands[2]];
    if ((op >= EXPR_LESS && op <= EXPR_OR) || op == EXPR_MIN || op == EXPR_MAX ||
        op == EXPR_CLAMP || op == EXPR_SIGN || op == EXPR_KNOWN)
        return false;
    bool any = false;
    for (int i = 0; i < expr_operations[op].operand_count; i++)
        any |= smooth[node->operands[i]];
    return any;
}

static bool check_event(const struct model *model, const struct model_formula *condition,
                        struct error *error)
{
    bool smooth[EXPR_MAX_SYSTEM] = {0}, missed[EXPR_MAX_SYSTEM] = {0};
    for (int i = 0; i <= condition->node; i++) {
        const struct expr_node *node = &model->code.system.nodes[i];
        const bool *sides = node->op == EXPR_EQUAL ? smooth : missed;
        smooth[i] = i <= model->code.state_count || passes_through(node, smooth);
        if (node->op == EXPR_EQUAL || node->op == EXPR_AND || node->op == EXPR_OR)
            missed[i] = sides[node->operands[0]] || sides[node->operands[1]];
    }
    const char *name = "a side of '='";
    for (int i = condition->expr->count - 1; i >= 0; i--) {
        const struct expr_node *node = &condition->expr->nodes[i];
        if (node->op == EXPR_NAME && smooth[model->code.nodes[node->slot]])
            name = model->definitions[node->slot].name;
    }
    return !missed[condition->node] ||
           error_set(error, "%s may step over that value and never equal it; use <= or >=", name);
}

static bool check_definition(struct model *model, const struct model_definition *definition,
                             int *line, struct error *error)
{
    const struct model_formula *formulas[] = {&definition->rate, &definition->theory,
                                              &definition->goal, &definition->value};
    for (int i = 0; i < COUNT(formulas); i++) {
        *line = formulas[i]->line;
        if (!check_angles(model, formulas[i]->expr, error))
            return false;
    }
    if (definition->kind == DEFINED_SUMMARY && definition->summary == SUMMARY_TIME_WHEN)
        return check_event(model, &definition->value, error);
    return check_unit(model, definition, error);
}

bool model_check(struct model *model, int *line, struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < model->definition_count; i++)
        ok = check_definition(model, &model->definitions[i], line, error);
    for (int i = 0; ok && i < model->stop_count; i++) {
        *line = model->stops[i].line;
        ok = check_angles(model, model->stops[i].expr, error) &&
             check_event(model, &model->stops[i], error);
    }
    for (int i = 0; ok && i < model->shape_count; i++) {
        const struct sketch *sketch = &model->shapes[i].sketch;
        *line = sketch->line;
        for (int k = 0; ok && k < SKETCH_NUMBERS; k++)
            ok = check_angles(model, sketch->numbers[k], error);
    }
    return ok;
}
