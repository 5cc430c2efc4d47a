#include "render/grid.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>

static int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

struct grid grid_new(int width, int height)
{
    struct grid grid = {.width = width > 0 ? width : 0, .height = height > 0 ? height : 0};
    grid.stride = grid.width;
    grid.cells = mem_alloc((size_t)grid.width * (size_t)grid.height, sizeof *grid.cells);
    grid_fill(grid, ' ', ROLE_PLAIN);
    return grid;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}

struct grid grid_view(struct grid grid, int x, int y, int width, int height)
{
    int left = clamp(x, 0, grid.width), right = clamp(x + width, left, grid.width);
    int top = clamp(y, 0, grid.height), bottom = clamp(y + height, top, grid.height);
    return (struct grid){grid_at(grid, left, top), right - left, bottom - top, grid.stride};
}

struct cell *grid_at(struct grid grid, int x, int y)
{
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height)
        return NULL;
    return &grid.cells[y * grid.stride + x];
}

void grid_put(struct grid grid, int x, int y, uint32_t glyph, enum role role)
{
    struct cell *cell = grid_at(grid, x, y);
    if (cell)
        *cell = (struct cell){.glyph = glyph, .role = role};
}

void grid_fill(struct grid grid, uint32_t glyph, enum role role)
{
    for (int y = 0; y < grid.height; y++)
        for (int x = 0; x < grid.width; x++)
            grid.cells[y * grid.stride + x] = (struct cell){.glyph = glyph, .role = role};
}

void grid_copy(struct grid to, int x, int y, struct grid from)
{
    for (int row = clamp(-y, 0, from.height); row < from.height && y + row < to.height; row++)
        for (int column = 0; column < from.width; column++) {
            struct cell *cell = grid_at(to, x + column, y + row);
            if (cell)
                *cell = from.cells[row * from.stride + column];
        }
}

static void add_mark(struct cell *cell, uint32_t mark)
{
    for (int i = 0; cell && i < CELL_MARKS; i++)
        if (!cell->marks[i]) {
            cell->marks[i] = mark;
            return;
        }
}

int grid_text(struct grid grid, int x, int y, const char *text, enum role role)
{
    struct cell *last = NULL;
    while (*text) {
        uint32_t code = text_next(&text);
        if (text_is_control(code) || code == TEXT_INVALID)
            code = '?';
        int width = text_char_width(code);
        if (width == 0) {
            add_mark(last, code);
            continue;
        }
        grid_put(grid, x, y, x + width <= grid.width ? code : ' ', role);
        last = grid_at(grid, x, y);
        if (width == 2)
            grid_put(grid, x + 1, y, last ? CELL_COVERED : ' ', role);
        x += width;
    }
    return x;
}

int grid_textf(struct grid grid, int x, int y, enum role role, const char *format, ...)
{
    struct buf text = {0};
    va_list arguments;
    va_start(arguments, format);
    buf_addv(&text, format, arguments);
    va_end(arguments);
    x = grid_text(grid, x, y, text.data, role);
    buf_free(&text);
    return x;
}

void grid_print(struct grid grid, struct buf *out)
{
    for (int y = 0; y < grid.height; y++) {
        int end = grid.width;
        while (end > 0 && grid.cells[y * grid.stride + end - 1].glyph == ' ')
            end--;
        for (int x = 0; x < end; x++) {
            const struct cell *cell = &grid.cells[y * grid.stride + x];
            if (cell->glyph != CELL_COVERED)
                buf_add_char(out, cell->glyph);
            for (int i = 0; i < CELL_MARKS && cell->marks[i]; i++)
                buf_add_char(out, cell->marks[i]);
        }
        buf_add(out, "\n");
    }
}
