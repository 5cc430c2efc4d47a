#include "model/slips.h"

#include "base/mem.h"
#include "base/unit.h"
#include "model/names.h"

#include <math.h>

bool model_unit_is_degrees(const char *unit)
{
    return unit_factor(unit, "deg") == 1;
}

static const char *unit_of(struct model *model, const struct model_definition *definition)
{
    return definition->kind == DEFINED_TIME      ? "s"
           : definition->kind == DEFINED_SUMMARY ? ""
                                                 : model_quantity(model, definition)->unit;
}

const char *model_natural_unit(struct model *model, const struct expr *metric)
{
    if (!metric || metric->nodes->op != EXPR_NAME ||
        (metric->count > 1 && (metric->count > 2 || metric->nodes[1].op != EXPR_ABS)))
        return "";
    const struct model_definition *named = &model->definitions[metric->nodes->slot];
    if (named->kind != DEFINED_SUMMARY)
        return unit_of(model, named);
    return summary_unit(named->summary) ? summary_unit(named->summary)
                                        : model_natural_unit(model, named->value.expr);
}

// The name of a quantity in degrees that is this node, or a term of it; or NULL.
static const char *term_in_degrees(struct model *model, const struct expr *expr, int index)
{
    const struct expr_node *node = &expr->nodes[index];
    if (node->op == EXPR_NAME) {
        const struct model_definition *named = &model->definitions[node->slot];
        return model_unit_is_degrees(unit_of(model, named)) ? named->name : NULL;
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
    const char *unit = unit_of(model, definition), *natural = model_natural_unit(model, value);
    if (value && value->count <= 2 && value->nodes->degrees && model_unit_is_degrees(unit))
        return error_set(error, MODEL_DEGREES_TWICE);
    double factor = *unit && *natural ? unit_factor(natural, unit) : (double)NAN;
    return !(fabs(factor - 1) > 1e-9) ||
           error_set(error,
                     "%s comes out in %s, and a unit converts nothing; for %s, multiply by %g",
                     definition->name, natural, unit, factor);
}

// What varies smoothly passes through a value without ever having it.
static bool check_event(const struct model *model, const struct expr *condition,
                        struct error *error)
{
    const struct expr_node *last = &condition->nodes[condition->count - 1];
    for (int i = 0; last->op == EXPR_EQUAL && i < 2; i++) {
        const struct expr_node *side = &condition->nodes[last->operands[i]];
        if (side->op == EXPR_NAME && model->definitions[side->slot].kind == DEFINED_STATE)
            return error_set(error, "%s may step over that value and never equal it; use <= or >=",
                             model->definitions[side->slot].name);
    }
    return true;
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
        return check_event(model, definition->value.expr, error);
    return check_unit(model, definition, error);
}

bool model_check_slips(struct model *model, int *line, struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < model->definition_count; i++)
        ok = check_definition(model, &model->definitions[i], line, error);
    for (int i = 0; ok && i < model->stop_count; i++) {
        *line = model->stops[i].line;
        ok = check_angles(model, model->stops[i].expr, error) &&
             check_event(model, model->stops[i].expr, error);
    }
    for (int i = 0; ok && i < model->shape_count; i++) {
        const struct sketch *sketch = &model->shapes[i].sketch;
        *line = sketch->line;
        for (int k = 0; ok && k < SKETCH_NUMBERS; k++)
            ok = check_angles(model, sketch->numbers[k], error);
    }
    return ok;
}
