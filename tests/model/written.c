#include "model/written.h"

#include "lesson/course.h"
#include "lesson/sample.h"

#include <check.h>
#include <string.h>

static struct lesson *latest;
static const struct scene *scene; // its model

struct setup written_setup(const char *source, const char *settings)
{
    struct error error = {""};
    lesson_free(latest);
    if (strchr(source, '\n')) {
        latest = sample_lesson(source);
        scene = latest->steps->setup.scene;
    } else {
        scene = course_open_scene(source, &latest, &error);
        ck_assert_msg(scene, "%s", error.text);
    }
    struct setup setup = setup_default(scene);
    ck_assert_msg(setup_set_all(&setup, settings, &error), "%s", error.text);
    return setup;
}

struct outcome written_run(const char *source, const char *settings)
{
    struct setup setup = written_setup(source, settings);
    return outcome_run(&setup);
}

static int index_of(enum quantity_kind kind, const char *name)
{
    struct error error = {""};
    int index = scene_index(scene, kind, name, &error);
    ck_assert_msg(index >= 0, "%s", error.text);
    return index;
}

double written_metric(const struct outcome *outcome, const char *name)
{
    return outcome->metrics[index_of(KIND_METRIC, name)];
}

double written_final(const struct outcome *outcome, const char *signal)
{
    return outcome->final[index_of(KIND_SIGNAL, signal)];
}
