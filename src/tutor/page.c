// Pages of any kind: making one, and setting it in cells or as lines.
#include "tutor/page.h"

#include "base/mem.h"

#include <stdlib.h>
#include <string.h>

struct passage *page_add(struct page *page, const char *label, const char *format, ...)
{
    struct buf text = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&text, format, arguments);
    va_end(arguments);
    struct passage *passage = MEM_APPEND(page->passages, page->count);
    passage->text = buf_take(&text);
    passage->label = label ? mem_string(label) : NULL;
    return passage;
}

void page_add_lines(struct page *page, const char *text)
{
    for (const char *line = text; *line;) {
        int length = (int)strcspn(line, "\n"), indent = (int)strspn(line, " ");
        char *margin = mem_substring(line, (size_t)indent);
        struct passage *passage = page_add(page, margin, "%.*s", length - indent, line + indent);
        passage->literal = true;
        passage->follows = line != text;
        free(margin);
        line += length + (line[length] == '\n');
    }
}

void page_free(struct page *page)
{
    for (int i = 0; i < page->count; i++) {
        free(page->passages[i].text);
        free(page->passages[i].label);
    }
    free(page->passages);
    tex_free(page->limit);
    *page = (struct page){.news = NONE};
}

static struct prose prose_of(const struct passage *passage, const struct live *live)
{
    return (struct prose){passage->text,       passage->label,   passage->role,
                          passage->label_role, passage->literal, live ? live->roles : NULL};
}

static struct live live_for(const struct passage *passage, const struct live *live)
{
    static const struct step no_step;
    struct live own = *live;
    if (passage->scene_symbols)
        own.step = &no_step;
    return own;
}

static struct grid typeset(const struct passage *passage, const struct live *live,
                           struct tex_style style)
{
    if (!passage->equation)
        return prose_typeset(prose_of(passage, live), style.width, style.unicode);
    struct live own = live_for(passage, live);
    struct tex_symbols symbols = live_symbols(&own);
    return tex_typeset(passage->equation, &symbols, style);
}

struct grid page_typeset(const struct page *page, const struct live *live, struct tex_style style,
                         int *news)
{
    struct grid *parts = mem_alloc((size_t)page->count, sizeof *parts);
    int height = 0;
    for (int i = 0; i < page->count; i++) {
        parts[i] = typeset(&page->passages[i], live, style);
        height += (i > 0 && !page->passages[i].follows) + parts[i].height;
    }
    struct grid grid = grid_new(style.width, height);
    *news = NONE;
    for (int i = 0, y = 0; i < page->count; i++) {
        y += i > 0 && !page->passages[i].follows;
        if (i == page->news)
            *news = y;
        grid_copy(grid, 0, y, parts[i]);
        y += parts[i].height;
        grid_free(&parts[i]);
    }
    free(parts);
    return grid;
}

void page_add_linear(struct buf *out, const struct page *page, int first, const struct live *live,
                     bool unicode)
{
    for (int i = first; i < page->count; i++) {
        const struct passage *passage = &page->passages[i];
        if (i > first && !passage->follows)
            buf_add(out, "\n");
        if (passage->equation) {
            struct live own = live_for(passage, live);
            struct tex_symbols symbols = live_symbols(&own);
            buf_add(out, "  ");
            tex_add_linear(out, passage->equation, &symbols, unicode);
        } else {
            struct prose prose = prose_of(passage, live);
            prose.label = passage->spoken_label ? passage->spoken_label : prose.label;
            prose_add_linear(out, prose, unicode);
        }
        buf_add(out, "\n");
    }
}
