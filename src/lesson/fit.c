#include "lesson/fit.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/paths.h"
#include "base/text.h"
#include "lesson/measured_file.h"
#include "lesson/parse.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_DEFAULT_PLOTS = 3 };

static const struct scene *with_file(struct lesson *lesson, const struct scene *scene,
                                     const char *path, struct error *error)
{
    for (int i = 0; i < lesson->measured_count; i++)
        if (lesson->measured[i]->base == scene && strcmp(lesson->measured[i]->data.path, path) == 0)
            return &lesson->measured[i]->scene;
    struct measured *measured = measured_load(path, scene, error);
    if (!measured)
        return NULL;
    lesson->measured = mem_grow(lesson->measured, (size_t)lesson->measured_count, sizeof(void *));
    lesson->measured[lesson->measured_count++] = measured;
    return &measured->scene;
}

// Somebody else's lesson must not show what is in the reader's own files, even through a link.
static bool stays_within(const char *folder, const char *name, const char *path)
{
    if (*name == '/' || text_starts_with(name, "../") || strstr(name, "/../"))
        return false;
    return access(path, F_OK) != 0 || file_is_inside(path, folder);
}

const struct scene *fit_read_scene(struct lesson *lesson, const struct scene *scene,
                                   const struct fields *fields)
{
    const struct field *field = fields_find(fields, "measured");
    if (!field || !scene)
        return scene;
    char *folder = paths_folder(lesson->path);
    char *path = buf_format("%s%s", folder, field->value);
    struct error error;
    error_set(&error, "'%.200s' is outside the lesson's folder; put the file in it, or under it",
              field->value);
    scene =
        stays_within(folder, field->value, path) ? with_file(lesson, scene, path, &error) : NULL;
    if (!scene)
        fields_fail(fields, field, &error);
    else if (scene->measured->data.left_out.length > 0)
        problems_warn(fields->problems, field->line, "%s: %s", field->value,
                      scene->measured->data.left_out.data);
    free(folder);
    free(path);
    return scene;
}

// The columns that the step's plots show, in their order. Returns how many.
static int plotted_columns(const struct step *step, int *columns)
{
    const struct measured_data *data = &step->setup.scene->measured->data;
    int count = 0;
    for (int i = 0; i < step->graph_count; i++) {
        int column = measured_graph_column(data, step->graphs[i]);
        if (column >= 0)
            parse_include(columns, &count, column);
    }
    return count;
}

void fit_show(struct step *step)
{
    const struct measured *measured = step->setup.scene->measured;
    if (!measured)
        return;
    int table[SCENE_MAX_VALUES], count = plotted_columns(step, table);
    for (bool bare = count == 0;
         bare && count < measured->data.column_count && count < MOST_DEFAULT_PLOTS; count++) {
        *MEM_APPEND(step->graphs, step->graph_count) =
            (struct graph)GRAPH_OF(measured->data.signals[count]);
        table[count] = count;
    }
    for (int i = 0; i < step->measure_count; i++)
        if (step->measure[i] >= measured_metric(measured, 0))
            return;
    for (int i = 0; i < count; i++)
        table[i] = measured_metric(measured, table[i]);
    for (int i = 0; i < step->measure_count; i++)
        table[count++] = step->measure[i];
    memcpy(step->measure, table, (size_t)count * sizeof *table);
    step->measure_count = count;
}

static const struct step *starting_step(const struct lesson *lesson, const char *name,
                                        struct error *error)
{
    int index = name ? lesson_find_step(lesson, name, error) : 0;
    if (index < 0)
        return NULL;
    while (!name && index + 1 < lesson->step_count && !step_has_scene(&lesson->steps[index]))
        index++;
    if (step_has_scene(&lesson->steps[index]))
        return &lesson->steps[index];
    error_set(error, "%s has no simulation to compare with measurements",
              name ? "that step" : lesson->name);
    return NULL;
}

static bool read_setup(struct lesson *lesson, const struct fit_request *request,
                       const struct step *from, struct setup *setup, struct error *error)
{
    const struct scene *scene = from->setup.scene;
    scene =
        with_file(lesson, scene->measured ? scene->measured->base : scene, request->path, error);
    if (!scene)
        return false;
    *setup = setup_default(scene);
    if (request->from)
        memcpy(setup->params, from->setup.params, sizeof setup->params);
    return (!request->preset || setup_preset(setup, request->preset, error)) &&
           setup_set_all(setup, request->settings, error) &&
           (!request->time || setup_time(setup, request->time, error)) &&
           setup_check(setup, error) && measured_check_run(setup, error);
}

// Changes are saved under the step's name, and must not come back with another file or other
// settings. So it ends with their FNV-1a hash.
static char *step_name(const struct setup *setup)
{
    struct buf text = {0};
    setup_add_command(&text, setup);
    buf_add(&text, setup->scene->measured->data.path);
    uint64_t hash = 2166136261U;
    for (size_t i = 0; i < text.length; i++)
        hash = ((hash ^ (unsigned char)text.data[i]) * 16777619U) & UINT32_MAX;
    buf_free(&text);
    return buf_format("measured-%08lx", (unsigned long)hash);
}

static void add_paragraph(struct markdown *document, struct markdown paragraph)
{
    markdown_adopt(document, &paragraph);
}

// The summary has the user's words in it, so it is not read as Markdown.
static struct markdown step_text(const struct setup *setup)
{
    struct markdown document = {.kind = MARKDOWN_DOCUMENT}, summary = {.kind = MARKDOWN_PARAGRAPH};
    add_paragraph(&document,
                  markdown_read_spans("Change the parameters until the run lies on the measured "
                                      "curve. The **misfit** is the root mean square of the gap "
                                      "between the two, so make it as small as you can."));
    add_paragraph(&document, markdown_read_spans(
                                 "First set what you know: `=` types a value, and Enter keeps it. "
                                 "Then choose what you do not know. `v` sweeps it to show roughly "
                                 "where the misfit is least; type values to close in."));
    struct buf words = {0};
    measured_add_summary(&words, setup);
    markdown_adopt(&summary, &(struct markdown){.kind = MARKDOWN_TEXT, .text = buf_take(&words)});
    add_paragraph(&document, summary);
    return document;
}

static char *copy_of(const char *text)
{
    return text ? mem_string(text) : NULL;
}

bool fit_add_step(struct lesson *lesson, const struct fit_request *request, struct error *error)
{
    const struct step *from = starting_step(lesson, request->from, error);
    struct step step = {.subject = SUBJECT_PLOT, .moment = NAN, .sweep = -1};
    if (!from || !read_setup(lesson, request, from, &step.setup, error))
        return false;
    const struct scene *scene = step.setup.scene;
    step.name = step_name(&step.setup);
    step.title = mem_string("Fit the measurements");
    step.text = step_text(&step.setup);
    step.speed = scene->speed;
    for (int i = 0; request->from && i < from->vary_count; i++)
        parse_include(step.vary, &step.vary_count, from->vary[i]);
    parse_vary_all(&step);
    parse_defaults(&step);
    *MEM_APPEND(lesson->steps, lesson->step_count) = step;
    lesson->fit = mem_alloc(1, sizeof *lesson->fit);
    *lesson->fit = (struct fit_request){copy_of(request->path), copy_of(request->from),
                                        copy_of(request->preset), copy_of(request->settings),
                                        copy_of(request->time)};
    return true;
}

void fit_request_free(struct fit_request *request)
{
    if (!request)
        return;
    free((char *)request->path);
    free((char *)request->from);
    free((char *)request->preset);
    free((char *)request->settings);
    free((char *)request->time);
    free(request);
}
