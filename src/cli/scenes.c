#include "base/file.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/experiment.h"
#include "lesson/course.h"
#include "scenes/catalog.h"
#include "sim/param.h"
#include "sim/picture.h"

#include <stdio.h>
#include <stdlib.h>

static void print_quantity(const struct quantity *quantity)
{
    printf("  %-21s %-13s %-9s %s\n", quantity->name, quantity->symbol, quantity->unit,
           quantity->about);
}

static void print_param(const struct param *param)
{
    print_quantity(&param->is);
    printf("%6sdefault %s; ", "", param_text(param, param->initial).text);
    if (!param->choices) {
        printf("teaching %g to %g%s; valid %g to %g\n", param->teaching.low, param->teaching.high,
               param_is_logarithmic(param) ? " (log)" : "", param->valid.low, param->valid.high);
        return;
    }
    for (int i = 0; param->choices[i]; i++)
        printf("%s%s", i ? ", " : "one of ", param->choices[i]);
    putchar('\n');
}

static int print_scene(const struct args *args, const struct scene *scene)
{
    (void)args;
    static const char *const headings[] = {"Parameters", "Signals", "Metrics", "Constants"};
    printf("%s: %s.\nA run lasts %g s unless told otherwise.\n", scene->name, scene->about,
           scene->duration);
    if (scene->address) {
        fputs("Its equations are in ", stdout);
        text_print_safe(stdout, scene->address);
        putchar('\n');
    }
    for (enum quantity_kind kind = KIND_PARAM; kind < KIND_COUNT; kind++) {
        printf("\n%-23s %-13s unit\n", headings[kind], "symbol");
        for (int i = 0; i < scene_count(scene, kind); i++)
            if (kind == KIND_PARAM)
                print_param(&scene->params[i]);
            else
                print_quantity(scene_quantity(scene, kind, i));
    }
    if (scene->preset_count > 0)
        puts("\nPresets");
    for (int i = 0; i < scene->preset_count; i++)
        printf("  %s: %s\n      %s\n", scene->presets[i].name, scene->presets[i].about,
               scene->presets[i].settings);
    if (!*picture_overlays(scene))
        return EXIT_SUCCESS;
    fputs("\nOverlays\n ", stdout);
    for (const char *const *name = picture_overlays(scene); *name; name++)
        printf(" %s", *name);
    putchar('\n');
    return EXIT_SUCCESS;
}

static void print_examples(void)
{
    char **paths = course_examples();
    puts("\nWritten as equations, as you can write your own ('mechtutor open NAME' plays one):");
    for (char **path = paths; *path; path++) {
        struct lesson *owner = NULL;
        struct error error;
        const struct scene *scene = course_open_scene(*path, &owner, &error);
        if (scene)
            printf("%-11s %s\n", scene->name, scene->about);
        else
            command_warn("%s", error.text);
        lesson_free(owner);
    }
    file_list_free(paths);
}

static int run(const struct args *args)
{
    if (args->operand_count > 0)
        return experiment_with_scene(args, args->operands[0], print_scene);
    for (const struct scene *const *scene = scene_list; *scene; scene++)
        printf("%-11s %s\n", (*scene)->name, (*scene)->about);
    print_examples();
    puts("\n'mechtutor scenes NAME' lists a scene's parameters, signals, metrics and presets.");
    return EXIT_SUCCESS;
}

const struct command command_scenes = {
    .name = "scenes",
    .operands = "[NAME]",
    .most = 1,
    .summary = "List the scenes, or all that one of them can set and measure",
    .about = "Wherever a scene is named, the path of a file with a model block will do.",
    .example = "mechtutor scenes arm",
    .run = run,
};
