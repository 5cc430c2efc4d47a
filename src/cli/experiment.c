#include "cli/experiment.h"

#include "base/mem.h"
#include "base/nearest.h"
#include "base/number.h"
#include "base/quote.h"
#include "cli/measured.h"
#include "lesson/course.h"
#include "sim/warnings.h"

#include <stdlib.h>
#include <string.h>

static bool read_push(struct setup *setup, const char *text, struct error *error)
{
    const char *colon = strchr(text, ':');
    if (!colon)
        return error_set(error, "--push takes SECONDS:WAY, such as 1.5:left, not '%.40s'", text);
    char *seconds = mem_substring(text, (size_t)(colon - text));
    struct setup timed = *setup;
    int push = setup_time(&timed, seconds, error)
                   ? nearest_find(setup_push_names, colon + 1, "push", error)
                   : -1;
    free(seconds);
    return push >= 0 &&
           setup_push(setup, (struct timed_push){timed.duration, (enum push)push}, error);
}

static bool apply_each(const struct args *args, const char *name, struct setup *setup,
                       bool (*apply)(struct setup *, const char *, struct error *),
                       struct error *error)
{
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, name) == 0 &&
            !apply(setup, args->options[i].value, error))
            return false;
    return true;
}

int experiment_with_scene(const struct args *args, const char *name,
                          int (*use)(const struct args *, const struct scene *))
{
    struct lesson *owner = NULL;
    struct error error;
    const struct scene *scene = course_open_scene(name, &owner, &error);
    int status = scene ? use(args, scene) : command_misused("%s", error.text);
    lesson_free(owner);
    return status;
}

bool experiment_read_setup(const struct args *args, const struct scene *scene, struct setup *setup,
                           struct error *error)
{
    *setup = setup_default(scene);
    // Wherever it stands, a preset comes first, so that it never undoes a --set.
    return apply_each(args, "preset", setup, setup_preset, error) &&
           apply_each(args, "set", setup, setup_set, error) &&
           apply_each(args, "time", setup, setup_time, error) &&
           apply_each(args, "push", setup, read_push, error) && setup_check(setup, error);
}

static bool read_experiment(const struct args *args, const struct scene *scene, struct setup *setup,
                            enum format *format, struct error *error)
{
    static const char *const formats[] = {"text", "json", "csv", "svg", NULL};
    int chosen = experiment_read_setup(args, scene, setup, error)
                     ? args_choice(args, "format", formats, error)
                     : -1;
    if (chosen < 0)
        return false;
    if (args_has(args, "plot") && chosen != FORMAT_SVG)
        return error_set(error, "--plot needs --format svg");
    *format = (enum format)chosen;
    return true;
}

int experiment_run(const struct args *args,
                   int (*print)(const struct args *, const struct setup *, enum format))
{
    struct setup setup;
    enum format format = FORMAT_TEXT;
    struct error error;
    struct lesson *owner = NULL;
    struct measured *measured = NULL;
    const struct scene *scene = course_open_scene(args->operands[0], &owner, &error);
    int status = scene && read_experiment(args, scene, &setup, &format, &error)
                     ? measured_option_for_setup(args, &setup, &measured)
                     : command_misused("%s", error.text);
    if (status == EXIT_SUCCESS)
        status = print(args, &setup, format);
    measured_free(measured);
    lesson_free(owner);
    return status;
}

char **experiment_plot_words(const struct args *args)
{
    char **words = NULL;
    int count = 0;
    for (const struct given_option *option = args->options;
         option < args->options + args->option_count; option++)
        for (const char *at = option->value; strcmp(option->name, "plot") == 0 && *at;) {
            size_t length = strcspn(at, " ,");
            if (length > 0)
                *MEM_APPEND(words, count) = mem_substring(at, length);
            at += length > 0 ? length : 1;
        }
    *MEM_APPEND(words, count) = NULL;
    return words;
}

void experiment_print_chart(struct chart *chart)
{
    struct buf svg = {0};
    chart_add_svg(&svg, chart);
    fputs(svg.data, stdout);
    buf_free(&svg);
    chart_free(chart);
}

const char *experiment_status(const struct outcome *outcome)
{
    return outcome->diverged ? "diverged" : "ok";
}

const char *experiment_status_in_words(const struct setup *setup, const struct outcome *outcome)
{
    bool warned = !outcome->diverged && warnings_of(setup, outcome).count > 0;
    return warned ? "ok with warnings" : experiment_status(outcome);
}

void experiment_print_json_warnings(const struct setup *setup, const struct outcome *outcome)
{
    struct warnings warnings = warnings_of(setup, outcome);
    fputs("\"warnings\": [", stdout);
    for (int i = 0; i < warnings.count; i++) {
        fputs(i ? ", " : "", stdout);
        quote_json_text(stdout, warnings.text[i]);
    }
    putchar(']');
}

void experiment_print_json_value(const struct param *param, double value)
{
    if (param->choices)
        quote_json_text(stdout, param->choices[(int)value]);
    else
        quote_json_number(stdout, value);
}

void experiment_print_json(const char *key, const struct scene *scene, enum quantity_kind kind,
                           const double *values)
{
    printf("\"%s\": {", key);
    for (int i = 0; i < scene_count(scene, kind); i++) {
        printf("%s\"%s\": ", i ? ", " : "", scene_quantity(scene, kind, i)->name);
        if (kind == KIND_PARAM)
            experiment_print_json_value(&scene->params[i], values[i]);
        else
            quote_json_number(stdout, values[i]);
    }
    putchar('}');
}
