// Pages of any kind: making one, and setting it in cells or as lines.
#include "tutor/page.h"

#include "base/mem.h"
#include "lesson/illustration.h"
#include "render/cells.h"
#include "typeset/table.h"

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

void page_add_labelled(struct page *page, const char *label, enum role role, const char *text)
{
    struct passage *passage = page_add(page, label, "%s", text);
    passage->label_role = role;
    passage->follows = true;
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
        free(page->passages[i].first_margin);
        free(page->passages[i].margin);
    }
    free(page->passages);
    tex_free(page->limit);
    *page = (struct page){.news = NONE};
}

static const struct symbol_roles *roles_of(const struct passage *passage, const struct live *live)
{
    return passage->roles ? passage->roles : live ? live->roles : NULL;
}

static struct prose prose_of(const struct passage *passage, const struct live *live)
{
    return (struct prose){passage->text,       passage->label,   passage->role,
                          passage->label_role, passage->literal, roles_of(passage, live),
                          passage->block};
}

static struct live live_for(const struct passage *passage, const struct live *live)
{
    struct live own = *live;
    if (passage->scene_symbols)
        own.step = NULL;
    return own;
}

static bool is_a(const struct passage *passage, enum markdown_kind kind)
{
    return passage->block && passage->block->kind == kind;
}

static struct grid typeset_still(const struct passage *passage, struct tex_style style)
{
    struct grid caption = prose_typeset(prose_of(passage, NULL), style.width, style.unicode);
    struct drawing drawing =
        still_drawing(passage->still, passage->roles, style.width, style.unicode);
    struct grid grid = grid_new(style.width, drawing.height + caption.height);
    cells_draw(grid_view(grid, 0, 0, style.width, drawing.height), &drawing, passage->braille);
    grid_copy(grid, 0, drawing.height, caption);
    drawing_free(&drawing);
    grid_free(&caption);
    return grid;
}

static bool know_nothing(void *context, const char *symbol, struct tex_value *found)
{
    (void)context, (void)symbol, (void)found;
    return false;
}

static struct grid typeset_bare(const struct passage *passage, const struct live *live,
                                struct tex_style style)
{
    if (is_a(passage, MARKDOWN_TABLE))
        return table_typeset(passage->block, roles_of(passage, live), style);
    if (is_a(passage, MARKDOWN_RULE)) {
        struct grid rule = grid_new(style.width, 1);
        grid_fill(rule, style.unicode ? U'─' : '-', ROLE_FRAME);
        return rule;
    }
    if (passage->still)
        return typeset_still(passage, style);
    if (!passage->equation)
        return prose_typeset(prose_of(passage, live), style.width, style.unicode);
    if (passage->as_written)
        return tex_typeset(passage->equation,
                           &(struct tex_symbols){know_nothing, .roles = passage->roles}, style);
    struct live own = live_for(passage, live);
    struct tex_symbols symbols = live_symbols(&own);
    return tex_typeset(passage->equation, &symbols, style);
}

// A margin has half the width at most, and loses its start if it is longer.
static int margin_width(const char *margin, struct tex_style style)
{
    int width = (int)strlen(margin);
    return width < style.width / 2 ? width : style.width / 2;
}

static void draw_margin(struct grid grid, int y, const char *margin, struct tex_style style)
{
    const char *shown = margin + strlen(margin) - margin_width(margin, style);
    for (int x = 0; shown[x]; x++)
        if (shown[x] == '>')
            grid_put(grid, x, y, style.unicode ? U'│' : '>', ROLE_FRAME);
        else
            grid_put(grid, x, y, (uint32_t)shown[x], ROLE_PLAIN);
}

static struct grid typeset(const struct passage *passage, const struct live *live,
                           struct tex_style style)
{
    if (!passage->margin)
        return typeset_bare(passage, live, style);
    struct tex_style narrower = style;
    narrower.width -= margin_width(passage->margin, style);
    struct grid bare = typeset_bare(passage, live, narrower);
    struct grid grid = grid_new(style.width, bare.height);
    grid_copy(grid, style.width - narrower.width, 0, bare);
    grid_free(&bare);
    for (int y = 0; y < grid.height; y++)
        draw_margin(grid, y, y ? passage->margin : passage->first_margin, style);
    return grid;
}

// A quote's bar runs on through the gap between its passages.
static void draw_gap(struct grid grid, int y, const struct passage *below, struct tex_style style)
{
    const char *above = below[-1].margin;
    if (above && below->margin && strncmp(above, below->margin, strlen(above)) == 0)
        draw_margin(grid, y, above, style);
    else if (above && below->margin && strncmp(above, below->margin, strlen(below->margin)) == 0)
        draw_margin(grid, y, below->margin, style);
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
        if (i > 0 && !page->passages[i].follows)
            draw_gap(grid, y++, &page->passages[i], style);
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
        buf_add(out, passage->margin ? passage->first_margin : "");
        if (is_a(passage, MARKDOWN_TABLE)) {
            table_add_linear(out, passage->block, unicode);
        } else if (passage->equation && passage->as_written) {
            buf_add(out, "  ");
            tex_add_linear(out, passage->equation, NULL, unicode);
        } else if (passage->equation) {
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
