#include "base/number.h"
#include "base/text.h"
#include "classroom/marking/sheet.h"
#include "classroom/workspace/material.h"
#include "classroom/workspace/workspace.h"
#include "cli/args.h"
#include "cli/commands.h"

#include <stdlib.h>

static int list_all(struct exercise_set exercises)
{
    for (int i = 0; i < exercises.count; i++) {
        char *title = material_title(exercises.items[i]);
        printf("%-11s %-19s %s\n", exercises.items[i]->lesson, exercises.items[i]->name, title);
        free(title);
    }
    return EXIT_SUCCESS;
}

static int show_hints(const struct exercise *exercise, const char *typed)
{
    int count = 0;
    for (char *hint; (hint = material_hint(exercise, count)); count++)
        free(hint);
    if (count == 0)
        return command_failed("%s has no hints", exercise->name);
    long wanted;
    struct error error;
    if (!number_parse_whole(typed, "--hint", 1, count, &wanted, &error))
        return command_misused("%s", error.text);
    struct buf text = {0};
    for (int i = 0; i < wanted; i++) {
        char *hint = material_hint(exercise, i);
        char *line = buf_format("Hint %d of %d: %s", i + 1, count, hint);
        sheet_add_wrapped(&text, line);
        free(line);
        free(hint);
    }
    fputs(buf_text(&text), stdout);
    buf_free(&text);
    return EXIT_SUCCESS;
}

static void print_path(const char *before, const char *path)
{
    fputs(before, stdout);
    text_print_safe(stdout, path);
    putchar('\n');
}

static int reset(const struct exercise *exercise)
{
    struct error error;
    char *folder = workspace_find_for(exercise, &error), *backup = NULL;
    bool ok = folder && workspace_reset(exercise_set_built_in(), folder, exercise, &backup, &error);
    if (backup)
        print_path("Your work is kept in ", backup);
    if (ok) {
        char *file = workspace_file(folder, exercise);
        print_path("The starter is in ", file);
        free(file);
    }
    free(backup);
    free(folder);
    return ok ? EXIT_SUCCESS : command_failed("%s", error.text);
}

static int act(struct exercise_set exercises, const struct args *args)
{
    if (args->option_count > 1)
        return command_misused("choose one of --hint, --solution and --reset");
    if (args->operand_count == 0)
        return args->option_count == 0
                   ? list_all(exercises)
                   : command_misused("name an exercise; 'mechtutor exercise' lists them");
    struct error error;
    int index = exercise_find(exercises, args->operands[0], &error);
    if (index < 0)
        return command_misused("%s", error.text);
    const struct exercise *exercise = exercises.items[index];
    if (args_has(args, "hint"))
        return show_hints(exercise, args_value(args, "hint"));
    if (args_has(args, "reset"))
        return reset(exercise);
    if (args_has(args, "solution") && exercise->files)
        return command_failed("%s is your teacher's own, and its solution is not handed out",
                              exercise->name);
    char *solved = args_has(args, "solution") ? material_solved(exercise) : NULL;
    fputs(solved ? solved : material_starter(exercise), stdout);
    free(solved);
    return EXIT_SUCCESS;
}

static int run(const struct args *args)
{
    char *folder = workspace_find(&(struct error){0});
    struct exercise_set exercises =
        workspace_exercises(exercise_set_built_in(), folder ? folder : ".");
    int status = act(exercises, args);
    workspace_exercises_free(exercises);
    free(folder);
    return status;
}

const struct command command_exercise = {
    .name = "exercise",
    .operands = "[NAME]",
    .most = 1,
    .summary = "List the exercises, or show one's task, hints or solution",
    .about = "--reset acts on the workspace that you are in, else on $MECHTUTOR_WORKSPACE,\n"
             "else on the tutor's own.",
    .example = "mechtutor exercise snell --hint 1",
    .options =
        (const struct option_def[]){
            {"hint", "N", "show the first N hints"},
            {"solution", NULL, "show the solved file"},
            {"reset", NULL, "put the starter back, keeping a backup of your work"},
            {0},
        },
    .run = run,
};
