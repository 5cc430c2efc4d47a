#include "sim/setup.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/text.h"
#include "sim/param.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const setup_push_names[] = {"left", "right", "up", "down", "shove", NULL};

struct setup setup_default(const struct scene *scene)
{
    struct setup setup = {.scene = scene, .laws = &laws_reference, .duration = scene->duration};
    for (int i = 0; i < scene->param_count; i++)
        setup.params[i] = scene->params[i].initial;
    return setup;
}

struct param setup_param(const struct setup *setup, int param)
{
    const struct scene *scene = setup->scene;
    double scale = scene->teaching_scale ? scene->teaching_scale(setup->params, param) : 1;
    return param_scaled(scene->params[param], scale);
}

bool setup_preset(struct setup *setup, const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (int i = 0; i < setup->scene->preset_count; i++) {
        const struct preset *preset = &setup->scene->presets[i];
        if (strcasecmp(preset->name, name) == 0)
            return setup_set_all(setup, preset->settings, error);
        nearest_offer(&nearest, preset->name);
    }
    return nearest_error(&nearest, "preset", error);
}

bool setup_parse(const struct scene *scene, const char *assignment, int *param, double *value,
                 struct error *error)
{
    if (!strchr(assignment, '='))
        return error_set(error, "'%.80s' is not NAME=VALUE", assignment);
    char *name = mem_string(assignment), *equals = strchr(name, '=');
    *equals = '\0';
    *param = scene_index(scene, KIND_PARAM, text_trim(name), error);
    bool ok =
        *param >= 0 && param_parse(&scene->params[*param], text_trim(equals + 1), value, error);
    free(name);
    return ok;
}

bool setup_set(struct setup *setup, const char *assignment, struct error *error)
{
    int param = 0;
    double value = 0;
    if (!setup_parse(setup->scene, assignment, &param, &value, error))
        return false;
    setup->params[param] = value;
    return true;
}

bool setup_set_all(struct setup *setup, const char *settings, struct error *error)
{
    struct setup changed = *setup;
    char *words = mem_string(settings), *rest = NULL;
    bool ok = true;
    for (char *word = strtok_r(words, " ", &rest); ok && word; word = strtok_r(NULL, " ", &rest))
        ok = setup_set(&changed, word, error);
    free(words);
    if (ok)
        *setup = changed;
    return ok;
}

bool setup_time(struct setup *setup, const char *seconds, struct error *error)
{
    static const struct param time = {.is = {.name = "time", .unit = "s"}, .valid = {0, 1e6}};
    return param_parse(&time, seconds, &setup->duration, error);
}

bool setup_push(struct setup *setup, struct timed_push push, struct error *error)
{
    const struct scene *scene = setup->scene;
    if (!(scene->pushes >> push.push & 1))
        return error_set(error, "the %s scene has no push '%s'", scene->name,
                         setup_push_names[push.push]);
    if (scene->move) {
        scene->move(setup, push.push);
        return true;
    }
    if (setup->push_count == SETUP_MAX_PUSHES)
        return error_set(error, "a run takes at most %d pushes", SETUP_MAX_PUSHES);
    int place = setup->push_count++;
    for (; place > 0 && setup->pushes[place - 1].time > push.time; place--)
        setup->pushes[place] = setup->pushes[place - 1];
    setup->pushes[place] = push;
    return true;
}

bool setup_equal(const struct setup *a, const struct setup *b)
{
    bool equal = a->scene == b->scene && a->laws == b->laws && a->duration == b->duration &&
                 a->push_count == b->push_count;
    for (int i = 0; equal && i < SCENE_MAX_VALUES; i++)
        equal = a->params[i] == b->params[i];
    for (int i = 0; equal && i < a->push_count; i++)
        equal = a->pushes[i].time == b->pushes[i].time && a->pushes[i].push == b->pushes[i].push;
    return equal;
}

static double step_count(const struct setup *setup)
{
    return round(setup->duration * setup->params[STEP_RATE]);
}

long setup_steps(const struct setup *setup)
{
    return (long)fmin(step_count(setup), SETUP_MAX_STEPS);
}

bool setup_check(const struct setup *setup, struct error *error)
{
    if (step_count(setup) <= SETUP_MAX_STEPS)
        return true;
    return error_set(error, "%g s at step_rate %g is %.0f steps; the limit for a run is %d",
                     setup->duration, setup->params[STEP_RATE], step_count(setup), SETUP_MAX_STEPS);
}

void setup_add_command(struct buf *out, const struct setup *setup)
{
    const struct scene *scene = setup->scene;
    buf_addf(out, "mechtutor run %s", scene->address ? scene->address : scene->name);
    for (int i = 0; i < scene->param_count; i++)
        if (setup->params[i] != scene->params[i].initial)
            buf_addf(out, " --set %s=%s", scene->params[i].is.name,
                     param_exact(&scene->params[i], setup->params[i]).text);
    for (int i = 0; i < setup->push_count; i++)
        buf_addf(out, " --push %s:%s", number_exact(setup->pushes[i].time).text,
                 setup_push_names[setup->pushes[i].push]);
    buf_addf(out, " --time %s", number_exact(setup->duration).text);
}
