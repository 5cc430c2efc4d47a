#include "tutor/source.h"

#include "base/buf.h"
#include "base/embedded.h"
#include "base/mem.h"
#include "laws/table.h"

#include <stdlib.h>
#include <string.h>

#define LAW_PLACE(name, file) {#name, "src/laws/" #file ".c"},
static const struct {
    const char *name, *path;
} places[] = {LAWS(LAW_PLACE)};

// Blank lines part the laws, and a definition names its law before its body opens.
static char *cut(const char *text, const char *name)
{
    char *call = buf_format(" law_%s(", name), *found = NULL;
    for (const char *gap = strstr(text, "\n\n"); gap && !found; gap = strstr(gap + 2, "\n\n")) {
        const char *body = strstr(gap, "\n{\n"), *mention = strstr(gap, call);
        if (body && mention && mention < body)
            found = mem_substring(gap + 2, (size_t)(strstr(body, "\n}\n") + 3 - (gap + 2)));
    }
    free(call);
    return found;
}

char *source_of_law(const char *name)
{
    for (int i = 0; i < COUNT(places); i++)
        if (strcmp(places[i].name, name) == 0)
            return cut(embedded_text(places[i].path), name);
    return NULL;
}
