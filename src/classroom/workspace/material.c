#include "classroom/workspace/material.h"

#include "base/embedded.h"
#include "base/mem.h"
#include "base/text.h"
#include "tutor/source.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// The text of lessons/NN-LESSON/exercises/NAMESUFFIX.
static const char *shipped(const struct exercise *exercise, const char *name, const char *suffix)
{
    char *ending = buf_format("-%s/exercises/%s%s", exercise->lesson, name, suffix);
    const struct embedded_file *file = embedded_files;
    while (file->path && !text_ends_with(file->path, ending))
        file++;
    free(ending);
    assert(file->path);
    return file->text;
}

const char *material_starter(const struct exercise *exercise)
{
    return shipped(exercise, exercise->name, ".c");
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
    char *heading = buf_format("\n## %s\n", exercise->name);
    const char *hint = strstr(shipped(exercise, "hints", ".md"), heading);
    free(heading);
    assert(hint);
    const char *end = strstr(hint + 1, "\n## ");
    for (int i = 0; hint && i <= index; i++)
        hint = strstr(hint + 1, "\n- ");
    return hint && (!end || hint < end) ? rest_of_line(hint + strlen("\n- ")) : NULL;
}

char *material_solved(const struct exercise *exercise)
{
    const char *starter = material_starter(exercise);
    const char *include = strstr(starter, "#include");
    assert(include);
    int preamble = (int)(include - starter) + (int)strcspn(include, "\n");
    char *law = source_of_law(exercise->name);
    char *solved = buf_format("%.*s\n\n%s\n", preamble, starter, text_trim(law));
    free(law);
    return solved;
}
