// Breaking a row that is too wide.
#ifndef TYPESET_TEX_FOLD_H
#define TYPESET_TEX_FOLD_H

#include "typeset/tex/box.h"

enum { SMALL_INDENT = 2 };

struct indents {
    int first; // the column where the first row starts
    int align; // the column for a relation that starts a later row
    int width;
    bool terms_only; // break nowhere inside a term of a sum
};

// Where to line up relations that are followed by `needed` cells, if `column` is preferred.
int fold_choose_column(int column, int needed, int width);

// The rows of `box`, one under another. They break where `guide` would, which has the same
// seams: `box` itself, or a stand-in whose widths do not change from frame to frame.
struct tex_box fold_box(const struct tex_box *box, const struct tex_box *guide,
                        struct indents margins);

#endif
