#include "classroom/workspace/material.h"

#include "base/embedded.h"
#include "base/mem.h"
#include "base/text.h"
#include "tutor/source.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// The text of one of its files. A built-in exercise's are in lessons/NN-LESSON/exercises/NAME/.
static const char *shipped(const struct exercise *exercise, const char *name)
{
    char *ending = exercise->files
                       ? mem_string(name)
                       : buf_format("-%s/exercises/%s/%s", exercise->lesson, exercise->name, name);
    const struct embedded_file *file = exercise->files ? exercise->files : embedded_files;
    while (file->path && !text_ends_with(file->path, ending))
        file++;
    free(ending);
    assert(file->path); // or its .name and .lesson are not those of its folder
    return file->text;
}

const char *material_starter(const struct exercise *exercise)
{
    return shipped(exercise, "starter.c");
}

const char *material_check(const struct exercise *exercise)
{
    return shipped(exercise, "check.c");
}

static char *rest_of_line(const char *text)
{
    return mem_substring(text, strcspn(text, "\n"));
}

char *material_title(const struct exercise *exercise)
{
    return rest_of_line(material_starter(exercise) + strlen("// "));
}

char *material_hint(const struct exercise *exercise, int index)
{
    for (const char *line = shipped(exercise, "hints.md"); line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (text_starts_with(line, "- ") && index-- == 0)
            return rest_of_line(line + strlen("- "));
    }
    return NULL;
}

char *material_solved(const struct exercise *exercise)
{
    const char *starter = material_starter(exercise);
    if (exercise->files)
        return mem_string(exercise->solution ? exercise->solution : starter);
    const char *include = strstr(starter, "#include");
    assert(include);
    int preamble = (int)(include - starter) + (int)strcspn(include, "\n");
    char *law = source_of_law(exercise->name);
    char *solved = buf_format("%.*s\n\n%s\n", preamble, starter, text_trim(law));
    free(law);
    return solved;
}
