#include "render/art.h"

#include "base/embedded.h"

#include <assert.h>
#include <string.h>

const char *art_find(const char *path, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(embedded_text(path), "\n== "); at; at = strstr(at, "\n== ")) {
        at += strlen("\n== ");
        if (strncmp(at, name, length) == 0 && (at[length] == ' ' || at[length] == '\n'))
            return at + length;
    }
    return NULL;
}

const char *art_section(const char *path, const char *name)
{
    const char *section = art_find(path, name);
    assert(section);
    return section;
}

const char *art_next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    assert(end);
    return end + 1;
}
