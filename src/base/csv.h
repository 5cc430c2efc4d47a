// Tables of text with a comma, a semicolon or a tab between the cells, as spreadsheets save them.
// To write a new table, see quote.h.
#ifndef BASE_CSV_H
#define BASE_CSV_H

#include "base/error.h"

struct csv_cell {
    char *text;    // without its quotes, or the spaces around it
    char *written; // as the file has it
};

struct csv_row {
    int line; // where it starts, from 1
    struct csv_cell *cells;
    int count;
    char *after; // its line ending, and any empty rows that follow
};

// Empty rows are left out. Lines above the header are rows too: the caller finds the header.
struct csv {
    char separator;
    struct csv_row *rows;
    int count;
    char *before; // a byte order mark, a `sep=` line and empty rows
};

// `text` is UTF-8 (see decode_utf8). The separator is the one that a first line such as `sep=;`
// names, or else the one that gives the most rows the same number of cells. A quote that is never
// closed is an error, which starts "line N: ". Call csv_free either way.
bool csv_parse(struct csv *csv, const char *text, struct error *error);
void csv_free(struct csv *csv);

const char *csv_text(const struct csv_row *row, int column); // "" where the row has no such cell
int csv_width(const struct csv_row *row);                    // without empty cells at its end
int csv_find(const struct csv_row *row, const char *text);   // its column, in any case; or -1

// Changes one cell, lengthening the row if it must.
void csv_set(struct csv *csv, int row, int column, const char *text);

// The text that was parsed, but for the cells that were set. The caller frees it.
char *csv_format(const struct csv *csv);

#endif
