#include "cli/commands.h"
#include "cli/place.h"
#include "terminal/terminal.h"
#include "tutor/handout.h"

#include <stdio.h>
#include <stdlib.h>

static int run(const struct args *args)
{
    struct lesson *lesson = NULL;
    int step = NONE, status = place_read(args, &lesson, &step);
    if (status != EXIT_SUCCESS)
        return status;
    bool unicode = terminal_set_locale() && !args_has(args, "ascii");
    int first = step == NONE ? 0 : step, last = step == NONE ? lesson->step_count - 1 : step;
    struct tutor tutor = {0};
    tutor_open(&tutor, NULL, lesson, first);
    for (int i = first; i <= last; i++) {
        struct buf text = {0};
        tutor_go(&tutor, i);
        handout_add(&text, &tutor, unicode);
        printf("%s%s", i > first ? "\n" : "", buf_text(&text));
        buf_free(&text);
    }
    tutor_close(&tutor);
    return EXIT_SUCCESS;
}

const struct command command_show = {
    .name = "show",
    .operands = "LESSON [STEP]",
    .least = 1,
    .most = 2,
    .summary = "Print a lesson, or one step, as a handout",
    .example = "mechtutor show arm 3",
    .options = (const struct option_def[]){{"ascii", NULL, "write only 7-bit characters"}, {0}},
    .run = run,
};
