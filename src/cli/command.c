#include "cli/command.h"

#include "base/nearest.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

const struct command *command_find(const char *name, struct error *error)
{
    struct nearest nearest = {.typed = name};
    for (const struct command *const *command = command_list; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        nearest_offer(&nearest, (*command)->name);
    }
    nearest_error(&nearest, "command", error);
    return NULL;
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments)
{
    struct buf message = {0};
    buf_add(&message, "mechtutor: ");
    buf_addv(&message, format, arguments);
    text_print_safe(stderr, message.data);
    fputc('\n', stderr);
    buf_free(&message);
}

int command_misused(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return EXIT_USAGE;
}

int command_failed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return EXIT_FAILURE;
}

void command_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}
