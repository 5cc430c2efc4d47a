// Runs exports.js, and gives it the solution of every challenge in the course.
#include "matter/node.h"
#include "support/shipped.h"
#include "support/suite.h"

#include <stdio.h>

static void write_solutions(FILE *out, const struct lesson *lesson)
{
    for (const struct step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++)
        if (step->challenge && step->setup.scene->program) {
            struct setup setup = step->setup;
            struct buf command = {0};
            change_apply(&step->challenge->solution, &setup);
            setup_add_command(&command, &setup);
            fprintf(out, "%s\n", command.data);
            buf_free(&command);
        }
}
