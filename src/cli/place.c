#include "cli/place.h"

#include "lesson/course.h"

#include <stdlib.h>

int place_read(const struct args *args, struct lesson **lesson, int *step)
{
    struct error error;
    bool unknown = false;
    *step = -1;
    *lesson = course_open(args->operands[0], &unknown, &error);
    if (!*lesson)
        return unknown ? command_misused("%s", error.text) : command_failed("%s", error.text);
    if (args->operand_count < 2)
        return EXIT_SUCCESS;
    *step = lesson_find_step(*lesson, args->operands[1], &error);
    if (*step >= 0)
        return EXIT_SUCCESS;
    lesson_free(*lesson);
    return command_misused("%s", error.text);
}
