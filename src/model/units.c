#include "model/units.h"

#include "base/unit.h"

#include <string.h>

bool model_unit_is_degrees(const char *unit)
{
    return unit_factor(unit, "deg") == 1;
}

const char *model_unit_of(struct model *model, const struct model_definition *definition)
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
        return model_unit_of(model, named);
    return summary_unit(named->summary) ? summary_unit(named->summary)
                                        : model_natural_unit(model, named->value.expr);
}

// What a coordinate is. A sum is the last of its terms in this order.
enum extent_kind { EXTENT_NUMBER, EXTENT_RATIO, EXTENT_METRES, EXTENT_UNKNOWN };

static enum extent_kind extent_of(struct model *model, const struct expr *expr, int index)
{
    const struct expr_node *node = &expr->nodes[index];
    if (node->op == EXPR_NUMBER)
        return EXTENT_NUMBER;
    if (node->op == EXPR_NAME)
        return strcmp(model_unit_of(model, &model->definitions[node->slot]), "m") == 0
                   ? EXTENT_METRES
                   : EXTENT_UNKNOWN;
    if (node->op == EXPR_SIN || node->op == EXPR_COS || node->op == EXPR_SIGN)
        return EXTENT_RATIO;
    enum extent_kind least = EXTENT_UNKNOWN, most = EXTENT_NUMBER;
    for (int i = node->op == EXPR_IF; i < expr_operations[node->op].operand_count; i++) {
        enum extent_kind kind = extent_of(model, expr, node->operands[i]);
        least = kind < least ? kind : least;
        most = kind > most ? kind : most;
    }
    bool scales = node->op == EXPR_MULTIPLY || node->op == EXPR_DIVIDE || node->op == EXPR_POWER;
    bool projects = node->op == EXPR_MULTIPLY && least == EXTENT_RATIO;
    return scales && most == EXTENT_METRES && !projects ? EXTENT_UNKNOWN : most;
}

bool model_is_to_scale(struct model *model)
{
    enum extent_kind most = EXTENT_NUMBER;
    for (int i = 0; i < model->shape_count; i++) {
        const struct sketch *sketch = &model->shapes[i].sketch;
        if (sketch->kind == SKETCH_ARROW || sketch->kind == SKETCH_TURN ||
            sketch->kind == SKETCH_ARC || sketch->kind == SKETCH_LABEL)
            continue;
        int lengths = sketch->kind == SKETCH_TRAIL ? 2 : 4; // the rest are a time or an angle
        for (int k = 0; k < lengths && sketch->numbers[k]; k++) {
            enum extent_kind kind =
                extent_of(model, sketch->numbers[k], sketch->numbers[k]->count - 1);
            most = kind > most ? kind : most;
        }
    }
    return most == EXTENT_METRES;
}
