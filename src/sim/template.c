#include "sim/template.h"

#include "base/embedded.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *template_text(const char *name)
{
    char *path = buf_format("data/matter/%s", name);
    const char *text = embedded_text(path);
    free(path);
    return text;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool is_marked(const char *line, const char *mark)
{
    return text_starts_with(line + strspn(line, " "), mark);
}

void template_add(struct buf *out, const char *name)
{
    char included[64];
    for (const char *line = template_text(name); *line; line = next_line(line))
        if (!is_marked(line, "/* "))
            buf_add_bytes(out, line, (size_t)(next_line(line) - line));
        else if (sscanf(line, "/* include %63s", included) == 1)
            template_add(out, included);
}

void template_add_heart(struct buf *out, const char *name)
{
    bool inside = false;
    size_t margin = 0;
    for (const char *line = template_text(name); *line; line = next_line(line))
        if (is_marked(line, "/* heart */")) {
            inside = true;
            margin = strspn(line, " ");
            buf_add(out, "\n");
        } else if (is_marked(line, "/* end */")) {
            inside = false;
        } else if (inside && !is_marked(line, "/** @type")) {
            const char *start = strspn(line, " ") >= margin ? line + margin : line;
            buf_add_bytes(out, start, (size_t)(next_line(line) - start));
        }
}

bool template_reads(const char *text, const char *setting)
{
    char *word = buf_format("settings.%s", setting);
    size_t length = strlen(word);
    const char *found = strstr(text, word);
    while (found && (isalnum((unsigned char)found[length]) || found[length] == '_'))
        found = strstr(found + length, word);
    free(word);
    return found != NULL;
}
