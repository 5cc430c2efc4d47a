#include "support/runs.h"

#include "base/text.h"
#include "scenes/catalog.h"

#include <check.h>
#include <string.h>

struct setup runs_setup(const char *scene, const char *settings, double time)
{
    struct error error;
    const struct scene *found = scene_find(scene, &error);
    ck_assert_msg(found, "%s", error.text);
    struct setup setup = setup_default(found);
    if (text_starts_with(settings, "recipe")) {
        ck_assert_msg(setup_preset(&setup, "recipe", &error), "%s", error.text);
        settings += strlen("recipe");
    }
    ck_assert_msg(setup_set_all(&setup, settings, &error), "%s", error.text);
    setup.duration = time;
    return setup;
}

struct run runs_do(const char *scene, const char *settings, double time)
{
    struct run run = {.setup = runs_setup(scene, settings, time)};
    run.outcome = outcome_run(&run.setup);
    return run;
}

double runs_value(struct run run, const char *name)
{
    struct error error;
    int metric = scene_index(run.setup.scene, KIND_METRIC, name, &error);
    if (metric >= 0)
        return run.outcome.metrics[metric];
    int signal = scene_index(run.setup.scene, KIND_SIGNAL, name, &error);
    ck_assert_msg(signal >= 0, "%s", error.text);
    return run.outcome.final[signal];
}

double runs_theory(struct run run, const char *name)
{
    struct error error;
    int metric = scene_index(run.setup.scene, KIND_METRIC, name, &error);
    ck_assert_msg(metric >= 0, "%s", error.text);
    return run.outcome.theory[metric];
}

int runs_scene_count(void)
{
    int count = 0;
    while (scene_list[count])
        count++;
    return count;
}

double runs_pin_gap(const struct pin *pin)
{
    return vec2_length(
        vec2_sub(body_point(pin->b, pin->local_b), body_point(pin->a, pin->local_a)));
}
