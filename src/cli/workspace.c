#include "classroom/workspace/workspace.h"
#include "base/quote.h"
#include "base/text.h"
#include "cli/args.h"
#include "cli/commands.h"

#include <stdlib.h>

static int run(const struct args *args)
{
    const char *folder = args->operands[0];
    if (!*folder)
        return command_misused("the folder's name is empty");
    struct error error;
    struct exercise_set exercises = exercise_set_built_in();
    int added = workspace_make(exercises, folder, args_has(args, "solved"), &error);
    if (added < 0)
        return command_failed("%s", error.text);
    printf("Added %d of the %d exercises%s.\nTo mark them: cd ", added, exercises.count,
           added < exercises.count ? ", and left the rest as they were" : "");
    char *word = quote_shell_word(folder);
    text_print_safe(stdout, word);
    free(word);
    puts(" && make check\nStart mechtutor in that folder too, and its e key edits these files.");
    return EXIT_SUCCESS;
}

const struct command command_workspace = {
    .name = "workspace",
    .operands = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Make a folder of exercises that `make check` marks",
    .about = "Run again, it adds what is missing and never overwrites your work.",
    .example = "mechtutor workspace mechanics",
    .options = (const struct option_def[]){{"solved", NULL, "write solutions, not starters"}, {0}},
    .run = run,
};
