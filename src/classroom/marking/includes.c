#include "classroom/marking/includes.h"

#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { INCLUDED_BYTES = 1 << 22 };

// The next path of a rule for make, without its escapes. False at the end.
static bool next_path(const char **rest, struct buf *path)
{
    const char *at = *rest + strspn(*rest, " \\\r\n");
    buf_clear(path);
    for (; *at && !strchr(" \r\n", *at); at++) {
        at += (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
        buf_add_bytes(path, at, 1);
    }
    *rest = at;
    return path->length > 0;
}

static bool is_outside(const char *path, const char *folder)
{
    if (*path != '/' && !strstr(path, ".."))
        return false;
    char *real = realpath(path, NULL);
    bool outside = real && !text_starts_with(real, folder);
    free(real);
    return outside;
}

static bool may_be_solution(const char *path, const char *function)
{
    struct buf text = {0};
    struct error ignored;
    file_read(path, INCLUDED_BYTES, &text, &ignored);
    bool found = text_ends_with(path, ".c") || strstr(buf_text(&text), function);
    buf_free(&text);
    return found;
}

bool includes_reach_a_solution(const char *rule, const char *exercise)
{
    struct buf text = {0}, path = {0};
    struct error ignored;
    char *folder = realpath(".", NULL), *function = buf_format("law_%s", exercise);
    bool found = false;
    file_read(rule, INCLUDED_BYTES, &text, &ignored);
    for (const char *rest = buf_text(&text); folder && !found && next_path(&rest, &path);)
        found = is_outside(path.data, folder) && may_be_solution(path.data, function);
    free(folder);
    free(function);
    buf_free(&text);
    buf_free(&path);
    return found;
}
