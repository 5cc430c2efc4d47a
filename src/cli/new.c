#include "base/embedded.h"
#include "base/file.h"
#include "base/quote.h"
#include "base/text.h"
#include "classroom/own/template.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "cli/experiment.h"
#include "lesson/starter.h"
#include "scenes/catalog.h"

#include <stdlib.h>
#include <string.h>

static void say_what_next(const char *path)
{
    char *word = quote_shell_word(path);
    struct buf safe = {0};
    text_add_safe(&safe, word);
    printf("Wrote %s. Edit it, and use these as you go:\n", safe.data);
    printf("  mechtutor open %s\n  mechtutor lint %s\n", safe.data, safe.data);
    buf_free(&safe);
    free(word);
}

static int start_exercise(const char *folder)
{
    struct error error;
    if (!own_template_write(folder, &error))
        return command_failed("%s", error.text);
    char *word = quote_shell_word(folder);
    struct buf safe = {0};
    text_add_safe(&safe, word);
    printf("Wrote solution.c, exercise.md and a mistake in %s. Edit them, and check with:\n"
           "  mechtutor lint %s\nTo set it, give the folder's path in an assignment.\n",
           safe.data, safe.data);
    buf_free(&safe);
    free(word);
    return EXIT_SUCCESS;
}

static int start_file(const char *path, const char *text)
{
    struct error error;
    if (file_exists(path))
        return command_failed("%s already exists, and was left as it is", path);
    if (!file_make_folders_above(path, &error) || !file_create(path, text, strlen(text), &error))
        return command_failed("%s", error.text);
    say_what_next(path);
    return EXIT_SUCCESS;
}

static int start_lesson(const struct args *args, const struct scene *scene)
{
    char *text = starter_text(scene);
    int status =
        text ? start_file(args->operands[0], text)
             : command_failed("a lesson needs a 'parameter:' of %s that changes one of its metrics",
                              scene->name);
    free(text);
    return status;
}

static int run(const struct args *args)
{
    const char *path = args->operands[0], *name = args_value(args, "scene");
    if ((name != NULL) + args_has(args, "model") + args_has(args, "exercise") > 1)
        return command_misused("choose one of --scene, --model and --exercise");
    if (args_has(args, "exercise"))
        return start_exercise(path);
    if (args_has(args, "model"))
        return start_file(path, embedded_text("data/templates/model.md"));
    if (!name)
        return command_misused(
            "new needs a scene, such as --scene %s, or --model to write your own",
            scene_list[0]->name);
    return experiment_with_scene(args, name, start_lesson);
}

const struct command command_new = {
    .name = "new",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Write a working lesson, model or exercise to start from",
    .about = "A lesson has a figure, a prediction and a challenge. An exercise is a folder,\n"
             "named after it. An existing file is never replaced.",
    .example = "mechtutor new swing.md --scene damper",
    .options =
        (const struct option_def[]){
            {"scene", "NAME", "the scene to teach with, or a file with a model"},
            {"model", NULL, "start a scene of your own, written as equations"},
            {"exercise", NULL, "start an exercise of your own, in the folder FILE"},
            {0}},
    .run = run,
};
