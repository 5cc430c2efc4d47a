#include "cli/args.h"
#include "cli/commands.h"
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

static void print_scene(const struct scene *scene)
{
    static const char *const headings[] = {"Parameters", "Signals", "Metrics", "Constants"};
    printf("%s: %s.\nA run lasts %g s unless told otherwise.\n", scene->name, scene->about,
           scene->duration);
    for (enum quantity_kind kind = KIND_PARAM; kind < KIND_COUNT; kind++) {
        printf("\n%-23s %-13s unit\n", headings[kind], "symbol");
        for (int i = 0; i < scene_count(scene, kind); i++)
            if (kind == KIND_PARAM)
                print_param(&scene->params[i]);
            else
                print_quantity(scene_quantity(scene, kind, i));
    }
    puts("\nPresets");
    for (int i = 0; i < scene->preset_count; i++)
        printf("  %s: %s\n      %s\n", scene->presets[i].name, scene->presets[i].about,
               scene->presets[i].settings);
    fputs("\nOverlays\n ", stdout);
    for (const char *const *name = picture_overlays(scene); *name; name++)
        printf(" %s", *name);
    putchar('\n');
}

static int run(const struct args *args)
{
    if (args->operand_count == 0) {
        for (const struct scene *const *scene = scene_list; *scene; scene++)
            printf("%-11s %s\n", (*scene)->name, (*scene)->about);
        puts("\n'mechtutor scenes NAME' lists a scene's parameters, signals, metrics and presets.");
        return EXIT_SUCCESS;
    }
    struct error error;
    const struct scene *scene = scene_find(args->operands[0], &error);
    if (!scene)
        return command_misused("%s", error.text);
    print_scene(scene);
    return EXIT_SUCCESS;
}

const struct command command_scenes = {
    .name = "scenes",
    .operands = "[NAME]",
    .most = 1,
    .summary = "List the scenes, or all that one of them can set and measure",
    .example = "mechtutor scenes arm",
    .run = run,
};
