// A paragraph of Markdown's spans, wrapped by display width.
#ifndef TYPESET_PROSE_H
#define TYPESET_PROSE_H

#include "typeset/markdown.h"

#include <stdbool.h>

struct prose {
    const char *text;
    const char *label; // stands before the first line, and the others hang after it; or NULL
    enum role role, label_role;
    bool literal;                     // the text has no marks, and its indentation is kept
    const struct symbol_roles *roles; // or NULL
    const struct markdown *spans;     // a block that is already read, in place of `text`; or NULL
};

// The caller frees the grid. Without `unicode` every cell is 7-bit.
struct grid prose_typeset(struct prose prose, int width, bool unicode);

// With no marks, and on one line unless the text has breaks.
void prose_add_linear(struct buf *out, struct prose prose, bool unicode);

#endif
