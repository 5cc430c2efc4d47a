// A model's plots, and where its metrics lie on them, worked out from how those are written.
#include "base/mem.h"
#include "model/names.h"

static bool is_signal(const struct model_definition *definition)
{
    return definition && (definition->kind == DEFINED_STATE || definition->kind == DEFINED_SIGNAL);
}

static void offer(struct model *model, int signal)
{
    for (int i = 0; i < model->curves.choice_count; i++)
        if (model->choices[i].graph.signal == signal)
            return;
    MEM_APPEND(model->choices, model->curves.choice_count)->graph = (struct graph)GRAPH_OF(signal);
}

static void mark(struct model *model, const struct model_definition *metric,
                 const struct model_definition *signal, enum curve_feature feature)
{
    if (!is_signal(signal))
        return;
    *MEM_APPEND(model->figures, model->curves.figure_count) =
        (struct curve_figure){metric->name, signal->index, feature, NULL};
    offer(model, signal->index);
}

static void mark_summary(struct model *model, const struct model_definition *metric,
                         const struct model_definition *summary)
{
    static const enum curve_feature features[] = {
        [SUMMARY_LARGEST] = FEATURE_VALUE,       [SUMMARY_SMALLEST] = FEATURE_VALUE,
        [SUMMARY_MEAN] = FEATURE_MEAN,           [SUMMARY_FIRST] = FEATURE_VALUE,
        [SUMMARY_TIME_WHEN] = FEATURE_MOMENT,    [SUMMARY_PERIOD] = FEATURE_PERIOD,
        [SUMMARY_OVERSHOOT] = FEATURE_OVERSHOOT, [SUMMARY_SETTLING_TIME] = FEATURE_SETTLING};
    const struct expr *seen = summary->value.expr;
    bool size =
        summary->summary <= SUMMARY_SMALLEST && seen->count == 2 && seen->nodes[1].op == EXPR_ABS;
    if (seen->count > 1 && !size && summary->summary != SUMMARY_TIME_WHEN)
        return;
    for (int i = 0; i < seen->count; i++)
        if (seen->nodes[i].op == EXPR_NAME)
            mark(model, metric, &model->definitions[seen->nodes[i].slot],
                 size ? FEATURE_SIZE : features[summary->summary]);
}

static double goal(const struct frames *run, const char *metric)
{
    const struct model *model = run->setup.scene->context;
    const struct model_definition *summary =
        model_named(model, model->definitions[model_find(model, metric)].value.expr);
    if (!summary || !summary->goal.expr)
        return 0;
    double first[MODEL_MAX_DEFINITIONS], last[MODEL_MAX_DEFINITIONS];
    model_values(run, 0, first);
    model_values(run, run->count - 1, last);
    double level = expr_value(summary->goal.expr, last);
    return level == expr_value(summary->goal.expr, first) ? level : (double)NAN;
}

static double theory(const struct frames *run, int signal, double time)
{
    const struct model *model = run->setup.scene->context;
    const struct expr *formula =
        model->definitions[model_find(model, model->signals[signal].name)].theory.expr;
    if (!formula)
        return NAN;
    double values[MODEL_MAX_DEFINITIONS];
    model_values(run, 0, values);
    values[model_find(model, "t")] = time;
    return expr_value(formula, values);
}

// The signals that the metrics look at come first.
void model_add_curves(struct model *model)
{
    for (int i = 0; i < model->definition_count; i++) {
        const struct model_definition *metric = &model->definitions[i];
        const struct model_definition *named = model_named(model, metric->value.expr);
        if (metric->kind != DEFINED_METRIC || !named)
            continue;
        if (named->kind == DEFINED_SUMMARY)
            mark_summary(model, metric, named);
        else
            mark(model, metric, named, FEATURE_END);
    }
    for (int i = 0; i < model->scene.signal_count; i++)
        offer(model, i);
    model->curves.choices = model->choices;
    model->curves.figures = model->figures;
    model->curves.goal = goal;
    model->curves.theory = theory;
    model->scene.curves = &model->curves;
}
