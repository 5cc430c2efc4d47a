#include "typeset/table.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_GAP = 2, LONGEST_WHOLE_WORD = 14 }; // cells

struct table_column {
    int width, least; // cells; `least` breaks no word of ordinary length
};

static void measure_cell(struct table_column *column, const struct markdown *cell, bool unicode)
{
    struct buf text = {0};
    prose_add_linear(&text, (struct prose){.spans = cell}, unicode);
    int width = text_width(buf_text(&text));
    column->width = width > column->width ? width : column->width;
    for (char *rest = text.data, *word; (word = strsep(&rest, " \n"));) {
        width = text_width(word) < LONGEST_WHOLE_WORD ? text_width(word) : LONGEST_WHOLE_WORD;
        column->least = width > column->least ? width : column->least;
    }
    buf_free(&text);
}

// Narrows the widest column, a cell at a time. False if the table cannot be made to fit.
static bool fit_columns(struct table_column *columns, int count, int room)
{
    int total = COLUMN_GAP * (count - 1), least = total;
    for (int i = 0; i < count; i++) {
        columns[i].width = columns[i].width < room ? columns[i].width : room;
        total += columns[i].width;
        least += columns[i].least;
    }
    for (; least <= room && total > room; total--) {
        struct table_column *widest = NULL;
        for (struct table_column *column = columns; column && column < columns + count; column++)
            if (column->width > column->least && (!widest || column->width > widest->width))
                widest = column;
        if (widest)
            widest->width--;
    }
    return least <= room;
}

// Draws `part` in `*whole`, which grows downwards by doubling, and frees it. Returns the row below.
static int place(struct grid *whole, int x, int y, struct grid part)
{
    int below = y + part.height;
    if (below > whole->height) {
        struct grid grown = grid_new(whole->width, 2 * below);
        grid_copy(grown, 0, 0, *whole);
        grid_free(whole);
        *whole = grown;
    }
    grid_copy(*whole, x, y, part);
    grid_free(&part);
    return below;
}

static int slack(struct grid cell)
{
    int used = 0;
    for (int y = 0; y < cell.height; y++)
        for (int x = used; x < cell.width; x++)
            used = grid_at(cell, x, y)->glyph != ' ' ? x + 1 : used;
    return cell.width - used;
}

static int place_row(struct grid *whole, int y, const struct markdown *row, struct prose prose,
                     const struct table_column *columns, bool unicode)
{
    int bottom = y;
    for (int i = 0, x = 0; i < row->count; x += columns[i++].width + COLUMN_GAP) {
        prose.spans = &row->children[i];
        struct grid cell = prose_typeset(prose, columns[i].width, unicode);
        int shift = prose.spans->align == MARKDOWN_RIGHT    ? slack(cell)
                    : prose.spans->align == MARKDOWN_CENTRE ? slack(cell) / 2
                                                            : 0;
        int below = place(whole, x + shift, y, cell);
        bottom = below > bottom ? below : bottom;
    }
    return bottom;
}

static int place_columns(struct grid *whole, const struct markdown *table, struct prose prose,
                         const struct table_column *columns, bool unicode)
{
    struct prose header = prose;
    header.role = ROLE_STRONG;
    int y = place_row(whole, 0, table->children, header, columns, unicode), below = y;
    for (int i = 0, x = 0; i < table->children->count; x += columns[i++].width + COLUMN_GAP) {
        struct grid rule = grid_new(columns[i].width, 1);
        grid_fill(rule, unicode ? U'─' : '-', ROLE_FRAME);
        below = place(whole, x, y, rule);
    }
    for (int i = 1; i < table->count; i++)
        below = place_row(whole, below, &table->children[i], prose, columns, unicode);
    return below;
}

// A table with no body is read as its header.
static int first_row(const struct markdown *table)
{
    return table->count > 1;
}

static void add_heading(struct buf *out, const struct markdown *table, int column, bool unicode)
{
    size_t before = out->length;
    if (first_row(table))
        prose_add_linear(out, (struct prose){.spans = &table->children->children[column]}, unicode);
    buf_add(out, out->length > before ? ": " : "");
}

static int place_lists(struct grid *whole, const struct markdown *table, struct prose prose,
                       bool unicode)
{
    int y = 0;
    for (int row = first_row(table); row < table->count; row++) {
        y += y > 0;
        for (int i = 0; i < table->children[row].count; i++) {
            struct buf heading = {0};
            add_heading(&heading, table, i, unicode);
            bool beside = text_width(buf_text(&heading)) <= whole->width / 2;
            struct prose above = {.text = buf_text(&heading), .role = ROLE_STRONG, .literal = true};
            if (!beside)
                y = place(whole, 0, y, prose_typeset(above, whole->width, unicode));
            prose.spans = &table->children[row].children[i];
            prose.label = beside ? buf_text(&heading) : "  ";
            prose.label_role = ROLE_STRONG;
            y = place(whole, 0, y, prose_typeset(prose, whole->width, unicode));
            buf_free(&heading);
        }
    }
    return y;
}

struct grid table_typeset(const struct markdown *table, const struct symbol_roles *roles,
                          struct tex_style style)
{
    int count = table->children->count;
    struct table_column *columns = mem_alloc((size_t)count, sizeof *columns);
    for (int i = 0; i < count; i++) {
        columns[i] = (struct table_column){1, 1};
        for (int row = 0; row < table->count; row++)
            measure_cell(&columns[i], &table->children[row].children[i], style.unicode);
    }
    struct grid whole = grid_new(style.width, 1);
    struct prose prose = {.roles = roles};
    int height = fit_columns(columns, count, style.width)
                     ? place_columns(&whole, table, prose, columns, style.unicode)
                     : place_lists(&whole, table, prose, style.unicode);
    whole.height = height;
    free(columns);
    return whole;
}

void table_add_linear(struct buf *out, const struct markdown *table, bool unicode)
{
    for (int row = first_row(table); row < table->count; row++) {
        buf_add(out, row > first_row(table) ? "\n" : "");
        for (int i = 0; i < table->children[row].count; i++) {
            buf_add(out, i ? "; " : "");
            add_heading(out, table, i, unicode);
            prose_add_linear(out, (struct prose){.spans = &table->children[row].children[i]},
                             unicode);
        }
    }
}
