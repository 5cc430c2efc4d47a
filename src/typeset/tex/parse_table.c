// Rows and cells: matrices, cases, and equations one under another.
#include "typeset/tex/parser.h"

#include <string.h>

// A remark after \quad gets a cell of its own, as one after && has.
static void split_remark(struct tex_node *row)
{
    struct tex_node *list = row->first;
    struct tex_node *remark = list && list->kind == NODE_LIST ? list->first->next : NULL;
    if (!remark || remark->gap != GAP_QUAD || !node_is_remark(remark))
        return;
    row->first = list->first;
    remark->joint = NULL;
    if (remark->next) {
        list->first = remark;
        row->first->next = list;
    } else {
        remark->next = list->next;
    }
}

// Lines have no use for an empty cell, and no table has for an empty row.
static bool parse_row(struct tex_parser *parser, struct tex_node *row, enum table_layout layout)
{
    struct tex_node **end = &row->first;
    do {
        struct tex_node *cell = parse_inside(parser, false, NULL);
        if (!cell)
            return false;
        parser->tex->stop = NULL;
        if (parse_accept(parser, WORD_POINT) || parse_accept(parser, WORD_SEPARATOR))
            parser->tex->stop = parser->at[-1].word;
        bool alone = !row->first && parser->at->kind != WORD_NEXT_CELL;
        if (cell->kind != NODE_EMPTY || (layout != LAYOUT_LINES && !alone)) {
            *end = cell;
            end = &cell->next;
        }
    } while (parse_accept(parser, WORD_NEXT_CELL));
    return true;
}

// An equation environment adds nothing to what it holds, but perhaps a tag.
static struct tex_node *simplify_lines(struct tex_node *lines)
{
    struct tex_node *only = lines->first->next ? NULL : lines->first->first;
    if (only && node_is_lines(only)) {
        struct tex_node *row = only->first, *cell;
        while (row->next)
            row = row->next;
        for (cell = row->first; cell->next;)
            cell = cell->next;
        cell->next = only->next;
        only->next = NULL;
    }
    if (only && !only->next)
        return only;
    for (struct tex_node *row = lines->first; row; row = row->next)
        split_remark(row);
    return lines;
}

struct tex_node *parse_rows(struct tex_parser *parser, enum table_layout layout)
{
    struct tex_node *table = node_new(parser->tex, NODE_TABLE, NULL), **end = &table->first;
    table->layout = layout == LAYOUT_THREE_COLUMNS ? LAYOUT_LINES : layout;
    do {
        struct tex_node *row = node_new(parser->tex, NODE_ROW, NULL);
        if (!parse_row(parser, row, table->layout))
            return NULL;
        if (row->first) {
            *end = row;
            end = &row->next;
        }
    } while (parse_accept(parser, WORD_NEXT_ROW));
    if (!table->first)
        table->kind = NODE_EMPTY;
    return node_is_lines(table) ? simplify_lines(table) : table;
}

// Keeps the l, c and r of "{c|c@{\,}r}".
static void add_columns(struct buf *out, const char *columns)
{
    for (int depth = 0; *columns; columns++) {
        depth += (*columns == '{') - (*columns == '}');
        if (depth == 0 && strchr("lcr", *columns))
            buf_add_bytes(out, columns, 1);
    }
}

struct tex_node *parse_environment(struct tex_parser *parser)
{
    const struct token *begin = parser->at++;
    const struct environment *environment = begin->environment;
    struct tex_node *table = parse_rows(parser, environment->layout);
    if (!table)
        return NULL;
    if (!parse_accept(parser, WORD_FINISH)) {
        token_expected(parser->at, "'&', '\\\\' or '\\end'", parser->error);
        return NULL;
    }
    if (environment->layout == LAYOUT_MATRIX)
        add_columns(&table->text, begin->text);
    if (!environment->open)
        return table;
    struct tex_node *group = node_new(parser->tex, NODE_GROUP, table);
    group->word = word_find(environment->open);
    group->close = word_find(environment->close);
    return group;
}
