#include "classroom/assignment/briefing.h"

#include "base/number.h"
#include "base/text.h"
#include "classroom/workspace/material.h"
#include "model/model.h"
#include "sim/param.h"

#include <stdlib.h>
#include <string.h>

static void add_points(struct buf *out, double points)
{
    buf_addf(out, "%g point%s", points, points == 1 ? "" : "s");
}

static void add_cell(struct buf *out, const char *text)
{
    buf_add(out, "| ");
    for (; *text; text++)
        buf_addf(out, "%s%c", *text == '|' ? "\\" : "", *text);
    buf_add(out, " ");
}

static void add_exercises(struct buf *out, const struct assignment *assignment)
{
    buf_add(out, "\n## Exercises\n\n"
                 "Each file asks for one C function, and states the task at the top.\n\n"
                 "| File | Task | Points |\n|---|---|---|\n");
    for (int i = 0; i < assignment->exercises.count; i++) {
        const struct exercise *exercise = assignment->exercises.items[i];
        char *title = material_title(exercise);
        buf_addf(out, "| `exercises/%s/%s.c` ", exercise->lesson, exercise->name);
        add_cell(out, title);
        buf_addf(out, "| %g |\n", assignment->points[i]);
        free(title);
    }
    buf_add(out, "\nEach file is compiled alone. It may use the C library, the vector helpers in\n"
                 "`kit/src/physics/vec2.h`, and the other laws in `kit/src/laws/laws.h`.\n");
}

static void add_quantity(struct buf *out, const struct quantity *quantity)
{
    buf_addf(out, "- `%s`%s%s%s%s\n", quantity->name, *quantity->unit ? ", in " : "",
             quantity->unit, *quantity->about ? ": " : "", quantity->about);
}

static void add_range(struct buf *out, const struct identify_task *task)
{
    const char *unit = identify_quantity(task)->unit;
    char *within = identify_tolerance_text(task);
    buf_addf(out, "It lies between %s and %s%s%s, and an answer within %s of it is right.",
             number_rounded(task->range.low, 6).text, number_rounded(task->range.high, 6).text,
             *unit ? " " : "", unit, within);
    free(within);
}

static void add_known(struct buf *out, const struct quantity *quantity, const char *value)
{
    buf_addf(out, "| `%s` | %s%s%s ", quantity->name, value, *quantity->unit ? " " : "",
             quantity->unit);
    add_cell(out, quantity->about);
    buf_add(out, "|\n");
}

// NaN if it changes with the hidden value.
static double known_constant(const struct identify_task *task, int index)
{
    enum { TRIES = 5 };
    struct setup setup = task->setup;
    double known = NAN;
    for (int i = 0; i < TRIES; i++) {
        double constants[SCENE_MAX_VALUES] = {0};
        setup.params[task->hidden] = identify_at(task, i / (TRIES - 1.0));
        setup.scene->derive(&setup, constants);
        known = i == 0 || constants[index] == known ? constants[index] : (double)NAN;
    }
    return known;
}

static void add_settings(struct buf *out, const struct identify_task *task)
{
    const struct scene *scene = task->setup.scene;
    buf_add(out, "| Known | Value | Meaning |\n|---|---|---|\n");
    for (int i = 0; i < scene->param_count; i++) {
        const struct param *param = &scene->params[i];
        double value = task->setup.params[i];
        if (i != task->hidden)
            add_known(out, &param->is,
                      (param->choices ? param_exact(param, value) : number_rounded(value, 6)).text);
    }
    for (int i = 0; i < scene->constant_count; i++)
        if (isfinite(known_constant(task, i)))
            add_known(out, &scene->constants[i], number_rounded(known_constant(task, i), 6).text);
}

static void add_command(struct buf *out, const struct identify_task *task)
{
    const struct scene *scene = task->setup.scene;
    if (task->model_file)
        buf_addf(out, "```sh\nmechtutor open data/%s.md", task->name);
    else
        buf_addf(out, "```sh\nmechtutor open %s", scene->name);
    buf_addf(out, " --measured data/%s.csv", task->name);
    for (int i = 0; i < scene->param_count; i++)
        if (i != task->hidden && task->setup.params[i] != scene->params[i].initial)
            buf_addf(out, " --set %s=%s", scene->params[i].is.name,
                     param_exact(&scene->params[i], task->setup.params[i]).text);
    buf_add(out, "\n```\n");
}

static void add_task(struct buf *out, const struct identify_task *task)
{
    const struct scene *scene = task->setup.scene;
    buf_addf(out, "\n## Task `%s`: find `%s` (", task->name, identify_quantity(task)->name);
    add_points(out, task->points);
    buf_addf(out, ")\n\nThe scene is `%s`", scene->name);
    if (task->model_file)
        buf_addf(out, ", whose equations are in `data/%s.md`", task->name);
    if (*scene->about)
        buf_addf(out, ". %s", scene->about);
    buf_add(out, text_ends_with(scene->about, ".") ? "" : ".");
    buf_add(out, "\nOne of its parameters has a value that is yours alone:\n\n");
    add_quantity(out, identify_quantity(task));
    buf_add(out, "\n");
    add_range(out, task);
    buf_addf(out, "\n`data/%s.csv` is a run with your value. It has the time `t`, in s, and:\n\n",
             task->name);
    for (int i = 0; i < task->signal_count; i++)
        add_quantity(out, &scene->signals[task->signals[i]]);
    buf_add(out, "\n");
    add_settings(out, task);
    buf_addf(out,
             "\nWork the value out, and write it after `%s:` in `answers.txt`. To fit it in the "
             "tutor, run this\nin this folder, and change `%s` until the run lies on your "
             "recording. `=` types a value.\n\n",
             task->name, identify_quantity(task)->name);
    add_command(out, task);
}

static void add_checking(struct buf *out, const struct assignment *assignment)
{
    buf_add(out, "\n## Checking and handing in\n\nThe assignment is worth ");
    add_points(out, assignment_total(assignment));
    buf_add(out,
            ". Run `make check` to see how far you are and what to\ndo next. It needs make, a C "
            "compiler and libcheck (on Debian or Ubuntu:\n`sudo apt install make gcc check`).\n");
    if (assignment->task_count > 0)
        buf_add(out, "\nOf `answers.txt` it can only say that an answer is there and can be read, "
                     "not that it is right.\n");
    if (assignment->exercises.count > 0) {
        const char *name = assignment->exercises.items[0]->name;
        buf_addf(out,
                 "\n| In this folder | Does |\n|---|---|\n"
                 "| `make check EXERCISE=%s` | Marks one exercise |\n"
                 "| `make check SEED=7` | Tries other random cases |\n"
                 "| `mechtutor exercise %s --reset` | Starts again, keeping a backup |\n",
                 name, name);
    }
    buf_add(out, "\nUnless you are told otherwise, hand in this folder. Changes to `kit/` do not "
                 "count.\n");
}

char *briefing_readme(const struct assignment *assignment)
{
    struct buf out = {0};
    if (strcmp(assignment->title, assignment->name) == 0 && *assignment->text != '#')
        buf_addf(&out, "# %s\n%s", assignment->title, *assignment->text ? "\n" : "");
    buf_addf(&out, "%s%s", assignment->text, *assignment->text ? "\n" : "");
    if (assignment->exercises.count > 0)
        add_exercises(&out, assignment);
    for (int i = 0; i < assignment->task_count; i++)
        add_task(&out, &assignment->tasks[i]);
    add_checking(&out, assignment);
    return buf_take(&out);
}

char *briefing_model(const struct identify_task *task)
{
    const struct model *model = task->model_file ? task->setup.scene->context : NULL;
    return model ? buf_format("```model\n%s```\n", model->source) : NULL;
}
