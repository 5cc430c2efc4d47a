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

static bool is_any_changed(const char *names, const struct setup *setup)
{
    char name[64];
    struct error error;
    for (int length; sscanf(names, " %63[a-z0-9_]%n", name, &length) == 1; names += length) {
        int i = scene_index(setup->scene, KIND_PARAM, name, &error);
        if (i >= 0 && setup->params[i] != setup->scene->params[i].initial)
            return true;
    }
    return false;
}

// Carries out each "if" and "include", and keeps the other marks.
static void expand(struct buf *out, const char *name, const struct setup *setup)
{
    char included[64];
    bool wanted = true;
    for (const char *line = template_text(name); *line; line = next_line(line))
        if (is_marked(line, "/* if "))
            wanted = is_any_changed(strstr(line, "if ") + strlen("if "), setup);
        else if (is_marked(line, "/* else */"))
            wanted = !wanted;
        else if (is_marked(line, "/* endif */"))
            wanted = true;
        else if (wanted && sscanf(line, "/* include %63s", included) == 1)
            expand(out, included, setup);
        else if (wanted)
            buf_add_bytes(out, line, (size_t)(next_line(line) - line));
}

void template_add(struct buf *out, const char *name, const struct setup *setup)
{
    struct buf text = {0};
    expand(&text, name, setup);
    for (const char *line = buf_text(&text); *line; line = next_line(line))
        if (!is_marked(line, "/* "))
            buf_add_bytes(out, line, (size_t)(next_line(line) - line));
    buf_free(&text);
}

void template_add_excerpt(struct buf *out, const char *name, const struct setup *setup)
{
    struct buf text = {0};
    bool inside = false;
    size_t margin = 0;
    expand(&text, name, setup);
    for (const char *line = buf_text(&text); *line; line = next_line(line))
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
    buf_free(&text);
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
