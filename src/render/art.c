#include "render/art.h"

#include "base/embedded.h"

#include <assert.h>
#include <string.h>

const char *art_section(const char *path, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = embedded_text(path);;) {
        at = strstr(at, "\n== ");
        assert(at);
        at += strlen("\n== ");
        if (strncmp(at, name, length) == 0 && (at[length] == ' ' || at[length] == '\n'))
            return at + length;
    }
}

const char *art_next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    assert(end);
    return end + 1;
}
