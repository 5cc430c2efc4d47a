// A paragraph with inline marks (**bold**, `key`, $TeX$), wrapped by display width.
#ifndef TYPESET_PROSE_H
#define TYPESET_PROSE_H

#include "typeset/symbol_roles.h"

#include <stdbool.h>

struct prose {
    const char *text;
    const char *label; // stands before the first line, and the others hang after it; or NULL
    enum role role, label_role;
    bool literal;                     // the text has no marks, and its indentation is kept
    const struct symbol_roles *roles; // or NULL
};

// The caller frees the grid. Without `unicode` every cell is 7-bit.
struct grid prose_typeset(struct prose prose, int width, bool unicode);

void prose_add_linear(struct buf *out, struct prose prose, bool unicode); // one line, no marks

// The mark that closes the `key` or $TeX$ opening here; or NULL, as for "$5 or $6".
const char *prose_span_end(const char *text);

#endif
