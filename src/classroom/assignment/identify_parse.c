#include "classroom/assignment/identify_parse.h"

#include "base/file.h"
#include "base/mem.h"
#include "base/text.h"
#include "lesson/course.h"
#include "lesson/parse.h"
#include "sim/param.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_POINTS = 1000, TASK_NAME_BYTES = 40 };

bool identify_parse_points(const char *text, double *points, struct error *error)
{
    if (!number_parse(text, false, points, error))
        return error_set(error, "points: %s", error->text);
    return (*points >= 0 && *points <= MOST_POINTS) ||
           error_set(error, "points must be from 0 to %d, not %.40s", MOST_POINTS, text);
}

static bool read_points(struct identify_task *task, char *value, struct error *error)
{
    return identify_parse_points(value, &task->points, error);
}

// It names a file, and starts a line of answers.txt.
static bool read_name(struct identify_task *task, char *value, struct error *error)
{
    task->name = mem_string(value);
    const char *end = value;
    while (*end == '_' || *end == '-' || (!(*end & 0x80) && isalnum((unsigned char)*end)))
        end++;
    return (!*end && isalpha((unsigned char)*value) && end - value <= TASK_NAME_BYTES) ||
           error_set(error,
                     "'%.40s' cannot be a name: use up to %d of a to z, digits, _ and -, starting "
                     "with a letter",
                     value, TASK_NAME_BYTES);
}

static bool read_preset(struct identify_task *task, char *value, struct error *error)
{
    return setup_preset(&task->setup, value, error);
}

static bool read_time(struct identify_task *task, char *value, struct error *error)
{
    return setup_time(&task->setup, value, error);
}

static bool read_range(struct identify_task *task, char *low, char *high, struct error *error)
{
    const struct param *param = &task->setup.scene->params[task->hidden];
    if (param->choices || param->whole || strcmp(param->is.name, "step_rate") == 0)
        return error_set(error,
                         "%s cannot be hidden: choose a physical quantity that can take "
                         "any value in a range",
                         param->is.name);
    task->logarithmic = text_ends_with(high, " log");
    high[strlen(high) - (task->logarithmic ? strlen(" log") : 0)] = '\0';
    if (!param_parse(param, text_trim(low), &task->range.low, error) ||
        !param_parse(param, text_trim(high), &task->range.high, error))
        return false;
    if (task->range.low >= task->range.high)
        return error_set(error, "a range goes from a lower value to a higher one");
    return !task->logarithmic || task->range.low > 0 ||
           error_set(error, "a log range must start above 0");
}

static bool read_hidden(struct identify_task *task, char *value, struct error *error)
{
    char *equals = strchr(value, '='), *to = equals ? strcasestr(equals, " to ") : NULL;
    if (!to)
        return error_set(error, "expected 'NAME = LOW to HIGH', not '%.40s'", value);
    *equals = *to = '\0';
    task->hidden = scene_index(task->setup.scene, KIND_PARAM, text_trim(value), error);
    return task->hidden >= 0 && read_range(task, equals + 1, to + strlen(" to "), error);
}

static bool read_within(struct identify_task *task, char *value, struct error *error)
{
    task->relative = text_ends_with(value, "%");
    value[strlen(value) - task->relative] = '\0';
    bool angle = task->hidden >= 0 && strcmp(identify_quantity(task)->unit, "rad") == 0;
    if (!number_parse(value, angle && !task->relative, &task->within, error))
        return false;
    task->within /= task->relative ? 100 : 1;
    if (task->within <= 0 || (task->relative && task->within >= 1))
        return error_set(error, "within must be above 0%s",
                         task->relative ? " and below 100%" : "");
    return !task->relative || task->range.low >= task->range.high || task->range.low > 0 ||
           task->range.high < 0 ||
           error_set(error, "the range reaches 0, where a percentage allows nothing; give the "
                            "tolerance as a plain number, in the parameter's unit");
}

static void read_single(struct identify_task *task, const struct fields *fields,
                        const struct field *field,
                        bool (*read)(struct identify_task *, char *, struct error *))
{
    struct error error;
    char *value = field_copy(field);
    if (value && !read(task, value, &error))
        fields_fail(fields, field, &error);
    free(value);
}

static void read_settings(struct identify_task *task, const struct fields *fields,
                          const struct field *field)
{
    struct change change = {0};
    parse_change(task->setup.scene, fields, field, &change);
    change_apply(&change, &task->setup);
    for (int i = 0; i < change.count; i++)
        if (change.settings[i].param == task->hidden)
            problems_add(fields->problems, field->line, "%s is hidden, so it cannot be set too",
                         identify_quantity(task)->name);
    free(change.settings);
}

static void read_signals(struct identify_task *task, const struct fields *fields,
                         const struct field *field)
{
    char **words = fields_split(fields, field->line, field->value);
    if (!*words)
        problems_add(fields->problems, field->line, "'record' names no signal");
    for (char **word = words; *word; word++) {
        struct error error;
        int signal = scene_index(task->setup.scene, KIND_SIGNAL, *word, &error);
        if (signal >= 0)
            parse_include(task->signals, &task->signal_count, signal);
        else
            fields_fail(fields, field, &error);
    }
    file_list_free(words);
}

static void read_run(struct identify_task *task, const struct fields *fields)
{
    read_single(task, fields, fields_find(fields, "preset"), read_preset);
    read_single(task, fields, fields_find(fields, "time"), read_time);
    read_single(task, fields, fields_require(fields, "hidden"), read_hidden);
    read_single(task, fields, fields_require(fields, "within"), read_within);
    fields_require(fields, "record");
    for (int i = 0; i < fields->count; i++) {
        if (field_is(&fields->list[i], "set"))
            read_settings(task, fields, &fields->list[i]);
        if (field_is(&fields->list[i], "record"))
            read_signals(task, fields, &fields->list[i]);
    }
    struct error error;
    if (!setup_check(&task->setup, &error))
        problems_add(fields->problems, fields->line, "%s", error.text);
}

static const struct scene *read_scene(struct identify_task *task, const struct fields *fields,
                                      const char *folder)
{
    const struct field *field = fields_require(fields, "scene");
    if (!field)
        return NULL;
    bool relative = *field->value != '/' && strpbrk(field->value, "./");
    char *address = buf_format("%s%s", !relative ? "" : *folder ? folder : "./", field->value);
    struct error error;
    const struct scene *scene = course_open_scene(address, &task->model_file, &error);
    if (!scene)
        fields_fail(fields, field, &error);
    free(address);
    return scene;
}

bool identify_parse(struct identify_task *task, const struct piece *piece, const char *folder,
                    struct problems *problems)
{
    static const char *const single[] = {"name",   "scene",  "preset", "time",
                                         "hidden", "within", "points", NULL};
    static const char *const repeating[] = {"set", "record", NULL};
    int errors = problems->errors;
    *task = (struct identify_task){.points = 1, .hidden = -1, .line = piece->line};
    struct fields fields = fields_read(piece, &(struct block_keys){single, repeating}, problems);
    read_single(task, &fields, fields_require(&fields, "name"), read_name);
    read_single(task, &fields, fields_find(&fields, "points"), read_points);
    const struct scene *scene = read_scene(task, &fields, folder);
    if (scene) {
        task->setup = setup_default(scene);
        read_run(task, &fields);
    }
    fields_free(&fields);
    return problems->errors == errors;
}

void identify_free(struct identify_task *task)
{
    free(task->name);
    lesson_free(task->model_file);
}
