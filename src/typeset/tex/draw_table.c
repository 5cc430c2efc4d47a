// Matrices, cases, and equations one under another.
#include "typeset/tex/draw.h"

#include "base/mem.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMN_GAP = 2, REMARK_GAP = 3, UNLIMITED = INT_MAX / 4 };

static int most(int a, int b)
{
    return a > b ? a : b;
}

static int count_children(const struct tex_node *node)
{
    int count = 0;
    for (const struct tex_node *child = node->first; child; child = child->next)
        count++;
    return count;
}

static bool starts_with_relation(const struct tex_node *cell)
{
    return cell->kind == NODE_CHAIN && cell->first->kind == NODE_EMPTY;
}

// A condition that does not start with words gets an "if".
static void add_cells(struct tex_box *box, struct draw_style style, const struct tex_node *table,
                      const struct tex_node *row)
{
    for (const struct tex_node *cell = row->first; cell; cell = cell->next) {
        if (cell != row->first) {
            bool cases = table->layout == LAYOUT_CASES;
            tex_box_add_text(box, cases ? "" : ",", ROLE_PLAIN);
            tex_box_add_seam(box, RANK_RELATION, 1, "");
            if (cases && !node_is_remark(cell) && cell->kind != NODE_EMPTY)
                tex_box_add_text(box, "if ", ROLE_PLAIN);
        }
        tex_box_append(box, draw_inside(style, cell, BOND_ANY));
    }
}

// "a, b; c, d". A chain runs on, unless a remark is in the way.
static struct tex_box draw_in_one_row(struct draw_style style, const struct tex_node *table)
{
    struct tex_box box = {0};
    for (const struct tex_node *row = table->first; row; row = row->next) {
        add_cells(&box, style, table, row);
        if (!row->next)
            break;
        if (!node_is_lines(table) || row->first->next || !starts_with_relation(row->next->first))
            tex_box_add_text(&box, ";", ROLE_PLAIN);
        tex_box_add_seam(&box, RANK_LIST, 1, "");
    }
    return box;
}

// With `airy`, or where one row's denominator would sit on the next one's numerator, a blank row
// goes between them.
struct row_stack {
    struct tex_box box;
    bool started, hangs, airy;
};

static void stack_row(struct row_stack *stack, struct tex_box row)
{
    int gap = stack->airy || (stack->hangs && row.above > 0);
    stack->hangs = row.below > 0;
    tex_box_place(&stack->box, 0, stack->started ? stack->box.below + 1 + gap + row.above : 0, row);
    stack->started = true;
}

static struct tex_box centred(struct tex_box rows, int indent)
{
    struct tex_box box = {0};
    tex_box_place(&box, indent, rows.above - (tex_box_height(&rows) - 1) / 2, rows);
    return box;
}

static int offset_in_column(const struct tex_node *table, int column, int spare)
{
    char side = table->layout == LAYOUT_CASES ? 'l' : 'c';
    if ((size_t)column < table->text.length)
        side = table->text.data[column];
    return side == 'l' ? 0 : side == 'r' ? spare : (spare + 1) / 2;
}

// Two rows are spread over three, so that there is a middle for the baseline.
static struct tex_box draw_grid(struct draw_style style, const struct tex_node *table)
{
    int row_count = count_children(table), column_count = 0, count = 0, next = 0;
    for (const struct tex_node *row = table->first; row; row = row->next)
        column_count = most(column_count, count_children(row));
    int *widths = mem_alloc((size_t)column_count, sizeof *widths);
    struct tex_box *cells = NULL;
    if (table->layout == LAYOUT_MATRIX)
        style.shape = SHAPE_NESTED;
    for (const struct tex_node *row = table->first; row; row = row->next) {
        int column = 0;
        for (const struct tex_node *cell = row->first; cell; cell = cell->next, column++) {
            struct tex_box box = draw_inside(style, cell, BOND_ANY);
            widths[column] = most(widths[column], box.width);
            *MEM_APPEND(cells, count) = box;
        }
    }
    struct row_stack stack = {.airy = row_count == 2};
    for (const struct tex_node *row = table->first; row; row = row->next) {
        struct tex_box line = {0};
        for (int column = 0, x = 0; column < count_children(row) && next < count; column++) {
            struct tex_box cell = cells[next++];
            tex_box_place(&line, x + offset_in_column(table, column, widths[column] - cell.width),
                          0, cell);
            x += widths[column] + COLUMN_GAP;
        }
        stack_row(&stack, line);
    }
    free(cells);
    free(widths);
    return centred(stack.box, table->layout == LAYOUT_CASES);
}

// Where a row's equation is drawn, if it is not broken.
struct line_size {
    int left; // from its start to its first relation; -1 if it has none
    int width;
};

static struct line_size measure(struct draw_style style, const struct tex_node *row)
{
    struct tex_box box = draw_inside(style, row->first, BOND_ANY);
    int column = tex_box_relation_column(&box);
    struct line_size size = {starts_with_relation(row->first) ? 0
                             : column                         ? column
                                                              : -1,
                             box.width};
    tex_box_free(&box);
    return size;
}

static int start_of(struct line_size size, int column)
{
    return size.left < 0 ? 0 : most(0, column - size.left);
}

static int widest_line(struct draw_style style, const struct tex_node *lines, int column)
{
    int widest = 0;
    for (const struct tex_node *row = lines->first; row; row = row->next) {
        struct line_size size = measure(style, row);
        widest = most(widest, start_of(size, column) + size.width);
    }
    return widest;
}

static struct tex_box draw_remarks(struct draw_style style, const struct tex_node *row)
{
    struct tex_box box = {0};
    for (const struct tex_node *cell = row->first->next; cell; cell = cell->next) {
        if (cell != row->first->next)
            tex_box_add_seam(&box, RANK_PRODUCT, REMARK_GAP, "");
        tex_box_append(&box, draw_inside(style, cell, BOND_ANY));
    }
    return box;
}

static int widest_remark(struct draw_style style, const struct tex_node *lines)
{
    int widest = 0;
    for (const struct tex_node *row = lines->first; row; row = row->next) {
        struct tex_box remarks = draw_remarks(style, row);
        widest = most(widest, remarks.width);
        tex_box_free(&remarks);
    }
    return widest;
}

// Remarks stand in a column at the side if they all fit there, and otherwise under their rows.
static void add_remarks(struct tex_box *line, struct tex_box remarks, int column,
                        struct indents margins)
{
    if (column + remarks.width <= margins.width) {
        tex_box_place(line, column, 0, remarks);
        return;
    }
    int spare = margins.width - remarks.width;
    margins.first = margins.align + 4;
    margins.first = spare >= SMALL_INDENT && spare < margins.first ? spare : margins.first;
    if (spare < SMALL_INDENT)
        margins.first = margins.align < margins.width / 3 ? margins.first : 2 * SMALL_INDENT;
    margins.align = margins.first - SMALL_INDENT;
    tex_box_add_row(line, 0, fold_box(&remarks, &remarks, margins));
    tex_box_free(&remarks);
}

struct tex_box draw_lines(struct draw_style style, const struct tex_node *lines,
                          struct indents *margins)
{
    style.needs = BOND_ANY;
    int column = 0, width = margins->width;
    for (const struct tex_node *row = lines->first; row; row = row->next)
        column = most(column, measure(style, row).left);
    if (column > width / 4 && widest_line(style, lines, column) > width)
        column = SMALL_INDENT; // a long left side would leave too little room after the "="
    int remark_column = widest_line(style, lines, column) + REMARK_GAP;
    if (remark_column + widest_remark(style, lines) > width)
        remark_column = UNLIMITED;
    struct row_stack stack = {.airy = width == UNLIMITED && count_children(lines) == 2};
    for (const struct tex_node *row = lines->first; row; row = row->next) {
        struct indents own = {start_of(measure(style, row), column), column, width, false};
        struct tex_box line = draw_folded(style, row->first, "", &own);
        if (row->first->next)
            add_remarks(&line, draw_remarks(style, row), remark_column, own);
        stack_row(&stack, line);
    }
    margins->align = column;
    return stack.box;
}

// Lines inside lines are drawn in one row, or measuring them would take exponential time.
struct tex_box draw_table(struct draw_style style, const struct tex_node *table)
{
    if (style.shape >= SHAPE_FLAT || (node_is_lines(table) && style.in_lines))
        return draw_in_one_row(style, table);
    if (!node_is_lines(table))
        return draw_grid(style, table);
    style.in_lines = true;
    return centred(draw_lines(style, table, &(struct indents){.width = UNLIMITED}), 1);
}
