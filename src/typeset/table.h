// A Markdown table, in columns or in sentences.
#ifndef TYPESET_TABLE_H
#define TYPESET_TABLE_H

#include "typeset/prose.h"

// Cells wrap to fit the width. Where the columns would be too narrow to read, each row is set as a
// list of its cells. `roles` may be NULL. The caller frees the grid.
struct grid table_typeset(const struct markdown *table, const struct symbol_roles *roles,
                          struct tex_style style);

// A line a row, as "Heading: cell; Heading: cell", with no newline after the last.
void table_add_linear(struct buf *out, const struct markdown *table, bool unicode);

#endif
