#include "lesson/starter.h"

#include "base/embedded.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/text.h"
#include "lesson/parse.h"
#include "model/model.h"
#include "sim/warnings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A change to one parameter, and what it does to one metric.
struct effect {
    int param, metric;
    double start, changed;
    double start_result, changed_result;
};

static bool is_clear(double before, double after)
{
    return before > 1e-3 && after > 1e-3 && fabs(after - before) > 0.2 * fmax(before, after);
}

static bool try_param(const struct scene *scene, struct effect *effect)
{
    const struct param *param = &scene->params[effect->param];
    if (param->choices || param->whole || param->initial <= 0 || effect->param == STEP_RATE ||
        (!*param->is.symbol && !scene->context))
        return false;
    struct error ignored;
    number_parse(number_short(param->initial).text, false, &effect->start, &ignored);
    effect->changed = effect->start * (2 * effect->start <= param->teaching.high ? 2 : 0.5);
    struct setup setup = setup_default(scene);
    setup.params[effect->param] = effect->start;
    struct outcome before = outcome_run(&setup);
    bool sound = warnings_of(&setup, &before).count == 0;
    setup.params[effect->param] = effect->changed;
    struct outcome after = outcome_run(&setup);
    for (effect->metric = 0; effect->metric < scene->metric_count; effect->metric++) {
        effect->start_result = before.metrics[effect->metric];
        effect->changed_result = after.metrics[effect->metric];
        if (is_clear(effect->start_result, effect->changed_result))
            return sound && warnings_of(&setup, &after).count == 0;
    }
    return false;
}

struct blank {
    const char *name, *text;
};

static char *fill(const char *template, const struct blank *blanks, int count)
{
    struct buf text = {0};
    while (*template) {
        int i = 0;
        while (i < count && !text_starts_with(template, blanks[i].name))
            i++;
        if (i < count)
            buf_add(&text, blanks[i].text);
        else
            buf_add_bytes(&text, template, 1);
        template += i < count ? strlen(blanks[i].name) : 1;
    }
    return buf_take(&text);
}

static struct number_text spaced(const char *unit)
{
    struct number_text out;
    snprintf(out.text, sizeof out.text, "%s%s", *unit ? " " : "", unit);
    return out;
}

static char *write_about(const struct scene *scene, struct effect effect)
{
    const struct quantity *param = &scene->params[effect.param].is;
    const struct quantity *metric = &scene->metrics[effect.metric];
    bool rises = effect.changed_result > effect.start_result;
    struct number_text start = number_exact(effect.start), changed = number_exact(effect.changed),
                       start_result = number_short(effect.start_result),
                       changed_result = number_short(effect.changed_result),
                       threshold =
                           number_rounded((effect.start_result + effect.changed_result) / 2, 2),
                       param_unit = spaced(param->unit), metric_unit = spaced(metric->unit);
    const struct model *model = scene->context;
    const char *ratio = strcmp(param->symbol, "R") == 0 ? "Q" : "R";
    char *block = model ? buf_format("```model\n%s```", model->source)
                        : buf_format("```lesson\nscene: %s\n```", scene->name);
    char *where =
        buf_format("where: %s = none%s%s", ratio,
                   *param->symbol ? "" : "\nwhere: p = ", *param->symbol ? "" : param->name);
    const struct blank blanks[] = {
        {"{block}", block},
        {"{where}", where},
        {"{ratio}", ratio},
        {"{address}", model ? "FILE" : scene->name},
        {"{scene}", scene->name},
        {"{signal}", scene->signals[model ? model->choices->graph.signal : 0].name},
        {"{param}", param->name},
        {"{symbol}", *param->symbol ? param->symbol : "p"},
        {"{param_unit}", param_unit.text},
        {"{start}", start.text},
        {"{changed}", changed.text},
        {"{metric}", metric->name},
        {"{metric_unit}", metric_unit.text},
        {"{start_result}", start_result.text},
        {"{changed_result}", changed_result.text},
        {"{threshold}", threshold.text},
        {"{way}", rises ? "up" : "down"},
        {"{side}", rises ? "over" : "under"},
        {"{relation}", rises ? ">" : "<"},
    };
    char *text = fill(embedded_text("data/templates/lesson.md"), blanks, COUNT(blanks));
    free(block);
    free(where);
    return text;
}

char *starter_text(const struct scene *scene)
{
    for (int i = 0; i < scene->param_count; i++) {
        struct effect effect = {.param = (parse_main_param(scene) + i) % scene->param_count};
        if (try_param(scene, &effect))
            return write_about(scene, effect);
    }
    return NULL;
}
