#include "cli/command.h"

#include "base/text.h"

#include <stdlib.h>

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
