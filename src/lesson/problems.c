#include "lesson/problems.h"

#include "base/mem.h"

#include <stdlib.h>

__attribute__((format(printf, 3, 0))) static void
keep(struct problems *problems, struct problem problem, const char *format, va_list arguments)
{
    if ((problem.warning ? ++problems->warnings : ++problems->errors) > PROBLEMS_MAX)
        return;
    struct buf text = {0};
    buf_addv(&text, format, arguments);
    problem.text = buf_take(&text);
    struct problem *place = MEM_APPEND(problems->list, problems->count);
    for (; place > problems->list && place[-1].line > problem.line; place--)
        *place = place[-1];
    *place = problem;
}

bool problems_add(struct problems *problems, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep(problems, (struct problem){.line = line}, format, arguments);
    va_end(arguments);
    return false;
}

void problems_warn(struct problems *problems, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep(problems, (struct problem){.line = line, .warning = true}, format, arguments);
    va_end(arguments);
}

bool problems_none(const struct problems *problems, const char *path, struct error *error)
{
    for (int i = 0; i < problems->count; i++)
        if (!problems->list[i].warning)
            return error_set(error, "%.300s:%d: %s%s", path, problems->list[i].line,
                             problems->list[i].text,
                             problems->errors > 1 ? " (mechtutor lint lists more)" : "");
    return true;
}

void problems_free(struct problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        free(problems->list[i].text);
    free(problems->list);
    *problems = (struct problems){0};
}
