#include "base/csv.h"

#include "base/mem.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

struct csv_reader {
    const char *at;
    char separator;
    int line;
    int open_quote;   // the line of the first that is never closed, or 0
    int stray_quotes; // cells that start with a quote and do not end with one
};

static bool ends_cell(const struct csv_reader *reader, char c)
{
    return c == reader->separator || c == '\n' || c == '\r' || c == '\0';
}

static size_t line_ending(const char *at)
{
    return text_starts_with(at, "\r\n") ? 2 : *at == '\n' || *at == '\r';
}

static int count_lines(const char *at, const char *end)
{
    int lines = 0;
    for (; at < end; at++)
        lines += line_ending(at) == 1;
    return lines;
}

static char *trimmed(const char *start, const char *end)
{
    while (start < end && (strchr(" \t\r\n", *start) || text_starts_with(start, NO_BREAK_SPACE)))
        start += *start & 0x80 ? 2 : 1;
    while (start < end && (strchr(" \t\r\n", end[-1]) ||
                           (end - start >= 2 && text_starts_with(end - 2, NO_BREAK_SPACE))))
        end -= end[-1] & 0x80 ? 2 : 1;
    return mem_substring(start, (size_t)(end - start));
}

static const char *closing_quote(const char *open)
{
    const char *at = strchr(open + 1, '"');
    while (at && at[1] == '"')
        at = strchr(at + 2, '"');
    return at;
}

// NULL unless the whole cell is in quotes: in `"Bo" Li` they are part of the text.
static char *read_quoted(struct csv_reader *reader)
{
    const char *open = reader->at + strspn(reader->at, " ");
    if (*open != '"')
        return NULL;
    const char *close = closing_quote(open);
    const char *end = close ? close + 1 + strspn(close + 1, " ") : NULL;
    if (!end || !ends_cell(reader, *end)) {
        if (!reader->open_quote && (!close || count_lines(open, close) > 0))
            reader->open_quote = reader->line;
        reader->stray_quotes++;
        return NULL;
    }
    char *text = trimmed(open + 1, close), *to = text;
    for (const char *from = text; *from; from += *from == '"' ? 2 : 1)
        *to++ = *from;
    *to = '\0';
    reader->line += count_lines(open, close);
    reader->at = end;
    return text;
}

static struct csv_cell read_cell(struct csv_reader *reader)
{
    const char *start = reader->at;
    char *text = read_quoted(reader);
    while (!ends_cell(reader, *reader->at))
        reader->at++;
    return (struct csv_cell){text ? text : trimmed(start, reader->at),
                             mem_substring(start, (size_t)(reader->at - start))};
}

static struct csv_row read_row(struct csv_reader *reader)
{
    struct csv_row row = {.line = reader->line};
    *MEM_APPEND(row.cells, row.count) = read_cell(reader);
    while (*reader->at == reader->separator) {
        reader->at++;
        *MEM_APPEND(row.cells, row.count) = read_cell(reader);
    }
    return row;
}

static void free_row(struct csv_row *row)
{
    for (int i = 0; i < row->count; i++) {
        free(row->cells[i].text);
        free(row->cells[i].written);
    }
    free(row->cells);
    free(row->after);
}

static void next_line(struct csv_reader *reader)
{
    reader->at += line_ending(reader->at);
    reader->line++;
}

// How many rows have the commonest number of cells, of those that the separator divides cleanly.
static int agreement(struct csv_reader reader)
{
    enum { ROWS_TRIED = 500 };
    int counts[ROWS_TRIED], rows = 0, best = 0;
    for (int tried = 0; *reader.at && tried < ROWS_TRIED; next_line(&reader)) {
        reader.stray_quotes = 0;
        struct csv_row row = read_row(&reader);
        tried += csv_width(&row) > 0;
        if (row.count > 1 && csv_width(&row) > 0 && reader.stray_quotes == 0)
            counts[rows++] = row.count;
        free_row(&row);
    }
    for (int i = 0; i < rows; i++) {
        int same = 0;
        for (int k = i; k < rows; k++)
            same += counts[k] == counts[i];
        best = same > best ? same : best;
    }
    return best;
}

// A comma loses a tie, since it is also found in names and in numbers.
static char likeliest_separator(struct csv_reader reader)
{
    char best = ',';
    int most = 0;
    for (const char *each = "\t;,"; *each; each++) {
        reader.separator = *each;
        int rows = agreement(reader);
        if (rows > most) {
            most = rows;
            best = *each;
        }
    }
    return best;
}

static void choose_separator(struct csv_reader *reader)
{
    const char *hint = reader->at + (*reader->at == '"');
    if (strncasecmp(hint, "sep=", 4) == 0 && hint[4] && strchr(",;\t|", hint[4])) {
        reader->separator = hint[4];
        reader->at += strcspn(reader->at, "\r\n");
        next_line(reader);
    } else {
        reader->separator = likeliest_separator(*reader);
    }
}

// Keeps what lies between the last row and the next.
static void keep_gap(struct csv *csv, const char *start, const char *end)
{
    char **gap = csv->count > 0 ? &csv->rows[csv->count - 1].after : &csv->before;
    *gap = mem_substring(start, (size_t)(end - start));
}

bool csv_parse(struct csv *csv, const char *text, struct error *error)
{
    struct csv_reader reader = {text, .line = 1};
    if (text_starts_with(text, BYTE_ORDER_MARK))
        reader.at += strlen(BYTE_ORDER_MARK);
    choose_separator(&reader);
    *csv = (struct csv){.separator = reader.separator};
    const char *gap = text;
    for (; *reader.at; next_line(&reader)) {
        const char *start = reader.at;
        struct csv_row row = read_row(&reader);
        if (csv_width(&row) == 0) {
            free_row(&row);
            continue;
        }
        keep_gap(csv, gap, start);
        gap = reader.at;
        *MEM_APPEND(csv->rows, csv->count) = row;
    }
    keep_gap(csv, gap, reader.at);
    return !reader.open_quote ||
           error_set(error, "line %d: a quote opens a cell and is not closed", reader.open_quote);
}

void csv_free(struct csv *csv)
{
    for (int i = 0; i < csv->count; i++)
        free_row(&csv->rows[i]);
    free(csv->rows);
    free(csv->before);
    *csv = (struct csv){0};
}

const char *csv_text(const struct csv_row *row, int column)
{
    return column >= 0 && column < row->count ? row->cells[column].text : "";
}

int csv_width(const struct csv_row *row)
{
    int width = row->count;
    while (width > 0 && !*row->cells[width - 1].text)
        width--;
    return width;
}

int csv_find(const struct csv_row *row, const char *text)
{
    for (int i = 0; i < row->count; i++)
        if (strcasecmp(row->cells[i].text, text) == 0)
            return i;
    return -1;
}

static char *written_form(const char *text, char separator)
{
    if (!strchr(text, separator) && !strpbrk(text, "\"\r\n"))
        return mem_string(text);
    struct buf out = {0};
    buf_add(&out, "\"");
    for (; *text; text++)
        buf_add_bytes(&out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buf_add(&out, "\"");
    return buf_take(&out);
}

void csv_set(struct csv *csv, int row, int column, const char *text)
{
    struct csv_row *changed = &csv->rows[row];
    struct csv_cell cell = {mem_string(text), written_form(text, csv->separator)};
    while (changed->count <= column)
        *MEM_APPEND(changed->cells, changed->count) =
            (struct csv_cell){mem_string(""), mem_string("")};
    free(changed->cells[column].text);
    free(changed->cells[column].written);
    changed->cells[column] = cell;
}

char *csv_format(const struct csv *csv)
{
    struct buf out = {0};
    buf_add(&out, csv->before);
    for (int i = 0; i < csv->count; i++) {
        const struct csv_row *row = &csv->rows[i];
        for (int column = 0; column < row->count; column++) {
            buf_add_bytes(&out, &csv->separator, column > 0);
            buf_add(&out, row->cells[column].written);
        }
        buf_add(&out, row->after);
    }
    return buf_take(&out);
}
