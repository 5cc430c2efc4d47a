#include "sim/scene.h"

#include "base/nearest.h"

#include <strings.h>

static const char *const kinds[] = {"parameter", "signal", "metric", "constant"};

bool scene_check(const struct scene *scene, struct error *error)
{
    for (enum quantity_kind kind = KIND_PARAM; kind < KIND_COUNT; kind++)
        if (scene_count(scene, kind) > SCENE_MAX_VALUES)
            return error_set(error, "the %s scene has %d %ss; the limit is %d", scene->name,
                             scene_count(scene, kind), kinds[kind], SCENE_MAX_VALUES);
    if (scene->limit_count > SCENE_MAX_LIMITS || scene->rule_count > SCENE_MAX_RULES)
        return error_set(error, "the %s scene has more than %d stability limits or %d warnings",
                         scene->name, SCENE_MAX_LIMITS, SCENE_MAX_RULES);
    return true;
}

int scene_count(const struct scene *scene, enum quantity_kind kind)
{
    const int counts[] = {scene->param_count, scene->signal_count, scene->metric_count,
                          scene->constant_count};
    return counts[kind];
}

const struct quantity *scene_quantity(const struct scene *scene, enum quantity_kind kind, int index)
{
    const struct quantity *tables[] = {NULL, scene->signals, scene->metrics, scene->constants};
    return kind == KIND_PARAM ? &scene->params[index].is : &tables[kind][index];
}

static int exact_index(const struct scene *scene, enum quantity_kind kind, const char *name)
{
    for (int i = 0; i < scene_count(scene, kind); i++)
        if (strcasecmp(scene_quantity(scene, kind, i)->name, name) == 0)
            return i;
    return -1;
}

int scene_index(const struct scene *scene, enum quantity_kind kind, const char *name,
                struct error *error)
{
    int index = exact_index(scene, kind, name);
    if (index >= 0)
        return index;
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < scene_count(scene, kind); i++)
        nearest_offer(&nearest, scene_quantity(scene, kind, i)->name);
    nearest_error(&nearest, kinds[kind], error);
    for (enum quantity_kind other = KIND_PARAM; other < KIND_COUNT; other++)
        if (exact_index(scene, other, name) >= 0)
            error_set(error, "'%s' is a %s, not a %s; the nearest is '%s'", name, kinds[other],
                      kinds[kind], nearest.best);
    return -1;
}
