#include "cli/measured.h"

#include "lesson/fit.h"
#include "lesson/measured_file.h"

#include <stdlib.h>
#include <string.h>

int measured_option_for_setup(const struct args *args, struct setup *setup,
                              struct measured **measured)
{
    struct error error;
    *measured = NULL;
    if (!args_has(args, "measured"))
        return EXIT_SUCCESS;
    *measured = measured_load(args_value(args, "measured"), setup->scene, &error);
    if (!*measured)
        return command_failed("%s", error.text);
    setup->scene = &(*measured)->scene;
    if (!args_has(args, "time"))
        setup->duration = setup->scene->duration;
    if (!setup_check(setup, &error) || !measured_check_run(setup, &error))
        return command_failed("%s", error.text);
    struct buf summary = {0};
    measured_add_summary(&summary, setup);
    command_warn("%s", summary.data);
    buf_free(&summary);
    return EXIT_SUCCESS;
}

int measured_option_for_lesson(const struct args *args, struct lesson *lesson, int *step)
{
    if (!args_has(args, "measured"))
        return args_has(args, "set") || args_has(args, "preset") || args_has(args, "time")
                   ? command_misused("--set, --preset and --time need --measured")
                   : EXIT_SUCCESS;
    if (args_has(args, "restricted"))
        return command_misused("--restricted reads no files but the lessons', so it takes no "
                               "--measured");
    struct buf settings = {0};
    for (int i = 0; i < args->option_count; i++)
        if (strcmp(args->options[i].name, "set") == 0)
            buf_addf(&settings, "%s ", args->options[i].value);
    struct fit_request request = {.path = args_value(args, "measured"),
                                  .from = *step >= 0 ? lesson->steps[*step].name : NULL,
                                  .preset = args_value(args, "preset"),
                                  .settings = buf_text(&settings),
                                  .time = args_value(args, "time")};
    struct error error;
    bool added = fit_add_step(lesson, &request, &error);
    buf_free(&settings);
    *step = lesson->step_count - 1;
    return added ? EXIT_SUCCESS : command_failed("%s", error.text);
}
